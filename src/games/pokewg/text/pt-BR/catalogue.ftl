error-unknown-trainer = treinador desconhecido "{ $name }"
error-unknown-region = região desconhecida "{ $name }"
pokewg-error-two-trainers = uma equipe tem um só treinador, e não { $one } e { $other }
pokewg-warning-borrowed-move = { $species } não aprende { $attack }; recebe o golpe como a maioria das espécies o tem
pokewg-error-powerless-move = { $name } não tem poder, e por isso não pode ser usado em uma luta
pokewg-error-iv-count = deveria ser um IV ou seis (PS/Atq/Def/Atq. Esp./Def. Esp./Velocidade), mas são { $count }
pokewg-error-no-such-id = nenhuma criatura tem o id { $id }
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
pokewg-error-learnset = esperava um nível antes de cada golpe, como em 1,TACKLE,3,GROWL
pokewg-warning-no-moves = o catálogo não tem golpes, então as lutas usarão só ataques básicos
pokewg-warning-chance-unit = a unidade das chances de loot é ambígua: nenhuma passa de { $certain }, então são lidas como partes de { $certain }; escolha na janela Colunas
    .command-line = a unidade das chances de loot é ambígua: nenhuma passa de { $certain }, então são lidas como partes de { $certain }; escolha com --chance-unit percent, share ou per-100000
pokewg-advice-no-id = Se essa coluna não traz ids, escolha "(nenhuma)" para id na janela Colunas.
    .command-line = Se essa coluna não traz ids, acrescente --column id= para dispensá-la.
pokewg-warning-unowned-moves = golpes que não indicam espécie, e que nenhuma espécie lista, não são usados: { $count }, como { $name }
pokewg-effects-of = O efeito de { $kind } sobre cada tipo
