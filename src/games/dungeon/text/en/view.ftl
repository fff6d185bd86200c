### The dungeon in the window.

## The arena, the cards and the log

rules-dungeon = Remixed Dungeon: to hit
group-skill = The attack skill
group-wiki = The wiki or the source
field-strength = Strength
field-strength-help = Until you set it, its class's, or as much as its gear needs. Each point lacking divides a weapon's accuracy, or the defence skill, by 1.5.
dungeon-limit = The other hand limits its accuracy.
dungeon-crit = Critical
family-kind = kind
kind-hero = Hero
kind-monster = Monster
field-ring = Ring
field-ring-help = The level of its Ring of Accuracy, which is added to its bonus.
field-blessed = Blessed
field-weapon = Weapon
field-stone = Stone
field-stone-help = A Stone of Balance has imbued the main weapon with accuracy. It does nothing for a bow.
field-second = Second
field-second-help = The less accurate hand counts, and an empty one counts as 1. A second weapon adds its damage, except to a shot.
field-wears = Armour
dungeon-base = Base
dungeon-buffs = Buffs
dungeon-ranged = Ranged
dungeon-difficulty = Difficulty
dungeon-reach = Reach
dungeon-defence = Defence
dungeon-factors-help = The factors of its attack skill, at this distance. Its ring and buffs come to a bonus of { $bonus }.
dungeon-chance = Skill { $attack } against { $defence }
dungeon-chance-help = The exact chance that a draw below its attack skill beats one below the foe's defence skill.
dungeon-why-draws = It drew { $own } below its skill of { $attack }, and the foe { $other } below { $defence }.
dungeon-why-damage = It rolled { $rolled }, and armour took { $absorbed }. The target has { $hp } HP left.
tab-chance = To hit
tab-chance-help = How likely is a blow to hit?
chance-skill = Attack skill
chance-adjacent-column = At distance 1
chance-help = These chances are exact. Gold marks what side A has now, and a click gives it another.
