rules-custom = Your own game, as tables
custom-source-embedded = Built-in: the sample strategy game
group-opening = The opening
rounding-none = None
rounding-nearest = Nearest
rounding-down = Down
rounding-up = Up
field-items = Items
field-items-help = The names of its items, joined by /.
input-amount = The amount that the ability's row gives.
custom-formula-names = It can also read the dealer's stats, such as hp, the target's, such as target.hp, and kind.NAME.

## The card and the arena

custom-shield = +{ $shield } shield
custom-winding-up = winding up
custom-trigger-start = at the start
custom-trigger-every = whenever it can
custom-trigger-hit = on a hit
custom-trigger-hurt = when hurt
custom-trigger-kill = on a kill
custom-trigger-death = on its death
custom-float-lost = Lost
custom-overlay-key = Each arrow points at a unit's target. Click a unit to see its ranges.

## Why a line of the log is as it is

custom-why-effect = The chart gives { $kind } { $effect } against this target.
custom-why-plain = The row's amount is a plain number.
custom-why-cast = It winds up for { $windup }, and recovers for { $recovery }.
custom-why-amount = The status is applied with an amount of { $amount }.
custom-why-lost = A status blocked the cast, or its target fell before it left. Its cost and cooldown are spent.

## The Design tab

sample-name-starter = Two units
sample-help-starter = A guard, a slinger and one attack, to build on.
sample-name-strategy = Strategy
sample-name-autobattler = Auto-battler
sample-name-blank = Blank
sample-help-blank = One soldier, as a game needs somebody to fight.
custom-error-heading = a heading must start with a letter
custom-error-paste-too-wide = These cells are { $width } columns wide, and there are { $room } from the chosen cell on. Copy them with their row of headings, and each goes into its own column.
custom-table-unit = Units
custom-table-ability = Abilities
custom-table-status = Statuses
custom-table-item = Items
custom-table-rule = Rules
custom-table-type = Types
custom-table-help-unit = Who fights.
custom-table-help-ability = What they do.
custom-table-help-status = What lasts on a unit for a time.
custom-table-help-item = What a unit carries.
custom-table-help-rule = What holds for the whole game.
custom-table-help-type = Which damage is good against whom.
custom-table-guide-unit = Click a unit's row to read what it does, to give it an ability, or to send it into the fight. To place whole armies, go to Watch.
custom-table-guide-ability = Click an ability's row to read it as a sentence, and to give it to a unit. The cookbook has ready ones, such as poison and a heal.
custom-table-guide-status = A status changes a unit's stats, or stops it from acting. An ability puts one on its target with apply in the column do, and the status's name in what.
custom-table-guide-item = An item changes its unit's stats for the whole fight, and may bring abilities. Add a column for each stat that it changes.
custom-table-guide-rule = A constant that you change on the right gets a row here. A knob is a number of your own: knob.crit is read as crit by every formula, and has a slider.
custom-table-guide-type = Damage of a kind, which an ability names in what, is multiplied by its effect against each of the target's tags.
custom-add-unit = Unit
custom-add-ability = Ability
custom-add-status = Status
custom-add-item = Item
custom-add-rule = Knob
custom-add-type = Row
custom-new-unit = New unit
custom-new-ability = New ability
custom-new-status = New status
custom-new-item = New item
custom-new-rule = my_number
custom-new-type = magic
custom-new-tag = armoured
custom-add-column = + Column ⏷
custom-add-effect = Add an effect
custom-cookbook = From the cookbook ⏷
custom-rename = Rename
custom-copy = Duplicate
custom-delete-row = Delete the row
custom-delete-column = Delete the column
custom-rename-column = Another name, which every formula follows:
custom-new-stat-hint = Type the name of a new stat, and press Enter
custom-new-tag-hint = Type a tag, and press Enter
custom-column-of-notes = A note or a class of your own, which changes no fight.
custom-grid-help = Click a cell and type. Ctrl+V pastes from a spreadsheet, and a click on a heading renames or deletes its column.
custom-show-fault = Show the cell
custom-last-good-plays = Until the mistake is mended, the last good game plays on.
custom-give-ability = Give it an ability ⏷
custom-of-this-game = One of this game's
custom-give-to = Give it to a unit ⏷
custom-fight-as = Fight as { $side }
custom-fight-as-help = Puts this unit in place of each member of that side.
custom-bearers =
    { $count ->
        [0] No unit has it in its own list.
       *[other] Who has it: { $names }.
    }

## The cookbook's chapters and recipes

custom-recipe-damage = Damage
custom-recipe-lifesteal = Lifesteal
custom-recipe-thorns = Thorns
custom-recipe-execute = Execute
custom-recipe-critical-hit = Critical hit
custom-recipe-dodge = Dodge
custom-recipe-cleave = Cleave
custom-recipe-piercing-shot = Piercing shot
custom-recipe-chain-lightning = Chain lightning
custom-recipe-fireball = Fireball
custom-recipe-harmful-statuses = Harmful statuses
custom-recipe-poison = Poison
custom-recipe-burn = Burn
custom-recipe-slow = Slow
custom-recipe-stun = Stun
custom-recipe-silence = Silence
custom-recipe-armour-shred = Armour shred
custom-recipe-staying-alive = Staying alive
custom-recipe-heal = Heal
custom-recipe-shield = Shield
custom-recipe-cleanse = Cleanse
custom-recipe-taunt = Taunt
custom-recipe-stealth = Stealth
custom-recipe-cheat-death = Cheat death
custom-recipe-growing-stronger = Growing stronger
custom-recipe-mana-on-hit = Mana on hit
custom-recipe-enrage = Enrage
custom-recipe-aura = Aura
custom-recipe-synergy = Synergy
custom-recipe-movement = Movement
custom-recipe-knockback = Knockback
custom-recipe-hook = Hook
custom-recipe-charge = Charge
custom-recipe-blink = Blink
custom-recipe-summons-and-deaths = Summons and deaths
custom-recipe-summon = Summon
custom-recipe-split-on-death = Split on death
custom-recipe-explode-on-death = Explode on death
