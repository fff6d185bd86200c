// Writes go.json from Duelyard's export of PvPoke's game master, and PvPoke's Great League ranking.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

type Row = Record<string, unknown>;
interface Species extends Row {
  id: string;
  unreleased?: boolean;
}
interface Export {
  date: string;
  species: Species[];
  moves: Row[];
  cups: Row[];
}
interface Ranked {
  speciesId: string;
  moveset: string[];
}

const GREAT_LEAGUE_CAP = 1500;
/** Nobody can own these, but released species turn into them. */
const BATTLE_FORMS = new Set(["aegislash_blade", "minior_meteor"]);
/** The values that a catalogue need not write out. */
const DEFAULTS: Row = {
  shadow: false, low_stat_product: false, energy: 0, energy_gain: 0, turns: 1,
  self_atk: 0, self_def: 0, foe_atk: 0, foe_def: 0, buff_chance: 1,
};

/** An export also has the game master's other fields, which no rule reads. */
const COLUMNS: Record<string, string> = {
  species: `id name dex types base_atk base_def base_hp shadow fast_moves charged_moves third_moves recommended recommended_cap
    default_ivs tags unreleased level_25_cp evolution_stage level_floor third_move_cost buddy_distance form_change`,
  moves: "id name type power energy energy_gain turns self_atk self_def foe_atk foe_def buff_chance mega",
  cups: "name cp_caps level_cap low_stat_product include exclude",
};

function table(name: string, rows: Row[]): string {
  const columns = COLUMNS[name]?.split(/\s+/);
  const says = ([key, value]: [string, unknown]): boolean =>
    value !== DEFAULTS[key] && !(Array.isArray(value) && value.length === 0);
  const lines = rows.map((row) => JSON.stringify(Object.fromEntries(Object.entries(row).filter(says)), columns));
  return ` "${name}": [\n${lines.join(",\n")}]`;
}

const [exportPath, rankingPath, source, ...rest] = process.argv.slice(2);
if (exportPath === undefined || rankingPath === undefined || source === undefined || rest.length > 0) {
  console.error("usage: tsx go.ts EXPORT.json RANKING.json 'WHERE THEY ARE FROM'");
  process.exit(2);
}
const game: Export = JSON.parse(readFileSync(exportPath, "utf8"));
const ranking: Ranked[] = JSON.parse(readFileSync(rankingPath, "utf8"));
const movesets = new Map(ranking.map((row) => [row.speciesId, row.moveset]));

const species = game.species
  .filter((one) => !one.unreleased || BATTLE_FORMS.has(one.id))
  .map((one) => movesets.has(one.id)
    ? { ...one, recommended: movesets.get(one.id), recommended_cap: GREAT_LEAGUE_CAP }
    : one);
const parts = [
  `{"format": "duelyard-catalogue", "version": 1, "game": "go", "date": ${JSON.stringify(game.date)}`,
  ` "source": ${JSON.stringify(source)}`,
  table("species", species),
  table("moves", game.moves),
  table("cups", game.cups),
];
writeFileSync(fileURLToPath(new URL("go.json", import.meta.url)), `${parts.join(",\n")}}\n`);
