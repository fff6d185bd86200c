go-error-no-fast-moves = fast_moves: precisa de pelo menos um
go-error-not-charged = { $name } não custa energia, e por isso não é um ataque carregado
go-place-in-turns = em turnos de { $ms } ms
go-error-not-fast = { $name } é um ataque carregado
go-error-moves-key = os ataques de um lutador são fast= e charged=
go-error-iv-count = deveria ser um IV para todos, ou três, como Atq/Def/PS
go-error-no-fast-move = fast: precisa de um ataque rápido
go-error-too-many-charged = charged: são no máximo dois ataques carregados
go-error-too-many-moves = há ataques demais: o limite é { $limit } rápidos e { $limit } carregados
go-error-level-step = level: { $level } não é um nível inteiro nem um meio nível
go-error-hp-share = hp: a porcentagem deve ser maior que 0% e de no máximo 100%
