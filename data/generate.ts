// Writes the data files, or with --verify fails if one differs from what would be written.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afkDamageJson } from "./afk-damage.ts";
import { afkJson } from "./afk.ts";
import { catalogueJson } from "./catalogue.ts";

const FILES: Record<string, () => Promise<string>> = {
  "creatures.json": catalogueJson,
  "afk.json": afkJson,
  "afk-damage.json": afkDamageJson,
};

function writeAtomically(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

const args = process.argv.slice(2);
if (args.some((arg) => arg !== "--verify")) {
  console.error("usage: tsx generate.ts [--verify]");
  process.exit(2);
}

for (const [name, render] of Object.entries(FILES)) {
  const path = fileURLToPath(new URL(name, import.meta.url));
  const text = await render();
  if (!args.includes("--verify")) {
    writeAtomically(path, text);
    console.log(`wrote ${name}`);
  } else if (existsSync(path) && readFileSync(path, "utf8") === text) {
    console.log(`${name} is up to date`);
  } else {
    console.error(`${name} is missing or out of date: run \`npm run generate\``);
    process.exitCode = 1;
  }
}
