seconds = { $seconds } s
percent = { $percent }%
log-set = { $key } passa a { $value }
team-name = Equipe { $lead }
log-faint = { $name } desmaia
log-hit =
    { $name } acerta { $attack } e causa { $damage }{ $crit ->
        [true] , crítico
       *[false] { "" }
    }{ $effect ->
        [super] , superefetivo
        [resisted] , pouco efetivo
       *[plain] { "" }
    } ({ $foe } fica com { $hp } PS)
log-immune = { $name } usa { $attack }, mas { $foe } é imune
log-fall = { $name } cai

error-no-numeric-key = um lutador não tem a chave numérica "{ $key }"
log-enter = { $name } entra com { $hp } PS
error-no-plugin = este app não tem o ArenaPlugin
error-empty-team = uma equipe precisa de pelo menos um membro
place-member = membro { $number }
error-team-size =
    em { $rules } { $side ->
        [any] cada lado
       *[other] o lado { $side }
    } { $most ->
        [one] é um só lutador
       *[other] tem no máximo { $most } lutadores
    }, e esta equipe tem { $members }
error-not-live = { $key } não pode mudar durante uma luta
error-input-order = as entradas devem estar em ordem de tempo
error-constant-not-number = { $key } não é um número
error-constant-order = { $floor } ({ $low }) não pode ser maior que { $ceiling } ({ $high })
apply-other-extension = a cópia tem o mesmo formato do catálogo, então o nome deve terminar em .{ $extension }; uma exportação muda o formato
apply-left-in-tuning = só os números de criaturas e golpes são gravados, então guarde o ajuste para as outras definições ({ $count }): { $keys }
apply-nothing = nenhum número muda, então a cópia é igual ao catálogo
apply-place-copy = não foi possível ler a cópia de volta
apply-no-place = o arquivo não tem uma célula própria para { $keys }, então nada foi gravado; acrescente a coluna, ou exporte o catálogo
apply-side-effects = faltam alguns números no arquivo, que agora decorrem dos novos: { $figures }
apply-done = Números gravados em { $file }: { $count }
warning-log-cut-short = o registro guarda só os primeiros { $count } eventos, até { $time }; o resultado é o da luta inteira
place-formula = caractere { $column }, "{ $rest }"
place-formula-end = no fim
error-formula-value = falta um número, um nome ou um parêntese
error-formula-operator = falta um sinal: + - * / ou ^
error-formula-unclosed = um parêntese não foi fechado
error-formula-unopened = este parêntese não fecha nenhum
error-formula-comma = os decimais levam ponto, e a vírgula só separa os valores de min e max
error-formula-arguments =
    { $name } recebe { $several ->
        [true] dois valores ou mais, como em { $name }(1, 2)
       *[false] um valor, como em { $name }(2)
    }
error-formula-too-long = tem { $length } caracteres, e o limite é { $limit }
error-formula-too-deep = caractere { $column }: pode haver no máximo { $limit } parênteses um dentro do outro
error-formula-no-number =
    { $formula } não dá um número finito{ $count ->
        [0] { "" }
       *[other] { " " }quando { $values }
    }
error-unknown-function = função desconhecida "{ $name }"
error-unknown-name = nome desconhecido "{ $name }"
error-unknown-knob = parâmetro desconhecido "{ $name }"
advice-formula-names = As entradas são { $inputs }. Para uma constante sua, dê um número a knob.{ $name }.
error-no-knobs = estas regras não têm fórmulas, e por isso não têm parâmetros
error-too-many-knobs = há parâmetros demais: o limite é { $limit }
error-knob-name = o nome de um parâmetro começa com uma letra, e tem no máximo { $limit } letras, dígitos e _
error-knob-name-taken = { $name } já tem um sentido nas fórmulas, então o parâmetro precisa de outro nome
warning-unused-knob = nenhuma fórmula usa o parâmetro { $name }
error-unknown-map = mapa desconhecido "{ $name }"
advice-maps = Os mapas embutidos são { $names }. Um mapa também pode ser um arquivo.
error-no-maps = { $rules } não tem mapas; brawl tem
    .command-line = { $rules } não tem mapas; acrescente --rules brawl
error-map-too-large = tem { $width } por { $height } casas, e o limite é { $limit } por { $limit }
error-map-without-start = falta um { $side } que diga onde esse lado começa
error-map-sides-apart = os lados não conseguem se alcançar nem se ver
error-map-ragged = tem { $tiles } casas, e a linha { $first } tem { $width }; toda linha deve ter o tamanho da primeira
error-map-letter = coluna { $column }: "{ $letter }" não é uma casa; use . para chão, # para parede, ~ para água, vírgula para lama, e A ou B para um início
error-map-saved-as-tmx = um mapa é salvo como texto, então dê um nome terminado em .txt
error-not-tiled = não é um mapa salvo pelo Tiled: { $cause }
error-map-not-squares = as casas não são quadradas; no Tiled, crie um mapa ortogonal
error-map-infinite = é um mapa infinito; no Tiled, desligue isso nas Propriedades do Mapa
error-map-too-deep = há mais de { $limit } grupos um dentro do outro
error-map-layer-size = tem { $tiles } casas, e o tamanho pede { $expected }
error-map-layer-format = o formato não pode ser lido; no Tiled, escolha CSV como formato da camada nas Propriedades do Mapa
place-layer = camada "{ $name }"
advice-tiled = Dê a cada tile a classe parede, água, lama, A ou B, ou dê esse nome à camada dele.
error-map-full = não há espaço para os { $count } do lado { $side }
advice-faults-of-rules = Só { $rules } lê estas colunas. Corrija ou renomeie, ou marque "Deixar de fora as linhas com erro" na janela Colunas para seguir sem elas.
    .command-line = Só { $rules } lê estas colunas. Corrija ou renomeie, ou use --skip-bad-rows para seguir sem elas.
