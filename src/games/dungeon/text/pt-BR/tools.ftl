measure-hit_rate = Taxa de acerto
measure-hit_rate-help = A parcela de seus ataques que acertam.
dungeon-card = { $name }, nível { $level }: { $hp } PS, força { $strength }, perícia de defesa { $defence }, armadura { $armour }
dungeon-unarmed = Sem arma
dungeon-card-weapon = { $weapon }: de { $least } a { $most } de dano ao todo, alcance { $reach }
dungeon-card-skill = attack_skill { $skill } = (base { $base } + nível { $level }) × { $accuracy } pelo bônus { $bonus } × { $ranged } pela distância × { $weapons } pelas armas, depois × { $difficulty } pela dificuldade
dungeon-card-adjacent = À distância 1, ela é { $skill }.
dungeon-limit-empty = A outra mão é o limite: vazia, ela conta como { $limit }, contra { $accuracy } de { $weapon }.
dungeon-limit-weapon = A outra mão é o limite: { $other } conta como { $limit }, contra { $accuracy } de { $weapon }.
dungeon-against-defence = contra defesa
dungeon-to-hit = chance de acerto
dungeon-to-hit-adjacent = à distância 1
dungeon-critical = acertos críticos
chance-title = A chance de { $a } acertar { $b }
chance-weapons-note = As armas só diferem na chance ao lado de uma segunda arma, pois a mão vazia conta como precisão 1, ou quando falta força ao lutador. Quem não tem a força indicada fica com a que cada arma exige.
chance-hits = { $a } acerta { $b }
chance-adjacent = { $a } acerta à distância 1
chance-critical = Um acerto de { $a } é crítico
