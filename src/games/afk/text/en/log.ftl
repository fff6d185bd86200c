stage-atk = Atk
stage-def = Def
stage-sp_atk = SpA
stage-sp_def = SpD
stage-speed = Spe
stage-accuracy = Acc
stage-evasion = Eva
stage-special = SpA and SpD
condition-burn = Burn
condition-burn-help = It loses HP each turn, and its Atk is halved.
condition-poison = Poison
condition-poison-help = It loses HP each turn.
condition-toxic = Toxic
condition-toxic-help = It loses more HP each turn.
condition-paralysis = Paralysis
condition-paralysis-help = It is slower, and a cast may be wasted.
condition-freeze = Freeze
condition-freeze-help = It can do nothing. A Fire move thaws it.
condition-sleep = Sleep
condition-sleep-help = It can do nothing.
condition-confusion = Confusion
condition-confusion-help = It may hurt itself instead of acting.
condition-trap = Trap
condition-trap-help = It cannot walk, and loses HP each turn.
condition-seed = Seed
condition-seed-help = Each turn some of its HP goes to its foe.
condition-flinch = Flinch
condition-flinch-help = Its next action is delayed.
condition-disable = Disable
condition-disable-help = Its last move is locked.
condition-reflect = Reflect
condition-reflect-help = It takes half of physical damage.
condition-light_screen = Light Screen
condition-light_screen-help = It takes half of special damage.
condition-mist = Mist
condition-mist-help = Its stats cannot be lowered.
condition-focus = Focus
condition-focus-help = It crits more often.
condition-rage = Rage
condition-rage-help = Each hit that it takes raises its Atk.
condition-recharge = Recharge
condition-recharge-help = It can do nothing for a turn.
afk-refusal-cooling = Cooling
afk-refusal-global_cooldown = Too soon
afk-refusal-too_far = Too far
afk-refusal-disabled = Disabled
afk-refusal-asleep = Asleep
afk-refusal-frozen = Frozen
afk-refusal-flinching = Flinching
afk-refusal-recharging = Recharging
afk-refusal-busy = Busy
afk-refusal-no_target = No target
afk-obstacle-miss = it misses
afk-obstacle-hidden = the foe is underground or in the air
afk-obstacle-immune = the foe is immune
afk-obstacle-doll = the doll blocks it
afk-obstacle-mist = Mist blocks it
afk-obstacle-already = that, or another major condition, is there already
afk-obstacle-limit = the stat can go no further
afk-obstacle-unhurt = its HP is full
afk-obstacle-too_weak = it has too little HP
afk-obstacle-awake = the foe is awake
afk-obstacle-higher_level = the foe has a higher level
afk-obstacle-nothing_to_return = there is no damage to return
afk-obstacle-nothing_to_copy = there is nothing to copy
afk-obstacle-no_last_move = the foe has no last move
afk-obstacle-no_room = there is no way to go
afk-wound-burn = its burn
afk-wound-poison = poison
afk-wound-trap = the trap
afk-wound-seed = the seed
afk-wound-confusion = its confusion
afk-wound-recoil = recoil
afk-wound-crash = a crash
afk-wound-explosion = its explosion
afk-wound-doll = its doll
afk-log-step = { $name } goes to { $tile }
afk-log-cast =
    { $reason ->
        [heal] { $name } casts { $attack }, to heal
        [open] { $name } opens with { $attack }
        [buff] { $name } casts { $attack }, to keep a buff up
        [strongest] { $name } casts { $attack }, its strongest
        [copied] It turns into { $attack }
        [release] { $name } unleashes { $attack }
       *[hand] { $name } casts { $attack }
    }
afk-log-refuse = { $name } cannot cast { $attack }: { $reason }
afk-log-paralysed = { $name } is fully paralysed
afk-log-wind-up =
    { $name } { $hidden ->
        [true] vanishes with
       *[false] prepares
    } { $attack }, for { $seconds } s
afk-log-doll-hit = { $name } hits the doll with { $attack } for { $damage }, which leaves it { $hp }
afk-log-fail = { $attack } fails: { $obstacle }
afk-log-hurt = { $name } loses { $damage } to { $cause } ({ $hp } HP left)
afk-log-heal = { $name } heals { $amount } ({ $hp } HP)
afk-log-stage = { $name }'s { $stat } goes { $by }, to { $stage }
afk-log-gain =
    { $name }: { $condition }{ $seconds ->
        [0] { "" }
       *[other] , for { $seconds } s
    }
afk-log-lose = { $name }: { $condition } ends
afk-log-doll = { $name } sets up a doll of { $hp } HP
afk-log-transform = { $name } transforms into { $foe }
afk-log-mimic = { $name } learns { $attack }
afk-log-conversion = { $name } takes the types of { $foe }
afk-log-coins = { $name } scatters { $gold } gold
afk-log-faint = { $name } faints, for { $gold } gold
afk-log-haze = Every stage is reset
afk-correction-1 = Fixed damage and Counter now ignore immunity, an attack no longer paralyses, burns or freezes a creature of its own type, stages of accuracy and evasion count in halves, and a key pressed a moment early is kept.
