measure-rounds = Rounds
measure-rounds-help = How many rounds a battle has.
measure-dolls_per_chain = Dolls per chain
measure-dolls_per_chain-help = How many dolls act in one of its chains.
