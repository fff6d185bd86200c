// The catalogue of `afk`: the 151 species, each with its default four moves, and the 164 moves.
import type { Species } from "@pkmn/dex";
import { GEN_1, MOVES, type MoveRecord } from "./afk-moves.ts";

const SPECIAL_TYPES = ["fire", "water", "electric", "grass", "ice", "psychic", "dragon"];
/** How much less a move counts that is taught and not learned. */
const TAUGHT = 0.7;
/** Attacks that need luck or a set-up, or that cost the fight. */
const UNRELIABLE = ["explode", "dream_eater", "knockout", "counter"];
/** The moves with no damage that are worth a slot, best first. */
const SUPPORT = [
  "Spore", "Recover", "Soft-Boiled", "Sleep Powder", "Lovely Kiss", "Hypnosis",
  "Amnesia", "Swords Dance", "Thunder Wave", "Glare", "Stun Spore", "Sing", "Confuse Ray",
  "Leech Seed", "Acid Armor", "Barrier", "Screech", "Agility", "Poison Powder", "Supersonic",
  "Smokescreen", "Sand Attack", "Meditate", "Focus Energy", "Harden", "Withdraw", "Leer",
  "Tail Whip", "Growl", "String Shot", "Teleport", "Splash",
];

/** Each move that it or a pre-evolution can have, with 1 if by level and less if taught. */
async function learnable(species: Species): Promise<Map<MoveRecord, number>> {
  const earlier = GEN_1.species.get(species.prevo ?? "");
  const known = earlier.exists && earlier.num <= 151 ? await learnable(earlier) : new Map<MoveRecord, number>();
  for (const [id, sources] of Object.entries((await GEN_1.learnsets.get(species.id)).learnset ?? {})) {
    const move = MOVES.get(id);
    if (move && sources.some((source) => source.startsWith("1"))) {
      const weight = sources.some((source) => source.startsWith("1L")) ? 1 : TAUGHT;
      known.set(move, Math.max(weight, known.get(move) ?? 0));
    }
  }
  return known;
}

function strength(move: MoveRecord, { types, baseStats }: Species): number {
  const stat = SPECIAL_TYPES.includes(move.type) ? baseStats.spa : baseStats.atk;
  const stab = types.some((type) => type.toLowerCase() === move.type) ? 1.5 : 1;
  const hits = move.most_hits ? 3 : (move.hits ?? 1);
  const slowness = move.wind_up || move.condition === "recharge" || move.special === "rampage" ? 2 : 1;
  return ((move.power ?? 0) * hits * (move.accuracy ?? 100) * (stat + 20) * stab) / slowness;
}

function defaultMoves(species: Species, known: Map<MoveRecord, number>): MoveRecord[] {
  let attacks = [...known.keys()].filter((move) => move.power && !UNRELIABLE.includes(move.special ?? ""));
  // With no contact move, a special attacker keeps its distance.
  const ranged = attacks.filter((move) => SPECIAL_TYPES.includes(move.type));
  if (species.baseStats.spa >= 1.25 * species.baseStats.atk && ranged.length >= 2) attacks = ranged;
  const support = SUPPORT.flatMap((name) => [...known.keys()].filter((move) => move.name === name && known.get(move) === 1));
  const chosen: MoveRecord[] = [];
  while (attacks.length > 0 && chosen.length < (support.length > 0 ? 3 : 4)) {
    const merit = (move: MoveRecord): number =>
      strength(move, species) * known.get(move)! * 0.65 ** chosen.filter(({ type }) => type === move.type).length;
    const best = attacks.reduce((a, b) => (merit(b) > merit(a) ? b : a));
    chosen.push(best);
    attacks = attacks.filter((move) => move !== best);
  }
  // Ditto has neither kind.
  const moves = [...chosen, ...support];
  return (moves.length > 0 ? moves : [...known.keys()]).slice(0, 4);
}

/** What it learns by level, as "Quick Attack@7", earliest first. Of two levels for a move, the lower counts. */
async function lessons(species: Species): Promise<string[]> {
  const learnset = Object.entries((await GEN_1.learnsets.get(species.id)).learnset ?? {});
  return learnset
    .map(([id, sources]) => ({
      move: MOVES.get(id),
      level: Math.min(...sources.filter((source) => source.startsWith("1L")).map((source) => Number(source.slice(2)))),
    }))
    .filter(({ move, level }) => move && Number.isFinite(level))
    .toSorted((a, b) => a.level - b.level)
    .map(({ move, level }) => `${move!.name}@${level}`);
}

async function record(species: Species): Promise<object> {
  const known = await learnable(species);
  const { hp, atk, def, spa, spd, spe } = species.baseStats;
  return {
    id: species.num,
    name: species.name.replace(/-F$/, "♀").replace(/-M$/, "♂"),
    types: species.types.map((type) => type.toLowerCase()),
    base_hp: hp, base_atk: atk, base_def: def, base_sp_atk: spa, base_sp_def: spd, base_speed: spe,
    moves: defaultMoves(species, known).map(({ name }) => name),
    learns: [...known.keys()].map(({ name }) => name).toSorted(),
    by_level: await lessons(species),
  };
}

export function lines(rows: object[]): string {
  return `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]`;
}

export async function afkJson(): Promise<string> {
  const listed = GEN_1.species.all().filter(({ num, forme }) => num >= 1 && num <= 151 && !forme);
  const species = await Promise.all(listed.toSorted((a, b) => a.num - b.num).map(record));
  const source = "Generated from Generation 1 of @pkmn/dex (MIT licence). The default moves are ours.";
  const header = `"format":"duelyard-catalogue","version":1,"game":"afk","source":"${source}"`;
  return `{${header},\n"species":${lines(species)},\n"moves":${lines([...MOVES.values()])}}\n`;
}
