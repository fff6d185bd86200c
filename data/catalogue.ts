// The default catalogue, in the shape of PokeWG's creatures.json.
import { Dex, type Species } from "@pkmn/dex";
import manifest from "./package.json" with { type: "json" };
import { moveset, type Learned } from "./moveset.ts";

interface Attack {
  name: string;
  type: string;
  category: string;
  power: number;
  cooldownMs: number;
  learnLevel: number;
  aoe?: true;
}

interface Creature {
  pokeId: number;
  name: string;
  type1: string;
  type2: string | null;
  baseHp: number;
  baseAtk: number;
  baseDef: number;
  baseSpAtk: number;
  baseSpDef: number;
  baseSpeed: number;
  evolvesFromId?: number;
  attacks: Attack[];
}

const SOURCE =
  `Generated from @pkmn/dex ${manifest.devDependencies["@pkmn/dex"]} (MIT). ` +
  "Movesets and cooldowns are Duelyard's own, not PokeWG's live figures.";

const LAST_OF_GENERATION_3 = 386;
const LATER_SPECIES = ["Riolu", "Lucario"];
const AREA_MOVE_LEVEL = 60;

const PLAYERS_SPELLING: Record<string, string> = {
  "Nidoran-F": "Nidoran♀",
  "Nidoran-M": "Nidoran♂",
  "Farfetch’d": "Farfetch'd",
};

function cooldownMs(power: number): number {
  if (power <= 80) return 15_000;
  if (power < 100) return 20_000;
  if (power <= 120) return 30_000;
  return 50_000;
}

function attack({ move, level }: Learned): Attack {
  return {
    name: move.name,
    type: move.type.toUpperCase(),
    category: move.category.toUpperCase(),
    power: move.basePower,
    cooldownMs: cooldownMs(move.basePower),
    learnLevel: level,
  };
}

async function creature(species: Species): Promise<Creature> {
  const { hp, atk, def, spa, spd, spe } = species.baseStats;
  const previous = Dex.species.get(species.prevo ?? "");
  return {
    pokeId: species.num,
    name: PLAYERS_SPELLING[species.name] ?? species.name,
    type1: species.types[0].toUpperCase(),
    type2: species.types[1]?.toUpperCase() ?? null,
    baseHp: hp,
    baseAtk: atk,
    baseDef: def,
    baseSpAtk: spa,
    baseSpDef: spd,
    baseSpeed: spe,
    ...(isListed(previous) && { evolvesFromId: previous.num }),
    attacks: (await moveset(species)).map(attack),
  };
}

/** PokeWG's own species: a Pikachu with the game's one area move. */
async function ashPikachu(): Promise<Creature> {
  const pikachu = await creature(Dex.species.get("Pikachu"));
  const area = attack({ move: Dex.moves.get("10,000,000 Volt Thunderbolt"), level: AREA_MOVE_LEVEL });
  return { ...pikachu, pokeId: 10025, name: "Ash Pikachu", attacks: [...pikachu.attacks, { ...area, aoe: true }] };
}

function isListed({ num, name, forme }: Species): boolean {
  return !forme && ((num >= 1 && num <= LAST_OF_GENERATION_3) || LATER_SPECIES.includes(name));
}

/** One line for the creature and one for each move, so that a diff shows what changed. */
function creatureJson({ attacks, ...figures }: Creature): string {
  const moves = attacks.map((each) => `\n  ${JSON.stringify(each)}`).join(",");
  return `${JSON.stringify(figures).slice(0, -1)},"attacks":[${moves}]}`;
}

export async function catalogueJson(): Promise<string> {
  const listed = Dex.species.all().filter(isListed).toSorted((a, b) => a.num - b.num);
  const creatures = await Promise.all([...listed.map(creature), ashPikachu()]);
  return `{"source":${JSON.stringify(SOURCE)},"creatures":[\n${creatures.map(creatureJson).join(",\n")}\n]}\n`;
}
