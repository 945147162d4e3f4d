import type { ZodType } from "zod";
import { InputError } from "../../schema/input-error.ts";
import { unlessMissing } from "../runner/missing.ts";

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

/** What a JSON file holds, if it fits `schema`. If not, the error says where. */
export async function readChecked<T>(path: string, schema: ZodType<T>): Promise<T> {
  const result = schema.safeParse(await readJson(path));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new InputError(`${path}, at ${issue.path.join(".") || "its top"}: ${issue.message}`);
}
