error-unknown-ability = habilidade desconhecida "{ $name }"
error-unknown-item = item desconhecido "{ $name }"
error-unknown-pool = reserva desconhecida "{ $name }"
error-unknown-tag = etiqueta desconhecida "{ $name }"
error-unknown-kind-of-damage = tipo de dano desconhecido "{ $name }"
custom-advice-pools = Uma coluna max_{ $name } em units faz de { $name } uma reserva.
custom-error-ambiguous-comma = "{ $text }" pode ser { $as_decimals } ou { $as_values }; separe os valores de uma função com ponto e vírgula
custom-error-number-in-brackets = ({ $number }) pode ser { $number }, ou -{ $number } como se escreve em contabilidade; escreva um dos dois
custom-error-sign-in-name = um nome não pode ter "{ $sign }", que separa os nomes de uma lista
custom-error-ignored = seria ignorado onde "{ $column }" é { $value }; deixe vazio
custom-error-no-hp = é { $hp }, e deve ser maior que 0
custom-error-circle = estes atributos são calculados uns dos outros, em círculo: { $path }
custom-error-needs-a-fight = é calculado uma vez, antes da luta, então não pode sortear nem contar unidades
custom-error-moves-from-itself = { $action } depende de onde estão o usuário e outra unidade, então não pode ser em self
custom-error-area-without-size = { $word } precisa de um tamanho em casas, como em "{ $word } 3"
custom-error-rows-disagree = é { $value } aqui e { $earlier } numa linha anterior, mas uma habilidade só tem um
custom-error-names-alike = { $value } e o anterior { $earlier } só diferem em sinais ou acentos, que os nomes ignoram; escreva-os do mesmo jeito, ou renomeie um
custom-error-chart-turned = { $kind } é um tipo de dano, mas está entre os defensores; ponha os tipos na lateral e as etiquetas no topo, ou escreva defensor no canto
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
custom-error-regen-without-pool = a coluna "{ $name }" não faria nada, pois { $pool } não é uma das reservas { $pools }; uma coluna max_{ $pool } a criaria
custom-error-rule-twice = uma linha anterior também define { $key }
custom-error-not-of-a-status = { $ability } lê { $name }, que só as habilidades de um estado ou item têm
custom-error-never-in-a-status = { $ability } tem on = { $on }, então nunca agiria aqui; um estado tem habilidades disparadas, e só um item tem uma em start
custom-error-knob-is-a-stat = o parâmetro { $name } tem um nome que as fórmulas já usam para um atributo ou um valor da luta
custom-error-knob-in-use = o parâmetro { $name } não pode ser removido, pois uma tabela o lê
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
oddity-unread_knobs = Parâmetros que nada lê
custom-warning-chance = uma chance de { $chance } é certa, assim como 1; para uma porcentagem, escreva { $chance }%
custom-warning-map-not-named = a tabela map só é usada quando rules tem uma linha com a chave map e o valor map
sample-strategy = Começar de um jogo de estratégia
sample-help-strategy = Exércitos com custos, classes de armadura, cerco e contra-ataques, em tabelas que você pode tornar suas.
sample-autobattler = Começar de um auto-battler
sample-help-autobattler = Heróis com mana, itens e sinergias, em tabelas que você pode tornar suas.

custom-help-with-default = { $help } Se vazio: { $default }.
custom-column-units-name = O nome da unidade.
custom-column-units-hp = Seus pontos de vida. Ela cai em 0.
custom-column-units-speed = Quantas casas ela anda por segundo. Com 0, fica parada.
custom-column-units-cost = Quanto ela custa. O laboratório lê isto, e a luta não.
custom-column-units-others = Qualquer outra coluna de números ou fórmulas é um atributo, que as fórmulas leem pelo nome. max_mana faz de mana uma reserva, e mana_regen a repõe. Uma coluna de palavras é uma classe.
custom-column-units-abilities = Suas habilidades, unidas por /. A primeira que puder ser lançada é lançada.
custom-column-units-tags = Suas etiquetas, unidas por /, para a tabela types e para fórmulas como target.is.cavalry.
custom-column-units-items = Os itens que ela carrega, unidos por /.
custom-column-units-target = Quem ela ataca: uma das opções, ou uma fórmula cujo maior valor vence.
custom-column-units-kite = Enquanto não tem o que lançar, ela se afasta de um inimigo que esteja mais perto que isto.
custom-column-units-level = Seu nível, que as fórmulas dos seus atributos podem ler.
custom-column-units-hp_regen = Os pontos de vida que ela ganha por segundo.
custom-column-units-shield = O escudo com que ela começa. O dano o consome antes dos pontos de vida.
custom-column-units-look = Como ela é desenhada. Se vazio, suas etiquetas e seu alcance decidem.
custom-column-units-sprite = Um PNG para desenhar no lugar de look, como um caminho a partir destas tabelas.
custom-column-abilities-name = Uma linha é um efeito. Linhas com o mesmo nome são uma habilidade, e agem na sua ordem.
custom-column-abilities-on = Quando ela age: por escolha da unidade (cast), no primeiro tick (start), sempre que pode (every), ou quando o que ela lança fere um inimigo (hit), um inimigo a fere (hurt), ela mata (kill) ou morre (death).
custom-column-abilities-at = Em quem ela mira. Um aliado pode ser o próprio usuário. Em hit, hurt, kill e death, o alvo é a outra unidade do evento.
custom-column-abilities-target = Escolhe entre os que estão ao alcance, como target em units. Se vazio, é o alvo da unidade, ou o aliado com a menor fração de HP.
custom-column-abilities-if = Ela só age enquanto esta fórmula não for 0, como em target.hp_share < 50%.
custom-column-abilities-range = Quantas casas um lançamento alcança. Ele também precisa de linha de visão.
custom-column-abilities-min_range = Um lançamento não pode começar contra um alvo mais perto que isto.
custom-column-abilities-cooldown = Segundos do início de um uso até o próximo. Um lançamento precisa de um valor acima de 0, ou de um custo.
custom-column-abilities-first = O segundo em que ela fica pronta pela primeira vez.
custom-column-abilities-cost = Uma quantia e uma reserva, como 100 mana. É paga no início.
custom-column-abilities-windup = Segundos antes de o lançamento sair, nos quais a unidade não faz mais nada.
custom-column-abilities-recovery = Segundos depois de o lançamento sair, nos quais a unidade não faz mais nada.
custom-column-abilities-projectile = Quantas casas o lançamento voa por segundo. Com 0, chega na hora.
custom-column-abilities-aim = Se o projétil segue o alvo (unit), ou cai onde o alvo estava (tile).
custom-column-abilities-tags = Suas etiquetas, unidas por /, que um estado pode bloquear.
custom-column-abilities-to = Quem recebe esta linha: o alvo, o usuário, ou quem está na área. Others são os aliados sem o usuário.
custom-column-abilities-area = 2 é até 2 casas do alvo, e self 2 do usuário. Há também line 5, cone 3 e chain 3. Se vazio, não tem limite.
custom-column-abilities-count = No máximo tantos a recebem, primeiro os mais perto do centro da área. Se vazio, todos.
custom-column-abilities-chance = Sorteada para cada um que recebe, como 25%. Uma fórmula como target.is.undead é a condição da própria linha. Se vazio, é certo.
custom-column-abilities-do = O que a linha faz. Toda linha precisa de um.
custom-column-abilities-what = Para damage, o tipo, se houver. Para gain uma reserva, para apply um estado, para remove um estado ou uma etiqueta, e para summon uma unidade.
custom-column-abilities-amount = Quanto, até onde ou quantos: um número, ou uma fórmula como attack - target.armour.
custom-column-abilities-lasts = Segundos. Para apply, substitui o tempo do próprio estado, e para summon, a unidade some depois disso.
custom-column-statuses-name = O nome do estado ou do item. Um item é um estado que a unidade tem durante toda a luta.
custom-column-statuses-others = Uma coluna com o nome de um atributo o altera: 10 soma, 20% soma uma fração, e x2 multiplica. Fórmulas também valem, como em x(1 - amount). hp altera o máximo.
custom-column-statuses-abilities = Habilidades de gatilho que o portador tem enquanto isso, unidas por /. Só um item pode ter uma em start.
custom-column-statuses-blocks = Qualquer um entre move, cast, target, damage, ou uma etiqueta de habilidades, unidos por /. Um atordoamento é move/cast.
custom-column-statuses-lasts = Segundos desde que o estado é aplicado. Se vazio, fica para sempre. Um item não tem.
custom-column-statuses-stacking = O que uma segunda aplicação faz. Se vazio, só a mais forte de um estado conta, e itens se acumulam.
custom-column-statuses-max_stacks = Com stack, o máximo que conta. Acima disso, a mais antiga sai.
custom-column-statuses-tags = Suas etiquetas, unidas por /, pelas quais remove pode encontrá-lo.
custom-column-statuses-cost = O que um item soma ao custo da sua unidade.
custom-column-rules-key = Uma constante, ou knob.NOME para um número seu que as fórmulas leem como NOME.
custom-column-rules-value = Seu valor. O comando constants diz o que cada uma significa. Um ajuste ou uma definição passa por cima dele.
custom-column-types-attacker = Um tipo de dano, como what o nomeia em abilities.
custom-column-types-defender = Uma etiqueta de unidades.
custom-column-types-effect = Por quanto esse tipo de dano é multiplicado contra essa etiqueta, de 0 a 10.
custom-column-types-others = Uma etiqueta de unidades. Cada célula multiplica o tipo de dano da sua linha contra essa etiqueta, por 0 a 10.
