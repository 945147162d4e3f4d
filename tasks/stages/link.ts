import {
  type Description,
  link,
  readModFile,
  type Switches,
  switchesOn,
} from "../../modding/mod.ts";
import { readJson } from "../files/json-file.ts";
import type { Job } from "../runner/stage.ts";

/** Its inputs are `guest`, and each mod's `file N` and `description N`. */
export type LinkJob = Job<string, "script", { readonly switches: readonly Switches[] }>;

/** A guest's bundle and mods → the bundle with their code. */
export default async function linkMods({ inputs, outputs, options }: LinkJob): Promise<void> {
  const mods = await Promise.all(options.switches.map(async (chosen, index) => {
    const { declaration } = await readJson(inputs[`description ${index + 1}`]) as Description;
    const { name } = declaration;
    const files = readModFile(await Deno.readTextFile(inputs[`file ${index + 1}`]), name);
    return { name, files, switches: switchesOn(declaration, chosen) };
  }));
  await Deno.writeTextFile(outputs.script, link(await Deno.readTextFile(inputs.guest), mods));
}
