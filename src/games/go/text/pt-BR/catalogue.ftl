go-error-no-fast-moves = fast_moves: precisa de pelo menos um
go-error-not-charged = { $name } não custa energia, e por isso não é um ataque carregado
go-place-in-turns = em turnos de { $ms } ms
go-error-not-fast = { $name } não é um ataque rápido
go-error-moves-key = os ataques de um lutador são fast= e charged=
go-error-iv-count = deveria ser um IV para todos, ou três, como Atq/Def/PS
go-error-no-fast-move = fast: precisa de um ataque ágil
go-error-too-many-charged = charged: são no máximo dois ataques carregados; só um Mega tem um terceiro, e não em go-2019
go-error-too-many-moves = há ataques demais: o limite é { $limit } ágeis e { $limit } carregados
go-error-level-step = { $level } não é um nível inteiro nem um meio nível
go-error-hp-share = hp: a porcentagem deve ser maior que 0% e de no máximo 100%
go-error-default-ivs = esperava uma liga, um nível e três IVs, como em cp1500 43 4 15 13
go-import-kinds = esperava a exportação CSV do Poke Genie, com a coluna Atk IV, ou a exportação em texto, um grupo ou um ranking do PvPoke
go-import-bad-line = esperava um id, os golpes e talvez um nível e três IVs
go-import-no-ivs = não tem IVs, então recebe os IVs padrão, no menor nível que pode ter
go-import-hidden-power = o arquivo não dá o tipo do Hidden Power, então ela fica com o ataque rápido padrão; defina um, como fast=hidden-power-ice
go-import-level-range = o nível é incerto, então recebe o menor, { $level }
go-import-other-cp = o PC é { $cp } no arquivo, mas { $ours } por este catálogo; confira a forma e o nível
go-import-unknown = criaturas que não podem lutar, pois este catálogo não tem a espécie ou a forma: { $count } ({ $names }). O embutido só tem as que o PvPoke lista como liberadas para batalha. A caixa as guarda para um catálogo que as tenha
go-import-unfit = { $name } não pode lutar
go-stale-moves = golpes que este catálogo não tem: { $count }. Cada criatura fica com um golpe padrão no lugar do seu
go-stale-move = { $unknown } (vezes citado: { $count }; { $cases })
go-stale-gets = { $species } fica com { $attack }
go-stale-gets-default = { $species } fica com o padrão
go-warning-misspelt-type = o tipo "{ $name }" é lido como { $kind }
go-import-unknown-form = o catálogo não tem a forma "{ $form }" dela, então vale a forma comum
go-import-doubtful-form = nem a forma nem os PC dizem qual destas ela é: { $forms }
