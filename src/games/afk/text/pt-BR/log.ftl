stage-atk = Atq
stage-def = Def
stage-sp_atk = AtE
stage-sp_def = DfE
stage-speed = Vel
stage-accuracy = Prc
stage-evasion = Eva
stage-special = AtE e DfE
condition-burn = Queimadura
condition-burn-help = Perde PS a cada turno, e o Atq cai à metade.
condition-poison = Veneno
condition-poison-help = Perde PS a cada turno.
condition-toxic = Tóxico
condition-toxic-help = Perde mais PS a cada turno.
condition-paralysis = Paralisia
condition-paralysis-help = Fica mais lento e pode perder o golpe.
condition-freeze = Congelado
condition-freeze-help = Não faz nada. Um golpe de Fogo o descongela.
condition-sleep = Sono
condition-sleep-help = Não faz nada.
condition-confusion = Confusão
condition-confusion-help = Pode se ferir em vez de agir.
condition-trap = Preso
condition-trap-help = Não anda e perde PS a cada turno.
condition-seed = Semente
condition-seed-help = A cada turno parte dos PS vai para o oponente.
condition-flinch = Hesitação
condition-flinch-help = A próxima ação atrasa.
condition-disable = Bloqueio
condition-disable-help = O último golpe fica bloqueado.
condition-reflect = Refletir
condition-reflect-help = Recebe metade do dano físico.
condition-light_screen = Tela de Luz
condition-light_screen-help = Recebe metade do dano especial.
condition-mist = Névoa
condition-mist-help = Os atributos não podem ser reduzidos.
condition-focus = Foco
condition-focus-help = Acerta mais críticos.
condition-rage = Fúria
condition-rage-help = Cada golpe recebido aumenta o Atq.
condition-recharge = Descanso
condition-recharge-help = Não faz nada por um turno.
afk-refusal-cooling = Em recarga
afk-refusal-global_cooldown = Cedo demais
afk-refusal-too_far = Longe demais
afk-refusal-disabled = Bloqueado
afk-refusal-asleep = Dormindo
afk-refusal-frozen = Congelado
afk-refusal-flinching = Hesitando
afk-refusal-recharging = Descansando
afk-refusal-busy = Ocupado
afk-refusal-no_target = Sem alvo
afk-obstacle-miss = errou
afk-obstacle-hidden = o oponente está sob a terra ou no ar
afk-obstacle-immune = o oponente é imune
afk-obstacle-doll = o boneco bloqueia
afk-obstacle-mist = a Névoa bloqueia
afk-obstacle-already = isso, ou outra condição grave, já está ativo
afk-obstacle-limit = o atributo está no limite
afk-obstacle-unhurt = os PS estão cheios
afk-obstacle-too_weak = há poucos PS
afk-obstacle-awake = o oponente está acordado
afk-obstacle-higher_level = o oponente tem nível maior
afk-obstacle-nothing_to_return = não há dano para devolver
afk-obstacle-nothing_to_copy = não há o que copiar
afk-obstacle-no_last_move = o oponente ainda não usou um golpe
afk-obstacle-no_room = não há para onde ir
afk-wound-burn = queimadura
afk-wound-poison = veneno
afk-wound-trap = estar preso
afk-wound-seed = semente
afk-wound-confusion = confusão
afk-wound-recoil = dano de recuo
afk-wound-crash = queda
afk-wound-explosion = explosão
afk-wound-doll = criar o boneco
afk-log-step = { $name } vai para { $tile }
afk-log-cast =
    { $reason ->
        [heal] { $name } usa { $attack }, para se curar
        [open] { $name } abre com { $attack }
        [buff] { $name } usa { $attack }, para manter um bônus
        [strongest] { $name } usa { $attack }, o mais forte
        [copied] Vira { $attack }
        [release] { $name } solta { $attack }
       *[hand] { $name } usa { $attack }
    }
afk-log-refuse = { $name } não pode usar { $attack }: { $reason }
afk-log-paralysed = { $name } está totalmente paralisado
afk-log-wind-up =
    { $name } { $hidden ->
        [true] some com
       *[false] prepara
    } { $attack }, por { $seconds } s
afk-log-doll-hit = { $name } acerta o boneco com { $attack }, causa { $damage } e o deixa com { $hp }
afk-log-fail = { $attack } falha: { $obstacle }
afk-log-hurt = { $name } perde { $damage } por { $cause } (restam { $hp } PS)
afk-log-heal = { $name } recupera { $amount } ({ $hp } PS)
afk-log-stage = { $stat } de { $name } muda { $by }, para { $stage }
afk-log-gain =
    { $name }: { $condition }{ $seconds ->
        [0] { "" }
       *[other] , por { $seconds } s
    }
afk-log-lose = { $name }: fim de { $condition }
afk-log-doll = { $name } cria um boneco de { $hp } PS
afk-log-transform = { $name } se transforma em { $foe }
afk-log-mimic = { $name } aprende { $attack }
afk-log-conversion = { $name } assume os tipos de { $foe }
afk-log-coins = { $name } espalha { $gold } de ouro
afk-log-faint = { $name } desmaia e rende { $gold } de ouro
afk-log-haze = Todos os estágios são zerados
afk-correction-1 = Dano fixo e Counter agora ignoram imunidade, um ataque não paralisa, queima nem congela mais uma criatura do seu próprio tipo, os estágios de precisão e de evasão contam em metades, e uma tecla apertada um instante antes é guardada.
