error-no-window = this build has no window; `duelyard fight A B` plays a duel in the terminal
