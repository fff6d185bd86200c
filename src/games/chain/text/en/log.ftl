chain-effect =
    { $effect ->
        [heal] HP +{ $amount }
        [attack_buff] Atk +{ $amount }
        [attack_debuff] Atk -{ $amount }
        [defence_buff] Def +{ $amount }
        [defence_debuff] Def -{ $amount }
        [poison] Poison { $amount }
       *[damage] Damage { $amount }
    }
chain-round = Round { $round }: side { $side } goes first
chain-log-arrange = { $name } stands at { $cell }, facing { $facing }
chain-log-activate = Link { $link }: { $name } is activated
chain-log-poison = { $name } loses { $damage } to { $points } poison ({ $hp } HP)
chain-log-contact = { $name } makes contact with { $target }
chain-log-end =
    The chain ends: { $cause ->
        [nobody] its arrow meets nobody
        [length] it has reached chain_length
       *[fallen] its next doll has fallen
    }
chain-log-clear = The round ends, and all stacks and poison go
chain-log-triggered = { $attack } ({ $trigger })
chain-log-hit = { $name }'s { $attack } hits { $target } for { $steps } ({ $hp } HP)
chain-log-effect = { $name }'s { $attack } gives { $target } { $effect } (now { $total })
chain-column = column
chain-row = row
chain-error-cell = expected COLUMN/ROW, as in 1/2, found "{ $text }"
chain-error-off-board = { $column }/{ $row } is off the board, whose columns are 0 to { $last_column } and rows 0 to { $last_row }
