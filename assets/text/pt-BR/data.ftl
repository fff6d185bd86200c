## Names. `names::unknown` finds the message for a noun by its id: `error-unknown-NOUN`.

error-unknown = "{ $name }" não é um valor conhecido de { $what }
error-unknown-aim = meta desconhecida "{ $name }"
error-unknown-aim-for-a-pairing = meta de confronto desconhecida "{ $name }"
error-unknown-category = categoria desconhecida "{ $name }"
error-unknown-column = coluna desconhecida "{ $name }"
error-unknown-constant = constante desconhecida "{ $name }"
error-unknown-creature = criatura desconhecida "{ $name }"
error-unknown-creature-in-the-box = a caixa não tem a criatura "{ $name }"
error-unknown-cup = copa desconhecida "{ $name }"
error-unknown-family = família desconhecida "{ $name }"
error-unknown-field = campo desconhecido "{ $name }"
error-unknown-sheet = aba desconhecida "{ $name }"
error-unknown-fighter = lutador desconhecido "{ $name }"
error-unknown-key = chave desconhecida "{ $name }"
error-unknown-move = golpe desconhecido "{ $name }"
error-unknown-ruleset = conjunto de regras desconhecido "{ $name }"
error-unknown-species = espécie desconhecida "{ $name }"
error-unknown-type = tipo desconhecido "{ $name }"
error-unknown-value = valor desconhecido "{ $name }"
error-no-such-figure = atributo desconhecido "{ $name }" em { $record }
error-no-such-preset = predefinição desconhecida "{ $name }" em { $rules }
error-ruleset-renamed = as regras { $old } agora se chamam { $new }
warning-not-in-catalogue = { $fighter } fica de fora, pois o catálogo não tem a espécie
warning-go-has-changed = foi feito para as regras do GO de maio de 2026. As regras e os números embutidos mudaram desde então, e agora valem os de novembro de 2026
error-preset-is-now-a-ruleset = a predefinição { $old } não existe mais: tire-a e escolha as regras { $new }, como em --rules { $new }
error-did-you-mean = { $cause }; você quis dizer { $names }?
error-expected-one-of = { $cause }; as opções são { $names }
error-name-not-one-line = deve ser uma linha de texto, não vazia, de até { $limit } caracteres

## Numbers

error-number-with-comma = "{ $text }" não é um número; escreva os decimais com ponto, e sem vírgulas
error-not-a-number = "{ $text }" não é um número
error-not-a-switch = "{ $text }" não é verdadeiro nem falso
error-out-of-range = { $shown } está fora do intervalo: deve ser de { $low } a { $high }
error-not-whole = { $number } não é um número inteiro
error-percent-as-whole = { $text } é uma porcentagem; escreva um número inteiro, sem o sinal
error-ambiguous-number = "{ $text }" é ambíguo: pode ser { $point } ou { $comma }; escreva os números sem separador de milhares, e com um 0 depois de três casas decimais

## JSON

error-json-cut-off = o arquivo está cortado na linha { $line }, coluna { $column }
error-json-invalid = JSON inválido na linha { $line }, coluna { $column } ({ $cause })
error-json-too-deep = linha { $line }: há níveis demais, um dentro do outro: o limite é { $limit }
error-json-at = { $cause } na linha { $line }, coluna { $column }
error-json-unexpected = conteúdo inesperado ({ $cause })
error-missing-field = falta o campo `{ $field }`
error-duplicate-field = o campo `{ $field }` se repete
error-other-format = format: deveria ser "{ $name }", mas é { $found }
error-no-format = não é um arquivo { $name }: falta o campo "format"
error-newer-version = version: { $version } é mais nova do que a que este Duelyard lê ({ $known }); atualize o Duelyard
error-bad-version = version: deve ser um número inteiro de 1 a { $known }

## Tables

error-no-header = não é JSON nem uma tabela com cabeçalho: nenhuma das { $lines } primeiras linhas tem uma coluna "{ $title }"
error-column-twice = duas colunas se chamam "{ $title }"; renomeie ou apague uma
    .command-line = duas colunas se chamam "{ $title }"; renomeie ou apague uma, ou escolha com --column
error-open-quote = linha { $number }: há aspas que abrem e nunca fecham
error-too-many-cells = tem { $cells } células sob um cabeçalho de { $columns }; uma célula que contém { $delimiter } precisa de aspas
error-csv-cut-off = o arquivo está cortado na linha { $number }
error-too-many-table-cells = tem células demais: o limite é { $limit }
error-not-key-and-value = esperava [SEÇÃO] ou Chave = valor

## Catalogues

warning-unread-file =
    { $count ->
        [1] { $file } não é uma tabela que o Duelyard use, e não é lida
       *[other] as tabelas que o Duelyard não usa não são lidas: { $file }
    }
warning-own-tuning-left-out = é para outras regras que não { $rules }, e não é aplicado
warning-own-tuning-replaced = ele cita as suas regras, então substitui o ajuste do próprio jogo, e estas chaves voltam ao padrão: { $keys }. Para mudar só algumas, escreva apenas as chaves e os valores
oddity-unread_columns = Colunas e campos que nenhuma regra lê
warning-summary-row = apenas resume as outras linhas, e fica de fora
error-misspelt-column = coluna desconhecida "{ $name }"; você quis dizer { $meant }?
error-misspelt-table = tabela desconhecida "{ $name }"; você quis dizer { $meant }?
error-misspelt-file = arquivo desconhecido "{ $name }"; você quis dizer { $meant }?
error-misspelt-type = a tabela de tipos cita "{ $name }", que nenhuma criatura ou golpe tem; você quis dizer { $meant }?
error-misspelt-knob = nenhuma fórmula usa o parâmetro { $name }; você quis dizer { $meant }?
advice-misspelt = Se é algo seu, que nenhuma regra deve ler, comece o nome com #.
error-folder-has-no-table = esta pasta não tem nenhuma tabela CSV, como species.csv
error-table-twice = { $one } e { $other } são a mesma tabela; deixe só uma
error-no-table = não há lista nem tabela "{ $table }"
error-empty-table = a tabela "{ $table }" está vazia
error-table-too-long = a tabela "{ $table }" tem { $rows } linhas: o limite é { $limit }
place-row = { $row } ({ $name })
error-empty-cell = está vazio ou é null
error-no-column = não tem coluna para { $fields }. Seus cabeçalhos são: { $headings }
advice-column = Escolha qual usar na janela Colunas.
    .command-line = Diga qual usar para cada campo, como em --column { $field }=CABEÇALHO.
advice-sheet = Se essa é a tabela errada, escolha uma entre { $names }.
    .command-line = Se essa é a tabela errada, acrescente --sheet NOME, com uma entre { $names }.
advice-own-types = Os nossos tipos são { $types }. Para outros, acrescente uma tabela de tipos, ou marque "Tipos próprios" na janela Colunas.
    .command-line = Os nossos tipos são { $types }. Para outros, acrescente uma tabela de tipos, ou use --own-types.
error-too-many-types = tem tipos próprios demais: o limite é { $limit }
advice-type-not-in-chart = Acrescente cada um desses tipos à tabela de tipos, ou marque "Tipos próprios" na janela Colunas para que seja neutro.
    .command-line = Acrescente cada um desses tipos à tabela de tipos, ou use --own-types para que seja neutro.
warning-type-not-in-chart = a tabela de tipos não cita "{ $name }", que por isso é neutro no ataque e na defesa
warning-chart-without-effects = a tabela de tipos não tem nenhum efeito, então vale a tabela embutida
error-chart-direction = o nome ou o título sugere que as linhas da tabela defendem, e o canto não diz. Escreva atacante ou defensor na célula do canto; ou, se as linhas atacam, chame a tabela de "tipos", sem título
error-unread-chart = { $name } parece conter uma tabela de tipos, e não é lida; chame-a de "tipos", ou comece o nome com # para valer a tabela embutida
error-chart-bonus = um efeito é um fator, e { $text } é um bônus; escreva +50% como 1,5 ou 150%
error-chart-unknown-list = a coluna "{ $name }" lista tipos, e o efeito dela é desconhecido; chame-a de fraquezas, resistências ou imunidades, ou escreva a tabela como uma grade
error-chart-missing-row = a tabela tem uma coluna para "{ $name }", mas nenhuma linha
error-chart-missing-column = a tabela tem uma linha para "{ $name }", mas nenhuma coluna
error-chart-no-attacker = esta linha da tabela de tipos não tem atacante
error-chart-row-twice = "{ $name }" já tem uma linha: { $row }
error-chart-pair-twice = { $attacker } contra { $defender } já foi dado: { $row }
error-type-name = "{ $name }" não serve como nome de tipo: precisa de uma letra, e não pode ser um cabeçalho como atacante ou cor
error-not-a-colour = "{ $text }" não é uma cor; escreva como #ff8800, ou pelo nome em inglês
error-column-without-source = esperava CAMPO=ORIGEM, mas veio "{ $text }"
error-no-such-heading = { $field }: não há cabeçalho nem caminho "{ $source }". Seus cabeçalhos são: { $headings }
error-no-sheets = é uma só tabela, e não tem abas
error-which-sheet = não tem tabela chamada "{ $table }"; escolha uma entre { $names }
    .command-line = não tem tabela chamada "{ $table }"; acrescente --sheet NOME, com uma entre { $names }
error-bad-rows = { $count } linhas não podem ser lidas:
warning-rows-left-out =
    { $count ->
        [1] 1 linha ficou de fora:
       *[other] { $count } linhas ficaram de fora:
    }
and-more-rows = e mais { $count }
advice-skip-bad-rows = Para carregar o resto, marque "Deixar de fora as linhas com erro" na janela Colunas.
    .command-line = Para carregar o resto, acrescente --skip-bad-rows.
error-expected-switch = deve ser verdadeiro ou falso
json-object = um objeto
json-list = uma lista
json-text = um texto
json-number = um número
json-names = uma lista de nomes
error-expected-other = deveria ser { $wanted }, mas é { $found }
error-catalogue-of-other-game = este catálogo é de outro jogo ({ $game }, e não { $own }); use-o com as regras { $rules }
    .command-line = este catálogo é de outro jogo ({ $game }, e não { $own }); use-o com --rules { $rules }
error-no-export = o catálogo de { $game } não pode ser exportado
error-export-name = um catálogo tem várias tabelas, por isso é exportado como pasta, ou como .xlsx, .ods ou .json
warning-export-without-tuning = um arquivo só guarda as tabelas, então abra-o com os mesmos ajustes; uma exportação para uma pasta tem os dois
error-no-figures = o catálogo de { $game } não tem atributos que possam ser mudados
figure-key =
    { $table ->
        [type] type.ATACANTE.DEFENSOR
       *[other] { $table }.NOME.ATRIBUTO
    }
one-or-other = { $one } ou { $other }
error-dotted-key = uma chave com pontos é a.CHAVE, b.CHAVE, { $keys }
error-figure-not-numeric = { $figure } não é um número
error-name-has-no-letter = name: precisa de uma letra ou de um algarismo
error-name-twice = name: é o mesmo de { $row }
error-type-count = uma espécie tem um tipo, ou dois diferentes

## Fighter strings and settings

error-expected-one-fighter = deveria ser um só lutador, mas é uma equipe
error-empty-fighter = está vazio; indique um lutador, como NOME, ou uma equipe, como NOME+NOME
error-control-character = contém um caractere de controle
error-nameless-fighter = um lutador precisa de nome, como em NOME ou NOME:CHAVE=VALOR
error-key-without-value = deveria ser CHAVE=VALOR, mas é "{ $pair }"; listas são unidas por / e decimais levam ponto
error-setting-without-value = deveria ser CHAVE=VALOR, mas é "{ $text }"
error-key-needs-fighters = { $key } é uma chave de lutador, e por isso precisa de dois lutadores
place-fighter = lutador "{ $text }"
error-needs-a-person = { $setting } precisa de uma pessoa na janela
    .command-line = { $setting } precisa de uma pessoa na janela; `duelyard watch` abre uma
warning-cannot-learn = { $species } não aprende { $attack }

## Tuning files

error-catalogue-as-tuning = isto é um catálogo, e não um ajuste
error-tuning-of-other-rules = rules: este ajuste é para "{ $rules }", e não para "{ $own }"
error-stray-tuning-field = campo desconhecido "{ $field }"; os ajustes ficam em "set", e as opções de leitura do catálogo em "read"
error-tuning-not-an-object = deveria ser um objeto de constantes, como { "{" }"NOME": 0.5{ "}" }
error-null-setting = null não é um valor
error-object-as-setting = deveria ser um valor, mas é um objeto

## Boxes

error-team-in-box = "{ $fighter }" é uma equipe; a caixa guarda uma criatura por entrada
error-table-as-box = isto é uma tabela, não uma caixa
    .command-line = isto é uma tabela, não uma caixa; `duelyard box import` aceita a exportação do Poke Genie ou do PvPoke
error-no-import = não há caixa de outro programa que se possa importar para { $rules }
box-imported = Criaturas guardadas na caixa: { $added }. Já estavam lá: { $there }.
    .command-line = Criaturas guardadas em { $path }: { $added }. Já estavam lá: { $there }. `duelyard box --rules { $rules }` mostra todas.
error-not-of-the-catalogue = "{ $fighter }" não é uma criatura do catálogo
error-name-taken-in-box = a caixa já tem uma criatura chamada "{ $name }"
error-bad-name-in-box = um nome tem uma só linha, com uma letra ou um algarismo
