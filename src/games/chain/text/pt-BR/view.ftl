### Chain battles in the window, model-translated from the English.

## The arena, the cards and the log

rules-chain = bate-bate: correntes
group-questions = Dúvidas do designer
group-stacks = Bônus e veneno
group-board = O tabuleiro
family-support = apoio
support-heal = Cura
support-attack_buff = Ânimo
support-defence_buff = Guarda
effect-damage = Dano
effect-heal = Cura
effect-attack_buff = Bônus de ataque
effect-attack_debuff = Redução de ataque
effect-defence_buff = Bônus de defesa
effect-defence_debuff = Redução de defesa
effect-poison = Veneno
area-contact = o boneco em contato
area-own = a própria casa
area-adjacent = todas as casas vizinhas
trigger-offensive = em inimigo
trigger-support = em aliado
trigger-activated = ao ser ativado
trigger-ally_contact = no contato com aliado
trigger-enemy_contact = no contato com inimigo
trigger-receive_primary = ao receber um golpe
trigger-receive_offensive = ao ser atacado
trigger-receive_support = ao receber apoio
trigger-make_primary = após o seu golpe
chain-move = { $effect } { $magnitude }; área: { $area }; { $when }.
chain-attack-help = Mudam o próximo golpe primário que causar dano, que gasta todos.
chain-defence-help = Mudam o próximo dano recebido de um golpe, que gasta todos.
chain-poison-help = Ao ser ativado perde PS por ponto e depois perde um ponto. A defesa não reduz isso.
chain-link = Rodada { $round }: corrente do lado { $side }, elo { $link }
chain-hint = Arraste um boneco, ou clique para girá-lo.
chain-hint-help = O botão direito gira de volta. As linhas numeradas são as duas correntes que esta rodada fará, cada uma na cor do seu lado. As setas estão como o gerente vai deixá-las, e um anel marca para onde ele vai mover um boneco.
chain-preview = Nesta rodada: A sofre { $a }, B sofre { $b }
chain-clear = Limpar
chain-clear-help = Esquece a disposição, e deixa o gerente posicionar os bonecos de novo.
chain-start = Começar a rodada
chain-why-primary = Um golpe primário, feito no contato.
chain-why-trigger = Um golpe secundário, que dispara { $when }.

## Constants' help

constant-attack_on_secondary = Se os bônus de ataque também mudam golpes secundários e são gastos por eles.
constant-defence_spent_by_primary = Se só um golpe primário gasta os bônus de defesa. Eles mudam o dano de qualquer golpe.
constant-symmetric_defence = Se um bônus de defesa divide por attack_buff_mult, em vez de usar defence_buff_mult.
constant-attack_buff_mult = Multiplica o dano causado, por bônus de ataque.
constant-defence_buff_mult = Multiplica o dano recebido, por bônus de defesa.
constant-attack_debuff_mult = Multiplica o dano causado, por redução de ataque.
constant-defence_debuff_mult = Multiplica o dano recebido, por redução de defesa.
constant-poison_per_point = PS que um boneco ativado perde por ponto de veneno.
constant-chain_length = Máximo de ativações de uma corrente.
constant-max_rounds = Após tantas rodadas, vence a maior fração de PS.
constant-areas_pick_sides = Se um golpe nas casas vizinhas só prejudica inimigos e só ajuda aliados.
constant-ally_chance = Chance de o gerente virar um boneco para um aliado, podendo virá-lo para um inimigo.
constant-activation_ms = Quanto dura uma ativação.
