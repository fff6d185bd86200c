seconds = { $seconds } s
percent = { $percent }%
log-set = { $key } passa a { $value }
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
warning-log-cut-short = o registro guarda só os primeiros { $count } eventos, até { $time }; o resultado é o da luta inteira
