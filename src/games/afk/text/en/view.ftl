### PokeAFK in the window.

## The arena, the cards and the log

hp-left = It has { $hp } HP left.
rules-afk = PokeAFK: real-time combat
group-clocks = Clocks
group-conditions = Conditions
group-farm = The farm
afk-gold = Gold: { $gold }
afk-hint = Press 1 to 4 to take over. A second person has 7 to 0.
tab-farm = Farm
tab-farm-help = Whom should I farm?
farm-against = against
farm-against-help = A foe, or the wilds of an area joined by +, as in pidgey:level=5+rattata:level=3*2. This is side B of the arena.
farm-help = Click a row to equip those moves and watch.
farm-moves = Moves
farm-kills = Kills/h
farm-faints = Faints/h
afk-global = Global cooldown
afk-global-help = Any move starts it, on all of its user's moves. Speed shortens it.
afk-equip-help = Click to equip another move.
afk-doll = Doll
afk-doll-help = It takes hits, and blocks conditions and drops.
afk-busy-help = It casts nothing else until this move is done.
afk-stage-help = Stages run from -6 to +6, and last for the fight.
afk-move =
    Accuracy { $accuracy }%, cooldown { $cooldown }.{ $contact ->
        [true] { " " }It needs the next tile.
       *[false] { "" }
    }
afk-float-paralysed = Paralysed!
afk-float-fails = It fails
afk-float-gold = +{ $gold } gold
afk-sum-screen = Screen
afk-wind-up-open = Winds up for a turn.
afk-wind-up-hidden = Is out of reach for a turn first.
afk-does-power = Hits with power { $power }.
afk-does-fixed = Deals { $damage }.
afk-does-hits =
    { $spread ->
        [0] { $least } times.
       *[other] { $least } to { $most } times.
    }
afk-does-crit = Crits often.
afk-does-hit = Never misses.
afk-does-drain = Heals { $share }% of the damage.
afk-does-recoil = Costs { $share }% of the damage.
afk-does-heal = Heals { $share }% of max HP.
afk-does-condition =
    { $condition }{ $chance ->
        [100] { "" }
       *[other] , { $chance }% of the time
    }. { $help }
afk-does-stages =
    { $own ->
        [true] Own { $stat }
       *[false] The foe's { $stat }
    } { $by }{ $odds }.
afk-special-level_damage = Deals its user's level.
afk-special-psywave = Deals up to 1.5 times its user's level.
afk-special-half_hp = Takes half of the foe's HP.
afk-special-knockout = Knocks out a foe of no higher level.
afk-special-counter = Returns double a physical hit of the last turn.
afk-special-explode = Meets half the defence, and its user faints.
afk-special-rampage = Repeats for 3 or 4 turns, then confuses its user.
afk-special-crash = Costs 1 HP if it fails.
afk-special-dream_eater = Needs the foe asleep.
afk-special-dash = Dashes up to the foe from anywhere.
afk-special-pay_day = Earns extra gold.
afk-special-bide = Stores damage for two turns, and returns it doubled.
afk-special-substitute = Spends a quarter of max HP on a doll.
afk-special-rest = Heals fully, and sleeps for two turns.
afk-special-disable = Locks the foe's last move.
afk-special-haze = Everybody's stages are reset.
afk-special-transform = Copies the foe's types, stats, stages and moves.
afk-special-mimic = Becomes the foe's last move.
afk-special-mirror_move = Casts the foe's last move.
afk-special-metronome = Casts any other move, at random.
afk-special-conversion = Takes the foe's types.
afk-special-push = Drives the foe back.
afk-special-teleport = Jumps to a far corner.
afk-special-hop = Hops a tile away.
afk-why-cast =
    { $reason ->
        [heal] The rotation's first rule: heal when below heal_below.
        [open] The second rule: open on a new target with a debuff or a condition.
        [buff] The third rule: keep buffs up.
        [strongest] The last rule: the most expected damage, among the moves that are ready and in reach.
        [copied] Metronome or Mirror Move called it.
        [release] It was begun earlier.
       *[hand] A person cast it.
    }
afk-why-faint = Pay Day gave { $gold } of that.
