error-unknown-trainer = unknown trainer "{ $name }"
error-unknown-region = unknown region "{ $name }"
pokewg-error-two-trainers = a team has one trainer, not both { $one } and { $other }
pokewg-warning-borrowed-move = { $species } does not learn { $attack }; it gets the move as most species have it
pokewg-error-powerless-move = { $name } has no power, so it cannot be used in a fight
pokewg-error-iv-count = expected one IV or six (HP/Atk/Def/Sp. Atk/Sp. Def/Speed), found { $count }
pokewg-error-no-such-id = no creature has the id { $id }
pokewg-error-possible-ids = no creature has the id { $id }. If the column "{ $column }" holds ids, choose it for id in the Columns dialog
    .command-line = no creature has the id { $id }. If the column "{ $column }" holds ids, name it with --column id=HEADING
pokewg-warning-shared-name = several creatures are called { $name }: using id { $id }, not { $others }
pokewg-error-too-many-moves = { $count } moves are too many: the most is { $limit }
pokewg-error-id-twice = { $id } is also the id of { $row }
pokewg-error-shared-name = several creatures are called { $name }; add a species_id column
pokewg-error-move-twice = it is listed twice; for figures that vary, add a species column
pokewg-error-empty-power = power: it is empty; write 0 for a move that deals nothing
pokewg-error-cooldown-unit = cooldown: its unit is ambiguous; call it cooldown_ms or cooldown_s
pokewg-error-stat-count = stats: expected six numbers: HP, Atk, Def, Sp. Atk, Sp. Def and Speed
pokewg-error-loot-count = minCount ({ $least }) must not be above maxCount ({ $most })
pokewg-error-too-many-creatures = too many creatures: the limit is { $limit }
pokewg-error-id-differs = pokemon: id { $id } came earlier as { $name }, with other figures
pokewg-warning-typeless = it has no column of types, so every creature is neutral
    .command-line = it has no column of types, so every creature is neutral; --column type1=HEADING names one
pokewg-error-unread-types = the column "{ $name }" seems to hold types, and is not read; call it type, or choose the column of types, or none, in the Columns dialog
    .command-line = the column "{ $name }" seems to hold types, and is not read; call it type, or add --column type1=HEADING, or --column type1= for none
pokewg-error-learnset = expected a level before each move, as in 1,TACKLE,3,GROWL
pokewg-warning-no-moves = the catalogue has no moves, so fights will use basic attacks only
pokewg-error-chance-unit = gold depends on what a chance of loot is out of, and the catalogue does not say: { $chance } could be out of 100 or 100,000. Choose the unit in File, Columns
    .command-line = gold depends on what a chance of loot is out of, and the catalogue does not say: { $chance } could be out of 100 or 100,000. Add --chance-unit share, percent or per-100000
pokewg-advice-no-id = If that column holds no ids, choose "(none)" for id in the Columns dialog.
    .command-line = If that column holds no ids, add --column id= to do without it.
pokewg-error-unowned-moves = nobody would use some of its moves ({ $count }, such as { $name }): name a species in the row of each, or list them in a column "moves" of the species
pokewg-error-undefined-move = { $owner } lists { $name }, which has no row for it among the moves; add one, or leave the species empty in a row that several share
pokewg-error-unread-moves = no creature has a move, and { $name } seems to hold them; call it "moves", or start its name with # if it does not
pokewg-advice-special = If "{ $name }" is no special stat, start its name with #.
pokewg-error-numbered-moves = the column "{ $name }" is not read; list all of a species' moves in one column "moves", as in Ember/Bite
pokewg-effects-of = What { $kind } does to each type
pokewg-error-ivs-by-formula = IVs can be worked out only by the game's rule for stats, and stat_formula replaces it
pokewg-place-hit = { $attack } of { $name } on { $foe }
pokewg-error-range-0 = only a heal may have a range of 0; the next tile is 1
pokewg-error-effect-share = that of { $effect } is a share of at most { $most }, such as 0.25 or 25%
error-unknown-effect = unknown effect "{ $name }"
pokewg-warning-extras-left-out = { $rules } leaves out these columns of the moves: { $columns }. Only brawl plays them
pokewg-warning-chart-flattened = by PokeWG's rule every weakness counts { $mult } times, and the chart's { $effect } does not; set type_mult to 0 to play the chart as written
pokewg-error-type-mult = it is 0, for the chart as written, or at least 1
