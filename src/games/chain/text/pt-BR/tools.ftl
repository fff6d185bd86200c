measure-rounds = Rodadas
measure-rounds-help = Quantas rodadas uma batalha tem.
measure-dolls_per_chain = Bonecos por corrente
measure-dolls_per_chain-help = Quantos bonecos agem em uma de suas correntes.
