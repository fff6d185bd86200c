### PokeAFK in the window, model-translated from the English.

## The arena, the cards and the log

hp-left = Restam { $hp } PS.
rules-afk = PokeAFK: tempo real
group-clocks = Relógios
group-conditions = Condições
group-farm = O farm
afk-gold = Ouro: { $gold }
afk-hint = Aperte de 1 a 4 para assumir. Outra pessoa usa de 7 a 0.
tab-farm = Farm
tab-farm-help = Quem devo farmar?
farm-against = contra
farm-against-help = Um oponente, ou os selvagens de uma área unidos por +, como em pidgey:level=5+rattata:level=3*2. É o lado B da arena.
farm-help = Clique em uma linha para equipar esses golpes e assistir.
farm-moves = Golpes
farm-kills = Abates/h
farm-faints = Desmaios/h
afk-global = Recarga global
afk-global-help = Qualquer golpe a inicia, para todos os golpes. A Velocidade a encurta.
afk-equip-help = Clique para equipar outro golpe.
afk-doll = Boneco
afk-doll-help = Ele leva os golpes e bloqueia condições e reduções.
afk-busy-help = Não usa outro golpe até este terminar.
afk-stage-help = Os estágios vão de -6 a +6 e duram a luta toda.
afk-move =
    Precisão { $accuracy }%, recarga { $cooldown }.{ $contact ->
        [true] { " " }Precisa estar ao lado.
       *[false] { "" }
    }
afk-float-paralysed = Paralisado!
afk-float-fails = Falhou
afk-float-gold = +{ $gold } de ouro
afk-sum-screen = Barreira
afk-wind-up-open = Prepara por um turno.
afk-wind-up-hidden = Antes fica um turno fora de alcance.
afk-does-power = Acerta com poder { $power }.
afk-does-fixed = Causa { $damage }.
afk-does-hits =
    { $spread ->
        [0] { $least } vezes.
       *[other] De { $least } a { $most } vezes.
    }
afk-does-crit = Tem muitos críticos.
afk-does-hit = Nunca erra.
afk-does-drain = Cura { $share }% do dano.
afk-does-recoil = Custa { $share }% do dano.
afk-does-heal = Cura { $share }% dos PS máximos.
afk-does-condition =
    { $condition }{ $chance ->
        [100] { "" }
       *[other] , em { $chance }% das vezes
    }. { $help }
afk-does-stages =
    { $own ->
        [true] { $stat } próprio
       *[false] { $stat } do oponente
    } { $by }{ $odds }.
afk-special-level_damage = Causa dano igual ao nível.
afk-special-psywave = Causa até 1,5 vez o nível.
afk-special-half_hp = Tira metade dos PS do oponente.
afk-special-knockout = Nocauteia um oponente de nível igual ou menor.
afk-special-counter = Devolve em dobro um golpe físico do último turno.
afk-special-explode = Enfrenta metade da defesa, e quem o usa desmaia.
afk-special-rampage = Repete por 3 ou 4 turnos e confunde quem o usa.
afk-special-crash = Custa 1 PS se falhar.
afk-special-dream_eater = O oponente precisa estar dormindo.
afk-special-dash = Avança até o oponente de qualquer lugar.
afk-special-pay_day = Rende ouro extra.
afk-special-bide = Guarda o dano de dois turnos e o devolve em dobro.
afk-special-substitute = Gasta um quarto dos PS máximos em um boneco.
afk-special-rest = Cura tudo e dorme por dois turnos.
afk-special-disable = Bloqueia o último golpe do oponente.
afk-special-haze = Os estágios de todos são zerados.
afk-special-transform = Copia tipos, atributos, estágios e golpes do oponente.
afk-special-mimic = Vira o último golpe do oponente.
afk-special-mirror_move = Usa o último golpe do oponente.
afk-special-metronome = Usa qualquer outro golpe, ao acaso.
afk-special-conversion = Assume os tipos do oponente.
afk-special-push = Empurra o oponente.
afk-special-teleport = Salta para um canto distante.
afk-special-hop = Pula uma casa para longe.
afk-why-cast =
    { $reason ->
        [heal] Primeira regra da rotação: curar abaixo de heal_below.
        [open] Segunda regra: abrir em um alvo novo com uma redução ou condição.
        [buff] Terceira regra: manter os bônus.
        [strongest] Última regra: o maior dano esperado, entre os golpes prontos e ao alcance.
        [copied] Metronome ou Mirror Move o chamou.
        [release] Foi iniciado antes.
       *[hand] Uma pessoa o usou.
    }
afk-why-faint = Pay Day rendeu { $gold } desse total.

## Constants' help

constant-global_ms = A recarga global, antes de tirar 1 ms por ponto de Velocidade.
constant-early_key_ms = Uma tecla apertada até este tempo antes de o golpe ficar pronto é guardada, e o lança então.
constant-global_floor_ms = Recarga global mais curta.
constant-pp_ms = A recarga de um golpe é isto sobre os PP dele.
constant-cooldown_floor_ms = Recarga mais curta de um golpe.
constant-cooldown_ceil_ms = Recarga mais longa de um golpe, fora os nocautes de um golpe.
constant-knockout_cooldown_ms = Recarga de um nocaute de um golpe.
constant-high_crit_mult = Multiplica a chance de crítico de um golpe como Slash.
constant-focus_mult = Multiplica a chance de crítico após Focus Energy.
constant-screen_mult = Multiplica o dano que encontra Reflect ou Light Screen.
constant-pulse_share = Fração dos PS máximos que queimadura, veneno, prisão ou semente tiram por turno.
constant-paralysis_chance = Chance de a paralisia desperdiçar um golpe.
constant-paralysis_step_mult = Multiplica o tempo do passo de quem está paralisado.
constant-confusion_chance = Chance de quem está confuso se ferir em vez de agir.
constant-sleep_turns = O sono dura de um turno até este número.
constant-freeze_turns = O congelamento dura tantos turnos, a menos que um golpe de Fogo o desfaça.
constant-screen_turns = Reflect, Light Screen, Mist e Rage duram tantos turnos.
constant-disable_turns = Disable dura tantos turnos.
constant-flinch_ms = Quanto uma hesitação atrasa a próxima ação do alvo.
constant-push_tiles = Até onde Roar e Whirlwind empurram o oponente.
constant-heal_below = A rotação cura abaixo desta fração dos PS.
constant-buff_stages = A rotação aumenta um atributo até ter tantos estágios.
constant-gold_per_level = Ouro por um oponente derrotado, por nível dele.
constant-experience_rate = Experiência por oponente derrotado, por nível dele vezes o total dos seus atributos base.
afk-constant-faint_cost_ms = Tempo que um desmaio custa, no cálculo de uma hora de farm.
constant-pay_day_per_level = Ouro extra por acerto de Pay Day, por nível de quem o usa.
constant-pay_day_cap = Máximo de acertos de Pay Day que rendem, em um alvo.
constant-next_wild_ms = Tempo entre o desmaio de um selvagem e a chegada do próximo.
constant-dv = O DV em todos os atributos.
constant-taught_level = Abaixo deste nível, um lutador sem golpes indicados tem os quatro últimos que aprendeu.
afk-constant-max_ms = Quando este tempo acaba, vence a maior fração de PS. Cada selvagem a mais soma outro tanto.
