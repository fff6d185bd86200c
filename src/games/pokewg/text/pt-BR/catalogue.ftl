error-unknown-trainer = treinador desconhecido "{ $name }"
error-unknown-region = região desconhecida "{ $name }"
pokewg-error-two-trainers = uma equipe tem um só treinador, e não { $one } e { $other }
pokewg-warning-borrowed-move = { $species } não aprende { $attack }; recebe o golpe como a maioria das espécies o tem
pokewg-error-powerless-move = { $name } não tem poder, e por isso não pode ser usado em uma luta
pokewg-error-iv-count = deveria ser um IV ou seis (PS/Atq/Def/Atq. Esp./Def. Esp./Velocidade), mas são { $count }
pokewg-error-no-such-id = nenhuma criatura tem o id { $id }
pokewg-error-possible-ids = nenhuma criatura tem o id { $id }. Se a coluna "{ $column }" contém ids, escolha-a como id na janela Colunas
    .command-line = nenhuma criatura tem o id { $id }. Se a coluna "{ $column }" contém ids, indique-a com --column id=TÍTULO
pokewg-warning-shared-name = várias criaturas se chamam { $name }: vale a de id { $id }, e não { $others }
pokewg-error-too-many-moves = { $count } golpes são demais: o máximo é { $limit }
pokewg-error-id-twice = { $id } também é o id de { $row }
pokewg-error-shared-name = várias criaturas se chamam { $name }; acrescente uma coluna species_id
pokewg-error-move-twice = aparece duas vezes; para números que variam, acrescente uma coluna species
pokewg-error-empty-power = power: está vazio; escreva 0 para um golpe que não causa dano
pokewg-error-cooldown-unit = cooldown: a unidade é ambígua; chame a coluna de cooldown_ms ou cooldown_s
pokewg-error-stat-count = stats: deveriam ser seis números: PS, Atq, Def, Atq. Esp., Def. Esp. e Velocidade
pokewg-error-loot-count = minCount ({ $least }) não pode ser maior que maxCount ({ $most })
pokewg-error-too-many-creatures = há criaturas demais: o limite é { $limit }
pokewg-error-id-differs = pokemon: o id { $id } já apareceu como { $name }, com outros números
pokewg-warning-typeless = não tem coluna de tipos, então toda criatura é neutra
    .command-line = não tem coluna de tipos, então toda criatura é neutra; --column type1=CABEÇALHO indica uma
pokewg-error-unread-types = a coluna "{ $name }" parece conter tipos, e não é lida; chame-a de tipo, ou escolha a coluna de tipos, ou nenhuma, na janela Colunas
    .command-line = a coluna "{ $name }" parece conter tipos, e não é lida; chame-a de tipo, ou acrescente --column type1=TÍTULO, ou --column type1= para nenhuma
pokewg-error-learnset = esperava um nível antes de cada golpe, como em 1,TACKLE,3,GROWL
pokewg-warning-no-moves = o catálogo não tem golpes, então as lutas usarão só ataques básicos
pokewg-error-chance-unit = o ouro depende da unidade da chance de loot, e o catálogo não a informa: { $chance } pode ser em 100 ou em 100.000. Escolha a unidade em Arquivo, Colunas
    .command-line = o ouro depende da unidade da chance de loot, e o catálogo não a informa: { $chance } pode ser em 100 ou em 100.000. Acrescente --chance-unit share, percent ou per-100000
pokewg-advice-no-id = Se essa coluna não traz ids, escolha "(nenhuma)" para id na janela Colunas.
    .command-line = Se essa coluna não traz ids, acrescente --column id= para dispensá-la.
pokewg-error-unowned-moves = ninguém usaria alguns dos golpes ({ $count }, como { $name }): indique uma espécie na linha de cada um, ou liste-os numa coluna "golpes" das espécies
pokewg-error-undefined-move = { $owner } lista { $name }, que não tem uma linha para essa espécie entre os golpes; acrescente uma, ou deixe a espécie vazia numa linha que várias usam
pokewg-error-unread-moves = nenhuma criatura tem golpes, e { $name } parece contê-los; chame-a de "golpes" ou, se não for o caso, comece o nome com #
pokewg-advice-special = Se "{ $name }" não é um atributo especial, comece o nome com #.
pokewg-error-numbered-moves = a coluna "{ $name }" não é lida; liste todos os golpes de uma espécie numa só coluna "golpes", como em Brasa/Mordida
pokewg-effects-of = O efeito de { $kind } sobre cada tipo
pokewg-error-ivs-by-formula = os IVs só podem ser calculados pela regra de atributos do jogo, e stat_formula a substitui
pokewg-place-hit = { $attack } de { $name } em { $foe }
pokewg-error-range-0 = só uma cura pode ter alcance 0; a casa vizinha é 1
pokewg-error-effect-share = a de { $effect } é uma fração de no máximo { $most }, como 0.25 ou 25%
error-unknown-effect = efeito desconhecido "{ $name }"
pokewg-warning-extras-left-out = { $rules } ignora estas colunas dos golpes: { $columns }. Só brawl as usa
pokewg-warning-chart-flattened = pela regra do PokeWG toda fraqueza vale { $mult } vezes, e o { $effect } da tabela não conta; defina type_mult como 0 para usar a tabela como está escrita
pokewg-error-type-mult = deve ser 0, para a tabela como está escrita, ou pelo menos 1
