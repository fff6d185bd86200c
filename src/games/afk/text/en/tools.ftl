measure-casts = Moves used
measure-casts-help = How many moves it uses in a fight.
farm-heading = The moves with which { $name }, at level { $level }, { $goal ->
        [gold] earns the most gold
        [experience] earns the most experience
       *[wins] wins most often
    }. The search compared { $trials } sets from { $moves } moves, and the best were played again on other dice.
farm-pace = An hour is side B over and over, each time with full HP. The pace is ours: a faint costs { $faint } s, a wild pays { $gold } gold a level, and its experience is { $experience } × its level × its base stats' total.
farm-current = { $moves } (now)
farm-goal-experience = Experience/h
farm-goal-gold = Gold/h
farm-goal-wins = Win rate
