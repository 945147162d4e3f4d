import { InputError } from "../schema/input-error.ts";
import { unlessMissing } from "./runner/missing.ts";

/** What a JSON file holds. */
export async function readJson(path: string): Promise<unknown> {
  const text = await unlessMissing(Deno.readTextFile(path));
  if (text === undefined) throw new InputError(`${path} is missing.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${(error as Error).message}`);
  }
}

/** Writes a value as JSON for a person to read. */
export function writeJson(path: string, value: unknown): Promise<void> {
  return Deno.writeTextFile(path, `${JSON.stringify(value, null, 2)}\n`);
}
