chain-effect =
    { $effect ->
        [heal] PS +{ $amount }
        [attack_buff] Atq +{ $amount }
        [attack_debuff] Atq -{ $amount }
        [defence_buff] Def +{ $amount }
        [defence_debuff] Def -{ $amount }
        [poison] Veneno { $amount }
       *[damage] Dano { $amount }
    }
chain-round = Rodada { $round }: o lado { $side } começa
chain-log-arrange = { $name } fica em { $cell }, virado para { $facing }
chain-log-activate = Elo { $link }: { $name } é ativado
chain-log-poison = { $name } perde { $damage } por { $points } de veneno ({ $hp } PS)
chain-log-contact = { $name } toca em { $target }
chain-log-end =
    A corrente termina: { $cause ->
        [nobody] a seta não aponta para ninguém
        [length] chegou a chain_length
       *[fallen] o próximo boneco caiu
    }
chain-log-clear = A rodada termina, e bônus e veneno somem
chain-log-triggered = { $attack } ({ $trigger })
chain-log-hit = { $attack } de { $name } causa { $steps } em { $target } ({ $hp } PS)
chain-log-effect = { $attack } de { $name } dá { $effect } a { $target } (agora { $total })
chain-column = coluna
chain-row = linha
chain-error-cell = esperava-se COLUNA/LINHA, como em 1/2, e veio "{ $text }"
chain-error-off-board = { $column }/{ $row } fica fora do tabuleiro, cujas colunas vão de 0 a { $last_column } e as linhas de 0 a { $last_row }
