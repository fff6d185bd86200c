error-unknown-trainer = unknown trainer "{ $name }"
error-unknown-region = unknown region "{ $name }"
pokewg-error-two-trainers = a team has one trainer, not both { $one } and { $other }
pokewg-warning-borrowed-move = { $species } does not learn { $attack }; it gets the move as most species have it
pokewg-error-powerless-move = { $name } has no power, so it cannot be used in a fight
pokewg-error-iv-count = expected one IV or six (HP/Atk/Def/Sp. Atk/Sp. Def/Speed), found { $count }
pokewg-error-no-such-id = no creature has the id { $id }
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
pokewg-error-learnset = expected a level before each move, as in 1,TACKLE,3,GROWL
pokewg-warning-no-moves = the catalogue has no moves, so fights will use basic attacks only
pokewg-warning-chance-unit = the unit of the loot's chances is ambiguous: none is above { $certain }, so they are read as out of { $certain }; choose it in the Columns dialog
    .command-line = the unit of the loot's chances is ambiguous: none is above { $certain }, so they are read as out of { $certain }; choose with --chance-unit percent, share or per-100000
pokewg-advice-no-id = If that column holds no ids, choose "(none)" for id in the Columns dialog.
    .command-line = If that column holds no ids, add --column id= to do without it.
pokewg-warning-unowned-moves = moves that name no species, and that no species lists, are not used: { $count }, such as { $name }
pokewg-effects-of = What { $kind } does to each type
