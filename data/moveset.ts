// Chooses a species' few moves out of its level-up learnsets.
import { Dex, type Move, type Species } from "@pkmn/dex";

export interface Learned {
  move: Move;
  level: number;
}

const MOVES_PER_SPECIES = 4;
const MAX_LEVEL = 70;
/** A species with any move has one by this level. */
const FIRST_MOVE_LEVEL = 5;
/** It has a second by this level, if it learns one. */
const SECOND_MOVE_LEVEL = 25;

/** In order of authority. Generation 7 is the last to have every species; 8 and 9 each lack some. */
const GENERATIONS = [7, 8, 9];

/** A move with no level of its own is known from the start up to this power, and waits a level for each point above. */
const STARTING_POWER = 50;

const OWN_TYPE_WEIGHT = 2;
/** Applied once for each chosen move of the same type. */
const REPEATED_TYPE_WEIGHT = 0.75;
/** Applied if a chosen move is learned within `CROWDED_LEVELS`. */
const CROWDED_WEIGHT = 0.7;
const CROWDED_LEVELS = 5;

/** Moves whose listed power misleads for a reason that the dex has no field for. */
const MISLEADING = new Set([
  // They work only in some situation.
  "Belch", "Burn Up", "Dream Eater", "Fake Out", "Focus Punch", "Last Resort", "Snore", "Sucker Punch", "Synchronoise",
  // Their power varies.
  "Echoed Voice", "Eruption", "Fury Cutter", "Ice Ball", "Power Trip", "Rage Fist", "Rollout", "Stored Power", "Water Spout",
  // One uses the target's Attack, and the other cannot knock out.
  "Foul Play", "False Swipe",
]);

/** Whether the move is one prompt hit of its listed power, which is all that a catalogue can say. */
function isPlainHit(move: Move): boolean {
  // It charges for a turn, but Bulbasaur and Ivysaur learn no other special move.
  if (move.name === "Solar Beam") return true;
  const { charge, recharge, futuremove } = move.flags;
  const takesTurns = charge || recharge || futuremove || move.volatileStatus === "partiallytrapped";
  const isGamble = move.accuracy !== true && move.accuracy <= 50;
  return !move.selfdestruct && !move.multihit && !takesTurns && !isGamble && !MISLEADING.has(move.name);
}

/** The levels at which each move is listed, in the order of `GENERATIONS`. */
async function listedLevels(species: Species): Promise<Map<string, number[]>> {
  const { learnset } = await Dex.learnsets.get(species.id);
  if (!learnset) throw new Error(`@pkmn/dex has no learnset for ${species.name}`);
  // A source such as "7L21" means Generation 7, by level-up, at 21.
  const levels = (sources: string[]) =>
    GENERATIONS.flatMap((generation) => sources.filter((source) => source.startsWith(`${generation}L`)))
      .map((source) => Number(source.slice(2)))
      .filter((level) => level <= MAX_LEVEL);
  return new Map(Object.entries(learnset).map(([id, sources]) => [id, levels(sources)]));
}

/** Evolved species list even their strongest moves at the first levels, so those count as no level at all. */
async function learnLevel(species: Species, move: Move): Promise<number> {
  const listed = (await listedLevels(species)).get(move.id)?.find((level) => level > FIRST_MOVE_LEVEL);
  if (listed !== undefined) return listed;
  if (move.basePower <= STARTING_POWER) return 1;
  if (species.prevo) return learnLevel(Dex.species.get(species.prevo), move);
  return Math.min(MAX_LEVEL, move.basePower - STARTING_POWER);
}

function byLevel(a: Learned, b: Learned): number {
  return a.level - b.level || a.move.basePower - b.move.basePower || a.move.num - b.move.num;
}

async function candidates(species: Species): Promise<Learned[]> {
  const damaging = [...(await listedLevels(species))]
    .filter(([, levels]) => levels.length > 0)
    .map(([id]) => Dex.moves.get(id))
    .filter((move) => move.basePower > 0);
  const moves = damaging.filter(isPlainHit);
  // Delcatty's own moves are all left out, so it keeps Skitty's.
  if (damaging.length > 0 && moves.length === 0 && species.prevo) return candidates(Dex.species.get(species.prevo));
  const learned = await Promise.all(moves.map(async (move) => ({ move, level: await learnLevel(species, move) })));
  return learned.sort(byLevel);
}

/** What a move adds to those already chosen. */
function worth({ move, level }: Learned, species: Species, chosen: Learned[]): number {
  const stat = move.category === "Special" ? species.baseStats.spa : species.baseStats.atk;
  const accuracy = move.accuracy === true ? 100 : move.accuracy;
  let value = move.basePower * accuracy * stat;
  if (species.types.includes(move.type)) value *= OWN_TYPE_WEIGHT;
  for (const other of chosen) if (other.move.type === move.type) value *= REPEATED_TYPE_WEIGHT;
  if (chosen.some((other) => Math.abs(other.level - level) <= CROWDED_LEVELS)) value *= CROWDED_WEIGHT;
  return value;
}

/** The species' moves, in the order it learns them. */
export async function moveset(species: Species): Promise<Learned[]> {
  const pool = await candidates(species);
  const [earliest] = pool;
  if (!earliest) return [];
  earliest.level = Math.min(earliest.level, FIRST_MOVE_LEVEL);

  const chosen: Learned[] = [];
  const chooseBest = (fits: (candidate: Learned) => boolean = () => true) => {
    const [best] = pool
      .filter((candidate) => fits(candidate) && !chosen.includes(candidate))
      .sort((a, b) => worth(b, species, chosen) - worth(a, species, chosen));
    if (best) chosen.push(best);
  };

  chooseBest(({ level }) => level <= FIRST_MOVE_LEVEL);
  chooseBest(({ level }) => level <= SECOND_MOVE_LEVEL);
  // Without a special move, a kiter would fight as a melee.
  if (species.baseStats.spa > species.baseStats.atk) chooseBest(({ move }) => move.category === "Special");
  while (chosen.length < Math.min(MOVES_PER_SPECIES, pool.length)) chooseBest();
  return chosen.sort(byLevel);
}
