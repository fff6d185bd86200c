error-also = { $first }. Além disso { $next }
error-and-more = { $errors }. E mais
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
