go-error-no-fast-moves = fast_moves: it needs at least one
go-error-not-charged = { $name } costs no energy, so it is not a charged move
go-place-in-turns = in turns of { $ms } ms
go-error-not-fast = { $name } is a charged move
go-error-moves-key = a fighter's moves are fast= and charged=
go-error-iv-count = expected one IV for all, or three as Atk/Def/HP
go-error-no-fast-move = fast: it needs a fast move
go-error-too-many-charged = charged: it has at most two charged moves
go-error-too-many-moves = it has too many moves: the limit is { $limit } of each kind
go-error-level-step = { $level } is neither a whole level nor a half one
go-error-hp-share = hp: a share must be above 0% and at most 100%
go-import-kinds = expected Poke Genie's CSV export, with its column Atk IV, or PvPoke's text export
go-import-bad-line = expected an id, up to three moves, and perhaps a level and three IVs
go-import-no-ivs = it has no IVs, so it gets the default ones, at the lowest level that it may have
go-import-level-range = its level is not certain, so it gets the lowest, { $level }
go-import-other-cp = its CP is { $cp } in the file, but { $ours } by this catalogue; check its form and level
go-import-unknown = creatures whose species or moves this catalogue lacks: { $count } ({ $names }). They are added, and fight once PvPoke's gamemaster.json is the catalogue
go-warning-misspelt-type = the type "{ $name }" is read as { $kind }
