import { InputError } from "../../schema/input-error.ts";
import { unlessMissing } from "../runner/missing.ts";
import { type Action, VERBS } from "./verbs.ts";
import { quoted, Words } from "./words.ts";

/** The lines of a tape that do something. `where` is `file:line`. */
export type Tape = readonly { readonly where: string; readonly action: Action }[];

const LARGEST_TAPE_BYTES = 16 * 2 ** 20;

/** Throws an `InputError` that gives the file, the line and a correct example. */
export function parseTape(source: string, file: string): Tape {
  return source.split(/\r\n?|\n/).flatMap((line, index) => {
    // `trim` takes a byte order mark for white space.
    const [name, ...rest] = line.split("#")[0].trim().split(/\s+/);
    if (name === "") return [];
    const where = `${file}:${index + 1}`;
    const key = name.toLowerCase();
    if (!Object.hasOwn(VERBS, key)) {
      const known = Object.keys(VERBS).join(", ");
      throw new InputError(`${where}: ${quoted(name)} is not a verb. Use one of: ${known}.`);
    }
    const { read, example } = VERBS[key];
    try {
      const words = new Words(rest);
      const action = read(words);
      words.end();
      return { where, action };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${where}: ${error.message} For example: ${example}`);
    }
  });
}

/** Reads a tape in UTF-8, or in the UTF-16 that PowerShell's `>` writes. */
export async function readTape(file: string): Promise<Tape> {
  const refuse = (problem: string) =>
    new InputError(`${file}: ${problem} A tape is a text file of lines such as "walk UP 3".`);
  let bytes: Uint8Array;
  try {
    const info = await unlessMissing(Deno.stat(file));
    if (!info) throw refuse("There is no such file.");
    if (info.isDirectory) throw refuse("This is a folder.");
    if (info.size > LARGEST_TAPE_BYTES) throw refuse("This file is over 16 MiB.");
    bytes = await Deno.readFile(file);
  } catch (error) {
    if (!(error instanceof Deno.errors.PermissionDenied)) throw error;
    throw refuse("You are not allowed to read this file.");
  }
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  return parseTape(new TextDecoder(encoding).decode(bytes), file);
}
