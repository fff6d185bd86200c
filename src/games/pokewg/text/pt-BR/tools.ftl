usage-faint-rate = esperava um número de 0 para cima, como 0.5
spots-cannot-sort = este catálogo não tem dados para essa coluna
    .command-line = este catálogo não tem dados para essa coluna; veja --rewards
