import { readdirSync } from "node:fs";
import { join } from "node:path";
import { saves } from "../reference.ts";

/** Saves made elsewhere: every `.sav` under the folder of `verify --saves`, if one is given. */
export function publicSaves(): [name: string, file: Uint8Array][] {
  const folder = saves;
  if (!folder) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(sav|srm)$/i.test(name)).sort()
    .map((name) => [name, Deno.readFileSync(join(folder, name))]);
}
