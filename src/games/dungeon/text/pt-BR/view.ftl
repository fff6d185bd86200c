### The dungeon in the window, model-translated from the English.

## The arena, the cards and the log

rules-dungeon = Remixed Dungeon: acerto
group-skill = A perícia de ataque
family-kind = espécie
kind-hero = Herói
kind-monster = Monstro
field-ring = Anel
field-ring-help = O nível do Anel da Precisão, que se soma ao bônus.
field-blessed = Abençoado
field-weapon = Arma
field-stone = Pedra
field-stone-help = Uma Pedra do Equilíbrio deu precisão a esta arma.
field-second = Segunda arma
field-second-help = Vale a menos precisa das duas armas.
field-wears = Armadura
dungeon-base = Base
dungeon-buffs = Bônus
dungeon-ranged = Perto
dungeon-difficulty = Dific.
dungeon-reach = Alcance
dungeon-defence = Defesa
dungeon-factors-help = Os fatores da perícia de ataque, nesta distância. Anel e efeitos somam um bônus de { $bonus }.
dungeon-chance = Perícia { $attack } contra { $defence }
dungeon-chance-help = A chance exata de um sorteio abaixo da perícia de ataque superar um abaixo da defesa do oponente.
dungeon-why-draws = Sorteou { $own } abaixo da perícia { $attack }, e o oponente { $other } abaixo de { $defence }.
dungeon-why-damage = Rolou { $rolled }, e a armadura absorveu { $absorbed }. Restam { $hp } PS ao alvo.

## Constants' help

constant-difficulty = Em 0, a mais fácil, a perícia de ataque de um herói é multiplicada por easiest_mult.
constant-accuracy_base = Multiplica a perícia de ataque por ponto de bônus.
constant-ranged_mult = Multiplica-a para uma arma de longo alcance à distância 1.
constant-most_weapon_factor = O máximo pelo qual as armas a multiplicam.
constant-easiest_mult = Multiplica a de um herói na dificuldade mais fácil.
constant-stone_mult = Multiplica a precisão de uma arma com a Pedra do Equilíbrio.
constant-evasion_base = Multiplica a perícia de defesa por ponto de bônus de evasão.
constant-action_ms = Quanto dura a ação de um lutador.
constant-max_actions = Após tantas ações, vence a maior fração de PS.
