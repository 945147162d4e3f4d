import { dirname } from "node:path";
import { InputError } from "../schema/input-error.ts";

/** Writes a file that the user named, making its folder. A place that refuses it is their mistake. */
export async function writeOutputFile(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await Deno.mkdir(dirname(path), { recursive: true });
    await Deno.writeFile(path, bytes);
  } catch (error) {
    const reason = (error as Error).message.replace(/ \(os error.*/s, "");
    throw new InputError(`Cannot write ${path}: ${reason}. Choose another file.`);
  }
}
