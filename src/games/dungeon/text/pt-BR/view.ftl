### The dungeon in the window, model-translated from the English.

## The arena, the cards and the log

rules-dungeon = Remixed Dungeon: acerto
group-skill = A perícia de ataque
group-wiki = A wiki ou o código
field-strength = Força
field-strength-help = Até você mudá-la, é a da classe, ou a que o equipamento exige. Cada ponto que falta divide por 1,5 a precisão da arma ou a perícia de defesa.
dungeon-limit = A outra mão limita a precisão.
dungeon-crit = Crítico
family-kind = categoria
kind-hero = Herói
kind-monster = Monstro
field-ring = Anel
field-ring-help = O nível do Anel da Precisão, que se soma ao bônus.
field-blessed = Abençoado
field-weapon = Arma
field-stone = Pedra
field-stone-help = Uma Pedra do Equilíbrio deu precisão à arma principal. Ela não faz nada por um arco.
field-second = Segunda
field-second-help = Vale a mão menos precisa, e uma mão vazia conta como 1. Uma segunda arma soma o seu dano, menos a um disparo.
field-wears = Armadura
field-weapon-none = Nenhuma
field-second-none = Nenhuma
field-wears-none = Nenhuma
dungeon-base = Base
dungeon-buffs = Bônus
dungeon-ranged = Arco
dungeon-difficulty = Dific.
dungeon-reach = Alcance
dungeon-defence = Defesa
dungeon-factors-help = Os fatores da perícia de ataque, nesta distância. Anel e efeitos somam um bônus de { $bonus }.
dungeon-chance = Perícia { $attack } contra { $defence }
dungeon-chance-help = A chance exata de um sorteio abaixo da perícia de ataque superar um abaixo da defesa do oponente.
dungeon-why-draws = Sorteou { $own } abaixo da perícia { $attack }, e o oponente { $other } abaixo de { $defence }.
dungeon-why-damage = Rolou { $rolled }, e a armadura absorveu { $absorbed }. O alvo fica com { $hp } PS.
tab-chance = Acerto
tab-chance-help = Qual é a chance de um golpe acertar?
chance-skill = Perícia
chance-adjacent-column = À distância 1
chance-help = Estas chances são exatas. O dourado marca o que o lado A tem agora, e um clique lhe dá outro valor.

## Constants' help

constant-difficulty = Em 0, a mais fácil, as duas perícias de um herói são multiplicadas por easiest_mult.
constant-accuracy_base = Multiplica a perícia de ataque por ponto de bônus.
constant-ranged_mult = Multiplica-a para uma arma de longo alcance à distância 1.
constant-most_weapon_factor = O máximo pelo qual as armas a multiplicam.
constant-easiest_mult = Multiplica as perícias de um herói na dificuldade mais fácil.
constant-stone_mult = Multiplica a precisão de uma arma com a Pedra do Equilíbrio.
constant-evasion_base = Multiplica a perícia de defesa por ponto de bônus de evasão.
constant-weakness_base = Divide a precisão de uma arma, ou a perícia de defesa, por ponto de força que falta.
constant-empty_hand_caps = Uma mão vazia conta como precisão 1. Desligado, ela não impõe limite, o que é regra nossa.
constant-crit_defence_mult = Um acerto é crítico quando um novo sorteio supera tantas vezes o da defesa.
constant-bow_upgrade = Quantas vezes um arco foi aprimorado. Em 0, os dois arcos são iguais.
constant-adjacent_arrows_miss = Uma flecha disparada contra a casa vizinha sempre erra, a menos que um Elfo a dispare.
constant-goo_fixed_skill = A perícia de ataque do Goo é 11, sejam quais forem o nível e os efeitos.
constant-ties_hit = Um ataque também acerta quando os dois sorteios empatam, como quando as duas perícias são 0.
constant-action_ms = Quanto dura a ação de um lutador.
constant-max_actions = Após tantas ações, vence a maior fração de PS.
