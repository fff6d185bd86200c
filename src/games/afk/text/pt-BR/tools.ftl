measure-casts = Golpes usados
measure-casts-help = Quantos golpes usa em uma luta.
