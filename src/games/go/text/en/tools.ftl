## Shields

plot-shields = { $a }'s rating against { $b }, by shields
report-shields = { $a }'s rating against { $b }, by its own shields (rows) and the other's (columns)
report-shields-win = win
report-shields-loss = loss
report-shields-draw = draw
report-shields-toss-up = It ends on two charged moves in one turn, so a real battle could go otherwise.
report-shields-at = { $name } at { $own }-{ $other }

## Breakpoints

plot-breakpoints = { $name }'s rating, with the best stat product at each step
plot-breakpoint =
    { $verb ->
        [takes] takes { $damage }
       *[deals] deals { $damage }
    }
report-spread-yours = yours
report-spread-product = best stat product
report-spread-rating = best rating
report-breakpoints-atk = Atk: what { $attack } deals
report-breakpoints-def = Def: what it takes from { $attack }
report-breakpoints-note = Each spread that it can have is at its highest level within cp_cap. --csv lists them all.

## What `check` finds odd in a catalogue

oddity-no_energy = Species whose fast moves give no energy
measure-charged_moves = Charged moves
measure-charged_moves-help = How many charged moves it throws in a fight.
measure-shields_used = Shields used
measure-shields_used-help = How many shields it uses in a fight.
