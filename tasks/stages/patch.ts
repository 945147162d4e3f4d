import { type Description, patch, type Switches } from "../../modding/mod.ts";
import type { Look } from "../../schema/look/mod.ts";
import { readImportedGen, writeGen } from "../files/gen-folder.ts";
import { readJson, writeJson } from "../files/json-file.ts";
import type { Job } from "../runner/stage.ts";

/** Its other inputs are each mod's `description N`, from 1. */
export type PatchJob = Job<
  string,
  "gen" | "look" | "shapes" | "records" | "clashes",
  { readonly switches: readonly Switches[] }
>;

/** Gen JSON, a look and mods → the game as they have changed it. */
export default async function patchGame({ inputs, outputs, options }: PatchJob): Promise<void> {
  const plain = {
    gen: await readImportedGen(inputs.gen),
    look: await readJson(inputs.look) as Look,
  };
  const mods = await Promise.all(options.switches.map(async (switches, index) => {
    return { ...await readJson(inputs[`description ${index + 1}`]) as Description, switches };
  }));
  const { gen, look, shapes, records, clashes } = patch(plain, mods);
  await writeGen(outputs.gen, gen);
  await writeGen(outputs.shapes, shapes);
  await writeJson(outputs.look, look);
  await writeJson(outputs.clashes, clashes);
  await Deno.writeFile(outputs.records, records.bytes);
}
