/** Regenerates the importer's manifest from a built checkout of pret/pokered. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../schema/input-error.ts";
import { labelTable } from "./labels.ts";
import { nameTable } from "./names.ts";

export const MANIFEST_FOLDER = new URL("../../../importer/manifest/", import.meta.url);

/** The text of each file of the manifest, by its name. */
export function manifestFiles(checkout: string): Record<string, string> {
  const read = (path: string) => {
    try {
      return readFileSync(join(checkout, path), "utf8");
    } catch {
      throw new InputError(
        `Cannot read ${path} in ${checkout}. Give a checkout of pret/pokered where make has run.`,
      );
    }
  };
  const json = (table: unknown) => `${JSON.stringify(table, null, 2)}\n`;
  return {
    "labels.json": json(labelTable(read("pokered.sym"), read("pokeblue.sym"))),
    "names.json": json(nameTable(read)),
  };
}

export function writeManifest(checkout: string): void {
  for (const [name, text] of Object.entries(manifestFiles(checkout))) {
    writeFileSync(new URL(name, MANIFEST_FOLDER), text);
  }
}
