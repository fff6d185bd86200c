go-error-no-fast-moves = fast_moves: it needs at least one
go-error-not-charged = { $name } costs no energy, so it is not a charged move
go-place-in-turns = in turns of { $ms } ms
go-error-not-fast = { $name } is a charged move
go-error-moves-key = a fighter's moves are fast= and charged=
go-error-iv-count = expected one IV for all, or three as Atk/Def/HP
go-error-no-fast-move = fast: it needs a fast move
go-error-too-many-charged = charged: it has at most two charged moves
go-error-too-many-moves = it has too many moves: the limit is { $limit } of each kind
go-error-level-step = level: { $level } is neither a whole level nor a half one
go-error-hp-share = hp: a share must be above 0% and at most 100%
