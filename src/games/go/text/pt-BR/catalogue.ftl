go-error-no-fast-moves = fast_moves: precisa de pelo menos um
go-error-not-charged = { $name } não custa energia, e por isso não é um ataque carregado
go-place-in-turns = em turnos de { $ms } ms
go-error-not-fast = { $name } é um ataque carregado
go-error-moves-key = os ataques de um lutador são fast= e charged=
go-error-iv-count = deveria ser um IV para todos, ou três, como Atq/Def/PS
go-error-no-fast-move = fast: precisa de um ataque rápido
go-error-too-many-charged = charged: são no máximo dois ataques carregados
go-error-too-many-moves = há ataques demais: o limite é { $limit } rápidos e { $limit } carregados
go-error-level-step = { $level } não é um nível inteiro nem um meio nível
go-error-hp-share = hp: a porcentagem deve ser maior que 0% e de no máximo 100%
go-import-kinds = esperava o CSV exportado pelo Poke Genie, com a coluna Atk IV, ou o texto exportado pelo PvPoke
go-import-bad-line = esperava um id, até três golpes e, se houver, um nível e três IVs
go-import-no-ivs = não tem IVs, então recebe os IVs padrão, no menor nível que pode ter
go-import-level-range = o nível é incerto, então recebe o menor, { $level }
go-import-other-cp = o CP é { $cp } no arquivo, mas { $ours } por este catálogo; confira a forma e o nível
go-import-unknown = criaturas cuja espécie ou golpes este catálogo não tem: { $count } ({ $names }). Elas são guardadas, e lutam quando o catálogo for o gamemaster.json do PvPoke
go-warning-misspelt-type = o tipo "{ $name }" é lido como { $kind }
