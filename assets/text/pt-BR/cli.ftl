error-no-window = esta versão não tem janela; `duelyard fight A B` joga um duelo no terminal
