// Generation 1's moves, as records of the effects that `afk` knows.
import { Dex, type Move } from "@pkmn/dex";

export const GEN_1 = Dex.forGen(1);

export interface MoveRecord {
  name: string;
  type: string;
  power?: number;
  accuracy?: number;
  pp: number;
  hits?: number;
  most_hits?: number;
  high_crit?: true;
  fixed_damage?: number;
  drain?: number;
  recoil?: number;
  heal?: number;
  condition?: string;
  stat?: string;
  stages?: number;
  chance?: number;
  wind_up?: string;
  special?: string;
}

const CONDITIONS: Record<string, string> = {
  brn: "burn", psn: "poison", tox: "toxic", par: "paralysis", frz: "freeze", slp: "sleep",
  confusion: "confusion", flinch: "flinch", partiallytrapped: "trap", leechseed: "seed",
  reflect: "reflect", lightscreen: "light_screen", mist: "mist", focusenergy: "focus",
  rage: "rage", mustrecharge: "recharge",
};

const STATS: Record<string, string> = {
  atk: "atk", def: "def", spa: "special", spe: "speed", accuracy: "accuracy", evasion: "evasion",
};

/** By the move's id. */
const SPECIALS: Record<string, string> = {
  seismictoss: "level_damage", nightshade: "level_damage", psywave: "psywave", superfang: "half_hp",
  guillotine: "knockout", horndrill: "knockout", fissure: "knockout", counter: "counter", bide: "bide",
  explosion: "explode", selfdestruct: "explode", thrash: "rampage", petaldance: "rampage",
  jumpkick: "crash", highjumpkick: "crash", dreameater: "dream_eater", quickattack: "dash",
  payday: "pay_day", substitute: "substitute", rest: "rest", disable: "disable", haze: "haze",
  transform: "transform", mimic: "mimic", mirrormove: "mirror_move", metronome: "metronome",
  conversion: "conversion", roar: "push", whirlwind: "push", teleport: "teleport", splash: "hop",
};

/** The package gives these a side effect that they gained only in later generations. */
const PLAIN_IN_GEN_1 = ["waterfall", "skyattack", "dizzypunch", "rockslide", "triattack"];

function share(fraction: readonly number[] | null | undefined): number | undefined {
  return fraction ? fraction[0]! / fraction[1]! : undefined;
}

function record(move: Move): MoveRecord {
  const secondary = PLAIN_IN_GEN_1.includes(move.id) ? undefined : move.secondary;
  const effect = secondary ?? move;
  const condition = effect.status ?? effect.volatileStatus ?? move.self?.volatileStatus;
  const [stat, stages] = Object.entries(effect.boosts ?? {})[0] ?? [];
  const [hits, mostHits] = [move.multihit].flat();
  return {
    name: move.name,
    // Bide has no type there.
    type: move.type === "???" ? "normal" : move.type.toLowerCase(),
    // A power of 1 stands for damage that the formula does not give.
    power: move.basePower > 1 ? move.basePower : undefined,
    accuracy: move.accuracy === true ? undefined : move.accuracy,
    pp: move.pp,
    hits,
    most_hits: mostHits,
    high_crit: (move.critRatio ?? 1) > 1 || undefined,
    fixed_damage: typeof move.damage === "number" ? move.damage : undefined,
    drain: share(move.drain),
    recoil: share(move.recoil),
    heal: share(move.heal),
    condition: CONDITIONS[condition ?? ""],
    stat: STATS[stat ?? ""],
    stages,
    chance: secondary?.chance === undefined ? undefined : secondary.chance / 100,
    wind_up: move.flags.charge ? (["dig", "fly"].includes(move.id) ? "hidden" : "open") : undefined,
    special: SPECIALS[move.id],
  };
}

/** By id, in the game's order. Struggle is number 165. */
export const MOVES: Map<string, MoveRecord> = new Map(
  GEN_1.moves
    .all()
    .filter(({ num, gen }) => gen === 1 && num >= 1 && num <= 164)
    .toSorted((a, b) => a.num - b.num)
    .map((move) => [move.id, record(move)]),
);
