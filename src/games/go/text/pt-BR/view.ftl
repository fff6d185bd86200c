### GO in the window, model-translated from the English.

## The arena, the cards and the log

rules-go-2019 = Pokémon GO: regras de 2019
tab-matchup = Confronto
tab-matchup-help = Como corre este confronto com cada número de escudos?
group-league = Liga e escudos
group-time = Tempo
family-form = forma
form-shadow = Sombroso
preset-little = Copinha, 500 PC
preset-great = Grande Liga, 1500 PC
preset-ultra = Ultra-liga, 2500 PC
preset-master = Liga Mestra
shields_a-same = Igual
shields_b-same = Igual
moveset-auto = Automático
moveset-auto-help = Os golpes recomendados, se ele tiver nesta liga. Senão, são escolhidos para este oponente pelo dano por energia e pelo dano em um ciclo.
moveset-search = Busca
moveset-search-help = Testa todos os conjuntos de golpes válidos e fica com a melhor nota.
field-ivs = IVs
field-ivs-help = Atq/Def/PS, ou auto.
field-shields = Escudos
field-hp = PS iniciais
field-energy = energia
field-moveset = Golpes
go-cp = PC
go-energy = Energia
go-shields-left =
    { $left ->
        [0] Sem escudo
        [one] 1 escudo
       *[other] { $left } escudos
    }
go-fast-note = +{ $energy } em { $turns }
go-fast-help = O ataque ágil: energia, turnos e dano neste oponente. Clique para trocar.
go-charged-note = custa { $energy }
go-charged-help = Um ataque carregado, com o dano neste oponente. Clique para escolher outro.
go-automatic = A escolha automática: { $moves }
go-float-shield = Escudo!
go-2019-reason-charging = Um ataque ágil, pois não era hora de um carregado.
go-2019-reason-main = O ataque principal, pois havia energia.
go-2019-reason-knockout = O secundário, pois nocauteia o oponente.
go-2019-reason-bait = O secundário, pois o oponente tem escudo.
go-2019-reason-last_chance = O secundário, pois a próxima ação do oponente seria fatal.
go-why-hit = Turno { $turn }. Energia de { $before } para { $after }. O alvo fica com { $hp } PS.
go-why-cut-short = O ataque carregado do oponente o fez acertar mais cedo.
go-why-shield = Um carregado é sempre bloqueado enquanto houver escudos.
go-why-stages = Cada estágio acima soma um quarto ao atributo, e cada um abaixo, um quarto ao divisor.
go-why-together = As duas ações de um turno acontecem, mesmo que uma nocauteie quem faz a outra.
go-sum-power = Poder
go-sum-stats = Atq / Def
go-sum-missile = { $power }% dos PS máximos do alvo, arredondado para baixo, mais 1: { $damage }
go-sum-mega = Golpe Mega
go-sum-rounded = { $exact } arredondado para baixo, mais 1
go-sum-shielded = bloqueado pelo escudo
go-sum-disguise = absorvido pelo disfarce
matchup-grid-help = A nota do lado A. Clique em uma célula para assistir; a matriz passa a usar esses escudos. Um * termina com dois carregados no mesmo turno.
matchup-cell =
    { $rating } { $winner ->
        [A] vitória
        [B] derrota
       *[draw] empate
    }{ $toss }
matchup-spreads-help = Os limiares do lado A: o dano de { $own } e o que recebe de { $other }. Cada degrau mostra o melhor produto de atributos; Exportar lista todas.
matchup-count = Combinações
matchup-deals = Causa
matchup-takes = Recebe
matchup-yours = O seu
matchup-best-product = Melhor produto
matchup-best-rating = Melhor nota
matchup-step =
    { $stat ->
        [atk] Causa { $damage } com Atq { $least }
       *[def] Recebe { $damage } com Def { $least }
    }
matchup-use = Dar ao lado A estes IVs e este nível.

## Constants' help

constant-cp_cap = A liga: PC máximo de um lutador que não indica o nível.
constant-shields = Escudos de um lutador que não indica os seus.
constant-shields_a = Os escudos do lado A, se diferentes de shields.
constant-shields_b = Os escudos do lado B, se diferentes de shields.
constant-moveset = Como os golpes são escolhidos: pelas regras do PvPoke, ou jogando todos os conjuntos.
constant-buff_dice = Se um bônus incerto é sorteado. Senão, ele nunca acontece ou, nas regras de hoje, segue um medidor.
constant-bonus = Multiplica todo golpe em uma batalha de treinador.
constant-weak_mult = O efeito sobre cada tipo do defensor que é fraco ao golpe.
constant-resist_mult = O efeito sobre cada tipo que resiste a ele.
constant-immune_mult = O efeito sobre cada tipo que é imune nos jogos principais.
constant-shadow_damage = Multiplica o dano de um sombroso.
constant-shadow_def = Multiplica a Def de um sombroso.
constant-shielded_damage = O dano de um golpe bloqueado por escudo.
constant-max_energy = Energia máxima de uma criatura.
constant-max_stage = Máximo de estágios que um atributo sobe ou desce.
constant-iv_rank = Os IVs padrão têm esta posição por produto de atributos.
constant-iv_floor = Menor IV padrão.
constant-lucky_floor = Menor IV padrão de uma espécie que precisa passar de lucky_level para chegar ao limite.
constant-lucky_level = Uma espécie que precisa de nível maior que este recebe IVs de troca sortuda.
constant-level_cap = Nível máximo de um lutador que não indica o seu.
