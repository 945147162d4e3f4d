/** Regenerates the importer's manifest from a built checkout of pret/pokered or of a translation. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { takeRom } from "../../../importer/intake/mod.ts";
import { gameLabels } from "../../../importer/manifest/game-labels.ts";
import { InputError } from "../../../schema/input-error.ts";
import { GAME_IDS } from "../../../schema/releases.ts";
import { labelChanges } from "./changes.ts";
import { labelTable } from "./labels.ts";
import { nameTable } from "./names.ts";

export const MANIFEST_FOLDER = new URL("../../../importer/manifest/", import.meta.url);

const json = (table: unknown) => `${JSON.stringify(table, null, 2)}\n`;

/** The text of each file of the manifest that a checkout gives, by its name. */
export function manifestFiles(checkout: string): Record<string, string> {
  const bytesOf = (path: string) => {
    try {
      return readFileSync(join(checkout, path));
    } catch {
      throw new InputError(
        `Cannot read ${path} in ${checkout}. Give a checkout of pret/pokered where make has run.`,
      );
    }
  };
  const read = (path: string) => bytesOf(path).toString();
  const built = GAME_IDS.map((game) => ({
    game,
    sym: read(`poke${game}.sym`),
    release: takeRom(new Uint8Array(bytesOf(`poke${game}.gbc`))).version,
  }));
  if (built.every(({ game, release }) => game === release)) {
    const [red, blue] = built;
    return {
      "labels.json": json(labelTable(red.sym, blue.sym)),
      "names.json": json(nameTable(read)),
    };
  }
  return Object.fromEntries(built.map(({ game, release, sym }) => {
    return [`releases/${release}.json`, json(labelChanges(gameLabels(game), sym))];
  }));
}

export function writeManifest(checkout: string): void {
  for (const [name, text] of Object.entries(manifestFiles(checkout))) {
    writeFileSync(new URL(name, MANIFEST_FOLDER), text);
  }
}
