import { join } from "node:path";
import { type Gen, gen as genSchema } from "../schema/gen/mod.ts";
import { InputError } from "../schema/input-error.ts";
import { readJson } from "./json-file.ts";

/** Writes one `<key>.json` for each key of `gen` into a new folder. */
export async function writeGen(folder: string, gen: Gen): Promise<void> {
  await Deno.mkdir(folder);
  for (const [key, value] of Object.entries(gen)) {
    await Deno.writeTextFile(join(folder, `${key}.json`), `${JSON.stringify(value)}\n`);
  }
}

/** Reads a `gen/` folder, and checks it against the schema. */
export async function readGen(folder: string): Promise<Gen> {
  const files: Record<string, unknown> = {};
  for (const key of Object.keys(genSchema.shape)) {
    files[key] = await readJson(join(folder, `${key}.json`));
  }
  const { data, error } = genSchema.safeParse(files);
  if (data) return data;
  const [{ path: [key, ...place], message }] = error.issues;
  throw new InputError(`${join(folder, `${String(key)}.json`)}, at ${place.join(".")}: ${message}`);
}
