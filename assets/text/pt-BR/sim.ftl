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
error-no-filled-figure = nenhuma destas linhas tem um valor para { $figure }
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
warning-of-many = { $cause } ({ $count } deste tipo)
warning-log-cut-short = o registro guarda só os primeiros { $count } eventos, até { $time }; o resultado é o da luta inteira
place-formula = caractere { $column }, "{ $rest }"
place-formula-end = no fim
error-formula-value = falta um número, um nome ou um parêntese
error-formula-operator = falta um sinal: + - * / ou ^
error-formula-unclosed = um parêntese não foi fechado
error-formula-unopened = este parêntese não fecha nenhum
error-formula-comma = os decimais levam ponto, e a vírgula só separa os valores de uma função
error-formula-arguments =
    { $name } recebe { $several ->
        [true] dois valores ou mais, como em { $name }(1, 2)
       *[false] um valor, como em { $name }(2)
    }
error-formula-signature = { $name } se escreve { $signature }
error-formula-chained = uma comparação tem dois lados; junte duas com "and", como em 1 < a and a < 3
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
advice-faults-of-rules = Só { $rules } lê estas colunas. Corrija-as, comece o título com # se forem anotações, ou escolha "Deixar de fora as linhas com erro" na janela Colunas para dispensá-las.
    .command-line = Só { $rules } lê estas colunas. Corrija-as, comece o título com # se forem anotações, ou dispense-as com --skip-bad-rows ou --rules pvp.
error-no-scenarios = este jogo não tem cenários. Eles são as linhas de uma tabela chamada scenarios, com as colunas name, a e b.
error-unknown-scenario = cenário desconhecido "{ $name }"
scenario-column-name = O nome do cenário.
scenario-column-a = O lado A, como texto de lutador. Cada @X,Y depois de uma unidade põe uma naquela casa.
scenario-column-b = O lado B, como texto de lutador. Cada @X,Y depois de uma unidade põe uma naquela casa.
scenario-column-map = O mapa em que ele é jogado. Se ficar vazio, é o do próprio jogo.
