import { join } from "node:path";
import { type Gen, gen as genSchema } from "../../schema/gen/mod.ts";
import { readChecked } from "./json-file.ts";

/** Writes one `<key>.json` for each key of `gen` into a new folder. */
export async function writeGen(folder: string, gen: Gen): Promise<void> {
  await Deno.mkdir(folder);
  for (const [key, value] of Object.entries(gen)) {
    await Deno.writeTextFile(join(folder, `${key}.json`), `${JSON.stringify(value)}\n`);
  }
}

/** Reads a `gen/` folder, and checks it against the schema. */
export async function readGen(folder: string): Promise<Gen> {
  const gen: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(genSchema.shape)) {
    gen[key] = await readChecked<unknown>(join(folder, `${key}.json`), schema);
  }
  return gen as Gen;
}
