### Chain battles in the window.

## The arena, the cards and the log

rules-chain = bate-bate: chain battle
group-questions = The designer's open questions
group-stacks = Buffs and poison
group-board = The board
family-support = support
support-heal = Healer
support-attack_buff = Inciter
support-defence_buff = Guard
effect-damage = Damage
effect-heal = Heal
effect-attack_buff = Attack buff
effect-attack_debuff = Attack debuff
effect-defence_buff = Defence buff
effect-defence_debuff = Defence debuff
effect-poison = Poison
area-contact = the doll in contact
area-own = its own cell
area-adjacent = all adjacent cells
trigger-offensive = to an enemy
trigger-support = to an ally
trigger-activated = when activated
trigger-ally_contact = on an ally's contact
trigger-enemy_contact = on an enemy's contact
trigger-receive_primary = on any move taken
trigger-receive_offensive = when attacked
trigger-receive_support = when supported
trigger-make_primary = after its move
chain-move = { $effect } { $magnitude } on { $area }, { $when }.
chain-attack-help = These change its next primary move that deals damage, which spends them all.
chain-defence-help = These change the next damage that it takes from a move, which spends them all.
chain-poison-help = When activated it loses HP for each point, and then sheds one. No defence lessens that.
chain-link = Round { $round }: side { $side }'s chain, link { $link }
chain-hint = Drag a doll, or click to turn it.
chain-hint-help = A right click turns it back. The numbered lines are the two chains that this round will make, each in its side's colour. The arrows are as the manager will leave them, and a ring marks where it will move a doll.
chain-preview = This round: A takes { $a }, B takes { $b }
chain-clear = Clear
chain-clear-help = Forget the layout, and let the manager place the dolls again.
chain-start = Start the round
chain-why-primary = A primary move, made on contact.
chain-why-trigger = A secondary move, which fires { $when }.
