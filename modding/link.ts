/** Joins mods' code to a guest's bundle. */

import { MODS_MARK } from "../schema/mods/linked.ts";
import type { ModFiles } from "./file.ts";

/** `require`, among a mod's own modules. It runs where the mod does. */
const LOADER = `(modules) => () => {
  const loaded = new Map();
  const load = (path) => {
    if (loaded.has(path)) return loaded.get(path).exports;
    const module = { exports: {} };
    loaded.set(path, module);
    modules.get(path)(module, module.exports, (name) => {
      if (name === "voxelmon/mod") return { mod: (declaration) => declaration };
      const parts = path.split("/").slice(0, -1);
      for (const part of name.split("/")) {
        if (part === ".." && parts.length > 0) parts.pop();
        else if (part !== ".") parts.push(part);
      }
      if (name.startsWith(".") && modules.has(parts.join("/"))) return load(parts.join("/"));
      throw new Error(path + " imports " + name + ", but a mod may import only voxelmon/mod " +
        "and the .ts files of its own folder.");
    });
    return module.exports;
  };
  return load("mod.ts").default;
}`;

export const modulesOf = (files: ModFiles): [path: string, code: string][] =>
  Object.entries(files).filter(([path]) => path.endsWith(".ts"));

/**
 * The source of a function that runs a mod's entry, and gives its default export. Each module must
 * be known to parse on its own, or it could close the function that it is put in.
 */
export function loaderOf(files: ModFiles): string {
  const modules = modulesOf(files).map(([path, code]) =>
    `[${JSON.stringify(path)}, function (module, exports, require) {"use strict";\n${code}\n}]`
  );
  return `(${LOADER})(new Map([${modules.join(",\n")}]))`;
}

export interface Linkable {
  readonly name: string;
  readonly switches: readonly string[];
  /** They have been through `describe`. */
  readonly files: ModFiles;
}

export function link(guest: string, mods: readonly Linkable[]): string {
  const linked = mods.map(({ name, switches, files }) =>
    `{ ...${JSON.stringify({ name, switches })}, load: ${loaderOf(files)} }`
  );
  return `${MODS_MARK}${guest}\nvoxelmon.addMods([${linked.join(",\n")}]);\n`;
}
