measure-hit_rate = Hit rate
measure-hit_rate-help = The share of its attacks that hit.
