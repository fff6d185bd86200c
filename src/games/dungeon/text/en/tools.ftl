measure-hit_rate = Hit rate
measure-hit_rate-help = The share of its attacks that hit.
dungeon-card = { $name }, level { $level }: { $hp } HP, strength { $strength }, defence skill { $defence }, armour { $armour }
dungeon-unarmed = No weapon
dungeon-card-weapon = { $weapon }: { $least } to { $most } damage in all, reach { $reach }
dungeon-card-skill = attack_skill { $skill } = (base { $base } + level { $level }) × { $accuracy } for bonus { $bonus } × { $ranged } ranged × { $weapons } weapons, then × { $difficulty } difficulty
dungeon-card-adjacent = At distance 1 it is { $skill }.
dungeon-limit-empty = The other hand is the limit: empty, it counts as { $limit }, against { $accuracy } for the { $weapon }.
dungeon-limit-weapon = The other hand is the limit: its { $other } counts as { $limit }, against { $accuracy } for the { $weapon }.
dungeon-against-defence = against defence
dungeon-to-hit = chance to hit
dungeon-to-hit-adjacent = at distance 1
dungeon-critical = critical hits
chance-title = The chance that { $a } hits { $b }
chance-weapons-note = Weapons differ in their chance only beside a second weapon, since an empty hand counts as accuracy 1, or for a fighter that lacks their strength. One that is given no strength has what each needs.
chance-hits = { $a } hits { $b }
chance-adjacent = { $a } hits at distance 1
chance-critical = A hit by { $a } is critical
