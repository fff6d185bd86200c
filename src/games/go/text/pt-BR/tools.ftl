## Shields

plot-shields = Nota de { $a } contra { $b }, por escudos
report-shields = Nota de { $a } contra { $b }, pelos próprios escudos (linhas) e pelos do oponente (colunas)
report-shields-win = vitória
report-shields-loss = derrota
report-shields-draw = empate
report-shields-toss-up = Termina com dois ataques carregados no mesmo turno, então uma batalha real pode acabar de outro jeito.
report-shields-at = { $name } em { $own }-{ $other }

## Breakpoints

plot-breakpoints = Nota de { $name }, com o melhor produto de atributos em cada degrau
plot-breakpoint =
    { $verb ->
        [takes] recebe { $damage }
       *[deals] causa { $damage }
    }
report-spread-yours = o seu
report-spread-product = melhor produto
report-spread-rating = melhor nota
report-breakpoints-atk = Atq: o dano que { $attack } causa
report-breakpoints-def = Def: o dano que recebe de { $attack }
report-breakpoints-note = Cada combinação possível está no maior nível dentro de cp_cap. --csv lista todas.

## What `check` finds odd in a catalogue

oddity-no_energy = Espécies cujos ataques ágeis não dão energia
measure-charged_moves = Ataques carregados
measure-charged_moves-help = Quantos ataques carregados usa em uma luta.
measure-shields_used = Escudos usados
measure-shields_used-help = Quantos escudos usa em uma luta.
