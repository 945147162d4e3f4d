import { join } from "node:path";
import { type Gen, gen as genSchema } from "../../schema/gen/mod.ts";
import { readChecked, readJson } from "./json-file.ts";

/** Writes one `<key>.json` for each key of `gen` into a new folder. */
export async function writeGen(folder: string, gen: Gen): Promise<void> {
  await Deno.mkdir(folder);
  for (const [key, value] of Object.entries(gen)) {
    await Deno.writeTextFile(join(folder, `${key}.json`), `${JSON.stringify(value)}\n`);
  }
}

/** Reads a `gen/` folder, and checks it against the schema. */
export function readGen(folder: string): Promise<Gen> {
  return readEach(folder, readChecked<unknown>);
}

/** The same without the check, which takes most of the time, for one that the importer wrote. */
export function readImportedGen(folder: string): Promise<Gen> {
  return readEach(folder, readJson);
}

async function readEach(folder: string, read: typeof readChecked<unknown>): Promise<Gen> {
  const gen: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(genSchema.shape)) {
    gen[key] = await read(join(folder, `${key}.json`), schema);
  }
  return gen as Gen;
}
