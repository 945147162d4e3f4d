import { dirname, isAbsolute, join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../../schema/input-error.ts";
import { readFact } from "./intent/facts.ts";
import { atLine, BLOCKS, type Tape } from "./lines.ts";
import { VERBS } from "./verbs.ts";
import { quoted, Words } from "./words.ts";

export type { Tape };

const LARGEST_TAPE_BYTES = 16 * 2 ** 20;
const MOST_DEPTH = 16;
const MOST_INCLUDES = 10_000;

/** What a tape may still include, however the includes nest, and who is told of each file. */
interface Allowance {
  includes: number;
  characters: number;
  readonly onInclude?: (file: string) => void;
}

const ALLOWED = { includes: MOST_INCLUDES, characters: LARGEST_TAPE_BYTES };

/**
 * Throws an `InputError` that gives the file, the line and a correct example. `includers` are the
 * files that led here.
 */
export function parseTape(
  source: string,
  file: string,
  includers: readonly string[] = [],
  left: Allowance = { ...ALLOWED },
): Tape {
  const open = [{ where: file, lines: [] as Tape[number][] }];
  source.split(/\r\n?|\n/).forEach((line, index) => {
    // `trim` takes a byte order mark for white space.
    const [name, ...rest] = line.split("#")[0].trim().split(/\s+/);
    if (name === "") return;
    const [where, key, { lines }] = [`${file}:${index + 1}`, name.toLowerCase(), open.at(-1)!];
    atLine(where, () => {
      if (Object.hasOwn(VERBS, key)) {
        lines.push({ where, action: readLine(rest, VERBS[key].example, VERBS[key].read) });
      } else if (Object.hasOwn(BLOCKS, key)) {
        if (open.length > MOST_DEPTH) throw new InputError(`Blocks nest over ${MOST_DEPTH} deep.`);
        const fact = readLine(rest, `${key} level 10`, readFact);
        open.push({ where, lines: [] });
        lines.push({ where, action: BLOCKS[key](fact, open.at(-1)!.lines) });
      } else if (key === "end") {
        readLine(rest, "end", () => open.pop());
        if (open.length === 0) throw new InputError("This end has no if or until before it.");
      } else if (key === "include") {
        const path = readLine(rest, "include start.tape", (words) => words.rest("a file"));
        for (const line of include(path, [...includers, file], left)) lines.push(line);
      } else {
        const known = [...Object.keys(VERBS), ...Object.keys(BLOCKS), "end", "include"].join(", ");
        throw new InputError(`${quoted(name)} is not a verb. Use one of: ${known}.`);
      }
    });
  });
  if (open.length > 1) throw new InputError(`${open.at(-1)!.where}: This block has no end.`);
  return open[0].lines;
}

/** Reads a tape in UTF-8, or in what its byte order mark names. */
export function readTape(file: string, onInclude?: Allowance["onInclude"]): Promise<Tape> {
  return Promise.try(() => parseTape(readSource(file), file, [], { ...ALLOWED, onInclude }));
}

function readLine<T>(rest: string[], example: string, read: (words: Words) => T): T {
  try {
    const words = new Words(rest);
    const value = read(words);
    words.end();
    return value;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} For example: ${example}`);
  }
}

/** A path counts from the folder of the tape that gives it. */
function include(path: string, includers: readonly string[], left: Allowance): Tape {
  const file = isAbsolute(path) ? path : join(dirname(includers.at(-1)!), path);
  if (includers.length > MOST_DEPTH || includers.some((one) => resolve(one) === resolve(file))) {
    throw new InputError(`${file} includes itself, or lies over ${MOST_DEPTH} includes deep.`);
  }
  const source = readSource(file);
  left.characters -= source.length;
  if (--left.includes < 0 || left.characters < 0) {
    throw new InputError(
      `In all, the includes come to over ${MOST_INCLUDES} files or 16 MiB. ` +
        "Repeat lines with until, or split the tape into shorter ones.",
    );
  }
  left.onInclude?.(file);
  return parseTape(source, file, includers, left);
}

function readSource(file: string): string {
  const refuse = (problem: string) =>
    new InputError(`${file}: ${problem} A tape is a text file of lines such as "walk UP 3".`);
  try {
    const info = Deno.statSync(file);
    if (info.isDirectory) throw refuse("This is a folder.");
    // Such as /dev/stdin or a shell's `<(…)`, which has its other end.
    const isStream = resolve(file).startsWith("/dev/") && !info.isBlockDevice;
    if (!info.isFile && !isStream) throw refuse("This is a pipe or a device, not a file.");
    // A stream has no size, and may have no end.
    const bytes = readUpTo(
      file,
      Math.min(info.isFile ? info.size : Infinity, LARGEST_TAPE_BYTES + 1),
    );
    if (bytes.length > LARGEST_TAPE_BYTES) throw refuse("This file is over 16 MiB.");
    return legacyHookDecode(bytes, "utf-8");
  } catch (error) {
    const { NotFound, NotADirectory, PermissionDenied } = Deno.errors;
    if (error instanceof NotFound || error instanceof NotADirectory) {
      throw refuse("There is no such file.");
    }
    if (!(error instanceof PermissionDenied)) throw error;
    throw refuse("You are not allowed to read this file.");
  }
}

function readUpTo(path: string, most: number): Uint8Array {
  using file = Deno.openSync(path);
  const bytes = new Uint8Array(most);
  let length = 0;
  for (let count; (count = file.readSync(bytes.subarray(length)));) length += count;
  return bytes.subarray(0, length);
}
