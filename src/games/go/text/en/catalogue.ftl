go-error-no-fast-moves = fast_moves: it needs at least one
go-error-not-charged = { $name } costs no energy, so it is not a charged move
go-place-in-turns = in turns of { $ms } ms
go-error-not-fast = { $name } is not a fast move
go-error-moves-key = a fighter's moves are fast= and charged=
go-error-iv-count = expected one IV for all, or three as Atk/Def/HP
go-error-no-fast-move = fast: it needs a fast move
go-error-too-many-charged = charged: it has at most two charged moves; only a Mega has a third, and not in go-2019
go-error-too-many-moves = it has too many moves: the limit is { $limit } of each kind
go-error-level-step = { $level } is neither a whole level nor a half one
go-error-hp-share = hp: a share must be above 0% and at most 100%
go-error-default-ivs = expected a league, a level and three IVs, as in cp1500 43 4 15 13
go-import-kinds = expected Poke Genie's CSV export, with its column Atk IV, or PvPoke's text export, group or rankings
go-import-bad-line = expected an id, its moves, and perhaps a level and three IVs
go-import-no-ivs = it has no IVs, so it gets the default ones, at the lowest level that it may have
go-import-hidden-power = the file does not give the type of its Hidden Power, so it gets its default fast move; set one such as fast=hidden-power-ice
go-import-level-range = its level is not certain, so it gets the lowest, { $level }
go-import-other-cp = its CP is { $cp } in the file, but { $ours } by this catalogue; check its form and level
go-import-unknown = creatures that cannot fight, as this catalogue lacks their species or form: { $count } ({ $names }). The built-in one has only those that PvPoke lists as released for battle. A box keeps them for a catalogue that has them
go-import-unfit = { $name } cannot fight
go-stale-moves = moves that this catalogue lacks: { $count }. Each creature has a default move in the place of its own
go-stale-move = { $unknown } (times named: { $count }; { $cases })
go-stale-gets = { $species } gets { $attack }
go-stale-gets-default = { $species } gets its default
go-warning-misspelt-type = the type "{ $name }" is read as { $kind }
go-import-unknown-form = the catalogue has no form "{ $form }" of it, so it is taken as the plain one
go-import-doubtful-form = neither its Form nor its CP says which of these it is: { $forms }
