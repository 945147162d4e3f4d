import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../../deno.json" with { type: "json" };
import { InputError } from "../../../schema/input-error.ts";
import { type CartridgeId, regionOf } from "../../../schema/releases.ts";
import { writeJson } from "../../files/json-file.ts";
import { explainWrite, guardFolder } from "../../files/output-file.ts";
import { fromRoot } from "../../root.ts";
import { exists } from "../../runner/missing.ts";

export const TEMPLATES = { any: "mods/templates/any/mod.ts", kanto: "mods/templates/kanto/mod.ts" };

const TYPES = fromRoot("mods", "mod.ts");

/** Writes a mod that works as it is, and what an editor needs to find its types. */
export async function newMod(folder: string, cartridge: CartridgeId): Promise<void> {
  guardFolder(folder, folder, "folder");
  for (const file of ["mod.ts", "deno.json", "tsconfig.json"]) {
    if (!await exists(join(folder, file))) continue;
    throw new InputError(`${folder} has a ${file} already, which is kept. Choose another folder.`);
  }
  const words = basename(resolve(folder)).toLowerCase().match(/[a-z][a-z0-9]*|(?<=.)\d+/g) ?? [];
  const name = words.join("-").replace(/^[^a-z]*/, "").slice(0, 32) || "my-mod";
  const template = fromRoot(TEMPLATES[regionOf(cartridge) === "kanto" ? "kanto" : "any"]);
  const source = (await Deno.readTextFile(template)).replace("my-mod", name);
  await Deno.mkdir(folder, { recursive: true }).catch(explainWrite(folder, "folder"));
  await Deno.writeTextFile(join(folder, "mod.ts"), source).catch(explainWrite(folder, "folder"));
  await writeJson(join(folder, "deno.json"), {
    imports: { "voxelmon/mod": pathToFileURL(TYPES).href, zod: config.imports.zod },
    compilerOptions: { strict: true },
    lock: false,
  });
  await writeJson(join(folder, "tsconfig.json"), {
    compilerOptions: {
      ...{ strict: true, target: "esnext", module: "preserve", noEmit: true },
      ...{ allowImportingTsExtensions: true, paths: { "voxelmon/mod": [TYPES] } },
    },
  });
}
