/** Which files in an output folder a build may replace. Its stamps say which ones builds made. */

import { basename, dirname, join, parse } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { isInside, isSameFile } from "../files/file-identity.ts";
import { cannotWrite, guardFolder, refuseReserved } from "../files/output-file.ts";
import { shownPath } from "../root.ts";
import { cacheFolder, readStamp, type Stamp, stampPath } from "./cache.ts";
import { digestPath, filesUnder } from "./digest.ts";
import { exists, unlessMissing } from "./missing.ts";
import { inOrder, type Stage } from "./stage.ts";

const CURE = "Move it away, or choose another --out.";

/** Throws, before anything is written, if building these would replace what it may not. */
export async function guardOutputs(targets: readonly Stage[]): Promise<void> {
  const stages = inOrder(targets);
  const sources = stages.flatMap((stage) => Object.values(stage.inputs))
    .flatMap(({ stage, path }) => stage ? [] : path);
  for (const stage of stages) {
    for (const { path } of Object.values(stage.outputs)) {
      guardFolder(dirname(path), shownPath(path), "--out");
      refuseReserved(path);
      if (sources.some((source) => isSameFile(source, path) || isInside(source, path))) {
        throw cannotWrite(shownPath(path), "the build also reads it", "--out");
      }
      const problem = await whyNotOurs(stage, path);
      if (problem) {
        throw new InputError(`${shownPath(path)} would be replaced, but ${problem}. ${CURE}`);
      }
    }
  }
}

async function whyNotOurs(stage: Stage, path: string): Promise<string | undefined> {
  // A folder that we may not enter is explained when the build tries to.
  const info = await Deno.lstat(path).catch(() => undefined);
  if (!info) return;
  const stamps = await stampsIn(stage.folder);
  if (!stage.isScripted && stamps.some(({ isScripted }) => isScripted)) {
    const digest = await digestPath(path);
    const ours = stamps.filter(({ isScripted }) => !isScripted);
    if (madeBy(stamps, digest) && !madeBy(ours, digest)) return "a script made it";
  }
  if (await exists(stampPath(stage))) return;
  if (!info.isFile && !info.isDirectory) return "no build made it";
  if (madeBy(stamps, await digestPath(path))) return;
  if (info.isFile) return "no build made it";
  const [file] = await filesUnder(path);
  return file && `holds ${file}, which no build made`;
}

/**
 * Moves aside each output that has changed since a build made it: that may be damage, or the user's
 * work. `drafts` and `next` are what is about to take its place.
 */
export async function setAsideAltered(
  stage: Stage,
  drafts: Readonly<Record<string, string>>,
  next: Stamp,
  note: (text: string) => void,
): Promise<void> {
  const stamps = [next, ...await stampsIn(stage.folder)];
  for (const [name, { path }] of Object.entries(stage.outputs)) {
    const digest = await digestPath(path);
    if (!digest || madeBy(stamps, digest)) continue;
    if ((await Deno.stat(path)).isDirectory) {
      const files = await filesUnder(path);
      if (files.length === 0) continue;
      for (const file of files) {
        if (basename(file).startsWith(".") || await exists(join(drafts[name], file))) continue;
        throw new InputError(
          `${shownPath(path)} would be replaced, but holds ${file}, which no build made. ${CURE}`,
        );
      }
    }
    const kept = join(cacheFolder(stage.folder), "altered", digest.slice(0, 12), basename(path));
    await Deno.mkdir(dirname(kept), { recursive: true });
    if (!await exists(kept)) await Deno.rename(path, kept);
    note(`${shownPath(path)} had been altered, and is kept as ${shownPath(kept)}`);
  }
}

function madeBy(stamps: readonly Stamp[], digest: string | undefined): boolean {
  return stamps.some(({ outputs }) => Object.values(outputs).includes(digest ?? ""));
}

async function stampsIn(folder: string): Promise<Stamp[]> {
  const entries = await unlessMissing(Array.fromAsync(Deno.readDir(cacheFolder(folder)))) ?? [];
  const names = entries.filter(({ name, isFile }) => isFile && name.endsWith(".json"))
    .map(({ name }) => parse(name).name);
  const stamps = [];
  for (const name of names) {
    const stamp = await readStamp({ folder, name });
    if (!stamp) continue;
    // For a stamp that does not say: our stages' code is in one folder, and our cook has its look.
    const isOurs = Object.keys(stamp.sources).some((path) => /tasks[\\/]stages[\\/]/.test(path)) &&
      (name !== "cook" || names.includes("look"));
    stamps.push({ isScripted: !isOurs, ...stamp });
  }
  return stamps;
}
