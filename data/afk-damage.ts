// Damage ranges from Smogon's calculator, for the tests of `afk` to agree with.
import { Move, Pokemon, calculate } from "@smogon/calc";
import { lines } from "./afk.ts";

const PAIRS: [string, string][] = [
  ["Charizard", "Venusaur"], ["Machamp", "Snorlax"], ["Starmie", "Golem"], ["Jolteon", "Gyarados"],
  ["Tauros", "Chansey"], ["Caterpie", "Cloyster"], ["Alakazam", "Gengar"], ["Rhydon", "Moltres"],
];
const MOVES = [
  "Flamethrower", "Body Slam", "Surf", "Thunderbolt", "Earthquake", "Psychic", "Ice Beam",
  "Leech Life", "Lick", "Explosion",
];

/** Level 50, with the best DVs and no stat experience. */
function fighter(name: string): Pokemon {
  return new Pokemon(1, name, { level: 50, evs: { hp: 0, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 } });
}

export async function afkDamageJson(): Promise<string> {
  const cases = PAIRS.flatMap(([attacker, defender]) =>
    MOVES.map((move) => {
      const range = calculate(1, fighter(attacker), fighter(defender), new Move(1, move)).range();
      return { attacker, defender, move, range, max_hp: fighter(defender).maxHP() };
    }),
  );
  return `{"source":"@smogon/calc (MIT licence), Generation 1","cases":${lines(cases)}}\n`;
}
