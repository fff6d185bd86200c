measure-hit_rate = Taxa de acerto
measure-hit_rate-help = A parcela de seus ataques que acertam.
