### GO as it is played today, model-translated from the English.

## The log

today-log-switch = { $name } sai de campo para dar lugar a { $next }
today-log-no-shield = { $name } guarda o escudo
today-log-form =
    { $form ->
        [hangry] { $name } agora está Voraz
       *[busted] { $name } perde o disfarce
    }
today-log-line = { $name } acha uma linha de nota { $rating }; pelas regras, a nota é { $by_rules }
today-departure =
    Turno { $turn }: { $call ->
        [hold] segure, e use o ataque ágil
        [shield] use o escudo
        [no_shield] não use o escudo
       *[throw] use { $attack }
    }
today-warning-form = { $name } luta nesta forma do começo ao fim, pois as regras não incluem a sua mudança de forma
today-warning-return = { $name } não pode ter { $attack } dentro deste cp_cap, pois a purificação o leva ao nível 25
today-warning-cup-level = a copa { $cup } vai só até o nível { $level }; use esse valor em level_cap
today-card-recommended = Recomendados: { $moves }
today-card-not-eligible = O ranking desta liga não o inclui.

## Constants' help

constant-play = Como o lado A joga, se ele não indicar: pelas regras do PvPoke, ou pela melhor linha contra elas.
constant-team_shields = Escudos que uma equipe de dois ou três divide.
constant-switch_timer_ms = Quanto o relógio da batalha precisa correr entre as trocas de uma equipe.
constant-switch_below = O computador sai de um duelo que terminaria abaixo desta nota, se outro o venceria. 0 é nunca.
constant-charged_ms = O que cada ataque carregado soma ao relógio da batalha.
