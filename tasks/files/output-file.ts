/**
 * The guard on all that a command writes. An output never replaces one of the command's inputs,
 * another of its outputs, or a file of another kind.
 */

import { dirname } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { infoAt, isInside, isSameFile, isStream, realLocation } from "./file-identity.ts";
import { unlessMissing } from "../runner/missing.ts";

/** What an output is, and how to know an earlier one, which may be replaced. */
export interface Kind {
  /** Completes "it is not …". */
  readonly name: string;
  /** Whether it is written from start to end, so that it can go down a pipe. */
  readonly canStream?: boolean;
  /** `head` is the file's first bytes, padded with zeros. */
  recognises(head: Uint8Array, bytes: number): boolean;
}

const HEAD_BYTES = 512;

/** The files that this process was given, by path, each with what it is to the user. */
const inputs = new Map<string, string>();
const outputs = new Map<string, string>();

/** From now on, no output may replace this file. */
export function reserveInput(role: string, path: string): void {
  if (isStream(path)) return;
  inputs.set(path, role);
  for (const output of outputs.keys()) refuseReplacing(output, role, path);
}

/** Guards an output, and keeps others from its path. `updates` is the role of an input it may be. */
export function reserveOutput(role: string, path: string, kind: Kind, updates?: string): void {
  const updated = [...inputs].find(([input, role]) => role === updates && isSameFile(path, input));
  if (updated) inputs.delete(updated[0]);
  // What is wrong with an input is better said by its reader.
  else guardFile(path, kind);
  refuseReserved(path);
  if (!isStream(path)) outputs.set(path, role);
}

/** Throws if replacing the file or folder at `path` would take an input or another output with it. */
export function refuseReserved(path: string): void {
  for (const [reserved, role] of [...inputs, ...outputs]) refuseReplacing(path, role, reserved);
}

/** Throws unless `path` is free, or holds an empty file or an earlier output of this kind. */
export function guardFile(path: string, kind: Kind): void {
  if (kind.canStream && isStream(path)) return;
  if (/[\\/]$/.test(path)) throw cannotWrite(path, "that is a folder's name");
  const place = realLocation(path);
  const info = infoAt(place);
  if (isStream(path) || info?.isFile === false) {
    throw cannotWrite(path, `it is ${info?.isDirectory ? "a folder" : "a device or a pipe"}`);
  }
  for (const [input, role] of inputs) refuseReplacing(path, role, input);
  if (!info) return guardFolder(dirname(place), path);
  if (info.size > 0 && !holds(place, kind)) {
    throw cannotWrite(path, `the file there is not ${kind.name}, so it is left as it is`);
  }
}

/** Throws if a file stands where a folder is, or would have to be made. `named` is for the error. */
export function guardFolder(folder: string, named: string = folder, choice = "file"): void {
  let place = realLocation(folder);
  while (!infoAt(place) && dirname(place) !== place) place = dirname(place);
  if (infoAt(place)?.isFile === false) return;
  throw cannotWrite(named, `${place} is a file, not a folder`, choice);
}

/** Whether the file at `path` is of a kind. One that cannot be read is not. */
export function holds(path: string, kind: Kind): boolean {
  if (!infoAt(path)?.isFile) return false;
  try {
    using file = Deno.openSync(path);
    const head = new Uint8Array(HEAD_BYTES);
    file.readSync(head);
    return kind.recognises(head, file.statSync().size);
  } catch (error) {
    if (error instanceof Deno.errors.PermissionDenied) return false;
    throw error;
  }
}

/** Guards and writes a file, making its folder. A link keeps pointing at it. */
export async function writeOutputFile(path: string, kind: Kind, bytes: Uint8Array): Promise<void> {
  guardFile(path, kind);
  const write = isStream(path)
    ? Deno.writeFile(path, bytes)
    : replaceFile(realLocation(path), (draft) => Deno.writeFile(draft, bytes));
  await write.catch(explainWrite(path));
}

/** Has a draft written, and gives it the name when it is whole. Until then, what was there stays. */
export async function replaceFile(
  path: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = `${path}.${crypto.randomUUID().slice(0, 8)}.part`;
  await Deno.mkdir(dirname(path), { recursive: true });
  try {
    await write(draft);
    await Deno.rename(draft, path);
  } finally {
    await unlessMissing(Deno.remove(draft));
  }
}

/** A place that the system refuses is the user's mistake. Any other error passes as it is. */
export function explainWrite(path: string, choice = "file"): (error: Error) => never {
  return (error) => {
    const [reason, isSystems] = error.message.split(" (os error");
    throw isSystems && !(error instanceof InputError)
      ? cannotWrite(path, reason.toLowerCase(), choice)
      : error;
  };
}

export function cannotWrite(path: string, problem: string, choice = "file"): InputError {
  return new InputError(`Cannot write ${path}: ${problem}. Choose another ${choice}.`);
}

function refuseReplacing(path: string, role: string, reserved: string): void {
  if (isSameFile(path, reserved)) throw cannotWrite(path, `it is also ${role}`, "path");
  if (isInside(reserved, path)) throw cannotWrite(path, `it holds ${role}`, "path");
}
