/** Finds what `--mod` names. Nothing of a mod is run here, or read beyond its files' names. */

import { basename, join, resolve } from "node:path";
import { checkModSize, MOD_EXTENSION } from "../modding/limits.ts";
import type { Switches } from "../modding/choice.ts";
import { InputError } from "../schema/input-error.ts";
import { fromRoot } from "./root.ts";

export const SHIPPED_MODS: readonly string[] = ["all-151", "modern-rules", "harbour-hut"];

export interface ModSource {
  /** Its folder, or its packed file. */
  readonly path: string;
  /** A folder's sources, by their paths in it. A packed mod has none. */
  readonly files?: readonly string[];
  readonly switches: Switches;
}

/** A folder, a packed file or a shipped mod's name, and then perhaps `:SWITCH=off,SWITCH=on`. */
export function findMod(given: string): ModSource {
  const [, name, list] = /^(.*?)(?::((?:[\w-]+=\w*,?)+))?$/s.exec(given)!;
  const switches = Object.fromEntries(
    (list?.split(",") ?? []).filter(Boolean).map((setting) => {
      const [key, value] = setting.split("=");
      if (value === "on" || value === "off") return [key, value === "on"];
      throw new InputError(`--mod ${given}: a switch is on or off, as in ${name}:${key}=off.`);
    }),
  );
  // A folder that happens to have a shipped mod's name is written ./NAME.
  const path = SHIPPED_MODS.includes(name) ? fromRoot("mods", name) : resolve(name);
  const info = name === "" ? undefined : statOf(path);
  if (info?.isFile && !/\.(ts|map)$/.test(path)) {
    checkModSize(info.size, name);
    return { path, switches };
  }
  if (!info?.isDirectory) {
    throw new InputError(
      `There is no mod at "${name}". Give a mod's folder, a ${MOD_EXTENSION} file, or one of ` +
        `${SHIPPED_MODS.join(", ")}.`,
    );
  }
  if (!statOf(join(path, "mod.ts"))) {
    throw new InputError(`${name} has no mod.ts. To start a mod, use "mod new".`);
  }
  const files = sourcesIn(path, name);
  checkModSize(files.reduce((sum, file) => sum + Deno.statSync(join(path, file)).size, 0), name);
  return { path, files, switches };
}

/** What its stage and its errors call it, before its own name is known. */
export const titleOf = ({ path }: ModSource): string => basename(path, MOD_EXTENSION);

function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

export const isModSource = (file: string): boolean => /(?<!\.(test|d))\.(ts|map)$/.test(file);

function sourcesIn(folder: string, title: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory, isFile }) => {
    if (name.startsWith(".") || name === "node_modules") return [];
    const shown = `${title}/${name}`;
    if (isDirectory) return sourcesIn(join(folder, name), shown).map((file) => `${name}/${file}`);
    if (!isModSource(name)) return [];
    if (isFile) return [name];
    throw new InputError(`${shown} is a link, which could lead out of the mod. Copy the file in.`);
  }).sort();
}
