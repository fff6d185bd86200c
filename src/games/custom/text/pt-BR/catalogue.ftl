error-unknown-unit = unidade desconhecida "{ $name }"
error-unknown-ability = habilidade desconhecida "{ $name }"
error-unknown-status = estado desconhecido "{ $name }"
error-unknown-item = item desconhecido "{ $name }"
error-unknown-pool = reserva desconhecida "{ $name }"
error-unknown-tag = etiqueta desconhecida "{ $name }"
error-unknown-kind-of-damage = tipo de dano desconhecido "{ $name }"
custom-advice-pools = Uma coluna max_{ $name } em units faz de { $name } uma reserva.
custom-error-ambiguous-comma = "{ $text }" pode ser { $as_decimals } ou { $as_values }; separe os valores de uma função com ponto e vírgula
custom-error-sign-in-name = um nome não pode ter "{ $sign }", que separa os nomes de uma lista
custom-error-ignored = seria ignorado onde "{ $column }" é { $value }; deixe vazio
custom-error-no-hp = é { $hp }, e deve ser maior que 0
custom-error-circle = estes atributos são calculados uns dos outros, em círculo: { $path }
custom-error-needs-a-fight = é calculado uma vez, antes da luta, então não pode sortear nem contar unidades
custom-error-moves-from-itself = { $action } depende de onde estão o usuário e outra unidade, então não pode ser em self
custom-error-area-without-size = { $word } precisa de um tamanho em casas, como em "{ $word } 3"
custom-error-rows-disagree = é { $value } aqui e { $earlier } numa linha anterior, mas uma habilidade só tem um
custom-error-ranges = { $least } passa do alcance, { $most }, então ninguém estaria ao alcance
custom-error-free-cast = uma habilidade lançada precisa de cooldown maior que 0, ou de um cost
custom-error-cost = "{ $text }" não é uma quantia e uma reserva, como "100 mana"
custom-error-item-lasts = um item dura a luta inteira; deixe vazio, ou faça disto um estado
custom-error-name-misplaced = { $name } não significa nada aqui: { $group ->
        [stat] um atributo é calculado antes da luta, a partir do nível, de knobs, de etiquetas e de outros atributos
        [dealt] dealt e kind são para hit e hurt, e dealt também para as linhas seguintes de uma habilidade
        [n] n é para amount, chance e lasts de uma linha
        [amount] amount e stacks são para um estado e as suas habilidades
        [effect] effect é para damage_formula
       *[target] as células de um estado são calculadas em quem o tem, sem alvo
    }
custom-error-not-a-stat = a coluna { $name } não é um atributo, por causa desta célula:
custom-error-listed-twice = { $name } aparece duas vezes
custom-error-changes-pool = um estado não pode mudar o conteúdo de uma reserva; mude max_{ $pool } ou { $pool }_regen, ou use gain
custom-error-cannot-change = um estado não pode mudar esta coluna; faça a fórmula dela em units ler has.ESTADO, ou um atributo que o estado muda
custom-error-too-many-stats = um jogo pode ter no máximo { $limit } atributos
custom-error-reserved-column = a coluna "{ $name }" tem números, mas nas fórmulas esse nome significa outra coisa; renomeie-a
custom-error-regen-without-pool = a coluna "{ $name }" não faria nada, pois { $pool } não é uma reserva; acrescente uma coluna max_{ $pool }
custom-error-rule-twice = uma linha anterior também define { $key }
custom-error-not-of-a-status = { $ability } lê { $name }, que só as habilidades de um estado ou item têm
custom-error-never-in-a-status = { $ability } tem on = { $on }, então nunca agiria aqui; um estado tem habilidades disparadas, e só um item tem uma em start
custom-error-knob-is-a-stat = o knob { $name } tem um nome que as fórmulas já usam para um atributo ou um valor da luta
custom-error-knob-in-use = o knob { $name } não pode ser removido, pois uma tabela o lê
custom-error-no-such-row = a habilidade não tem a linha { $row }; ela tem { $count }
custom-error-too-many-kinds = uma luta pode ter no máximo { $limit } tipos de unidade, e uma invocação conta uma vez para cada nível nos exércitos
custom-error-too-many-blocks = os estados de uma luta podem bloquear no máximo { $limit } etiquetas
custom-error-too-many-effects = o tick em { $time } tem mais de { $limit } efeitos, o último de { $ability }; há habilidades que disparam umas às outras sem fim?
custom-error-too-many-summons = até { $time } a luta teve mais de { $limit } invocações
custom-error-stat-overflow = em { $time }, os estados de { $unit } deixam { $stat } grande demais para ser um número
custom-place-moment = em { $time }, para { $unit }{ $has_target ->
        [true] {" "}contra { $target }
       *[false] {""}
    }
custom-warning-no-such-tag = uma fórmula pergunta pela etiqueta { $tag }, que nenhuma unidade tem
custom-warning-no-such-kind = uma fórmula pergunta por dano do tipo { $kind }, que nenhuma habilidade causa
oddity-unread_stats = Atributos que nada lê
