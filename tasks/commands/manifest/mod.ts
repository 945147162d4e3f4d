/** Regenerates the importer's manifest from a built checkout of pokered, pokeyellow or a translation. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { takeRom } from "../../../importer/intake/mod.ts";
import { OUTLINES } from "../../../importer/intake/randomised/mod.ts";
import { baseLabels, labelsWith } from "../../../importer/manifest/game-labels.ts";
import { decodeRom } from "../../../importer/mod.ts";
import { Rom } from "../../../importer/rom.ts";
import { InputError } from "../../../schema/input-error.ts";
import {
  gameOf,
  hasWholeManifest,
  isRandomised,
  releaseOf,
  RELEASES,
} from "../../../schema/releases.ts";
import signatures from "../../../schema/save/signatures.json" with { type: "json" };
import { translationChanges, yellowChanges } from "./changes.ts";
import { labelTable } from "./labels.ts";
import { nameChanges, nameTable } from "./names.ts";
import { outlineOf } from "./randomisable/mod.ts";
import { signatureLines } from "./signatures.ts";

export const MANIFEST_FOLDER = new URL("../../../importer/manifest/", import.meta.url);

/** The text of each file of the manifest that a checkout gives, by its path from that folder. */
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
  const games = existsSync(join(checkout, "pokeyellow.sym")) ? ["yellow"] : ["red", "blue"];
  const built = games.map((game) => {
    const sym = read(`poke${game}.sym`);
    const dump = takeRom(new Uint8Array(bytesOf(`poke${game}.gbc`)));
    if (isRandomised(dump.version)) {
      throw new InputError(`The poke${game}.gbc in ${checkout} has been changed. Run make again.`);
    }
    const [version, rom] = [releaseOf(dump.version), dump.rom];
    const changes = hasWholeManifest(version)
      ? undefined
      : version === "yellow"
      ? { ...yellowChanges(baseLabels(version), sym), names: nameChanges(nameTable(read)) }
      : translationChanges(baseLabels(version), sym);
    return { version, rom, sym, changes, gen: decodeRom(rom, version, changes) };
  });
  const [first, second] = built;
  const tables = {
    ...first.changes
      ? Object.fromEntries(
        built.map(({ version, changes }) => [`releases/${version}.json`, changes]),
      )
      : { "labels.json": labelTable(first.sym, second.sym), "names.json": nameTable(read) },
    "outlines.json": {
      ...OUTLINES,
      ...Object.fromEntries(
        built.filter(({ version }) => version === gameOf(version)).map((
          { version, rom, changes },
        ) => [version, outlineOf(new Rom(rom, labelsWith(version, changes), version))]),
      ),
    },
    "../../schema/save/signatures.json": {
      ...signatures,
      [RELEASES[first.version].saveLayout]: signatureLines(built.map(({ gen }) => gen)),
    },
  };
  return Object.fromEntries(
    Object.entries(tables).map(([path, table]) => [path, `${JSON.stringify(table, null, 2)}\n`]),
  );
}

export function writeManifest(checkout: string): void {
  for (const [name, text] of Object.entries(manifestFiles(checkout))) {
    writeFileSync(new URL(name, MANIFEST_FOLDER), text);
  }
}
