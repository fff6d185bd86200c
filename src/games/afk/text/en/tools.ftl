measure-casts = Moves used
measure-casts-help = How many moves it uses in a fight.
