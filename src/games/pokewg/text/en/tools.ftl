usage-faint-rate = expected a number from 0 up, as in 0.5
spots-cannot-sort = this catalogue cannot fill that column
    .command-line = this catalogue cannot fill that column; see --rewards
