/** The site as a folder for a plain static host. */

import { join } from "node:path";
import { CATALOGUE_FILE, MANIFEST_ENDING } from "../../../player/catalogue.ts";
import { InputError } from "../../../schema/input-error.ts";
import { sharedStages } from "../../graph.ts";
import {
  explainWrite,
  holds,
  type Kind,
  refuseReserved,
  replaceFile,
} from "../../files/output-file.ts";
import { shownPath } from "../../root.ts";
import { build } from "../../runner/build.ts";
import { digest, digestPath } from "../../runner/digest.ts";
import { unlessMissing } from "../../runner/missing.ts";
import type { Reporter } from "../../runner/progress.ts";
import type { Site } from "./files.ts";

const SERVICE_WORKER = "service-worker.js";

const CATALOGUE_KIND: Kind = {
  name: "a site's catalogue",
  recognises: (head) =>
    /"cartridges":\[\{"id":"demo",.*"recipe":"[0-9a-f]{64}"/.test(new TextDecoder().decode(head)),
};

/** A folder with files of the user's, or a cartridge's, must be neither overwritten nor published. */
export async function checkFolder(folder: string): Promise<void> {
  const names = await unlessMissing(Array.fromAsync(Deno.readDir(folder), ({ name }) => name))
    .catch(explainWrite(shownPath(folder), "--out")) ?? [];
  const foreign = names.find((name) => !name.startsWith("."));
  if (foreign === undefined || holds(join(folder, CATALOGUE_FILE), CATALOGUE_KIND)) return;
  throw new InputError(
    `${shownPath(folder)} holds ${foreign}, and is not an earlier site. Choose an empty --out.`,
  );
}

/** Writes a site, with the service worker that keeps it for use offline. Returns each file's size. */
export async function writeSite(
  site: Site,
  folder: string,
  reporter?: Reporter,
): Promise<Record<string, number>> {
  // The catalogue goes first, so that a folder left half written is still known as ours.
  const files = new Map<string, Uint8Array>();
  for (const name of new Set([CATALOGUE_FILE, ...site.keys()])) {
    files.set(name, await site.get(name)!());
  }
  files.set(SERVICE_WORKER, await serviceWorker(files, reporter));
  await guardFiles(files, folder);
  for (const [name, bytes] of files) {
    await replaceFile(join(folder, name), (draft) => Deno.writeFile(draft, bytes))
      .catch(explainWrite(shownPath(folder), "--out"));
  }
  return Object.fromEntries([...files].map(([name, { length }]) => [name, length]));
}

/** An earlier site's service worker lists its files. Whatever else is there, the user has added. */
async function guardFiles(files: Map<string, Uint8Array>, folder: string): Promise<void> {
  const worker = await unlessMissing(Deno.readTextFile(join(folder, SERVICE_WORKER)));
  const [, listed] = /^const SITE = .*"files":(\[.*?\])/.exec(worker ?? "") ?? [];
  const earlier = [
    CATALOGUE_FILE,
    ...listed ? [SERVICE_WORKER, "index.html", ...JSON.parse(listed)] : [],
  ];
  for (const [name, bytes] of files) {
    const path = join(folder, name);
    refuseReserved(path);
    const there = earlier.includes(name) ? undefined : await digestPath(path);
    if (there === undefined || there === await digest(bytes)) continue;
    throw new InputError(
      `${shownPath(path)} would be replaced, but is not part of the earlier site. ` +
        "Move it away, or choose another --out.",
    );
  }
}

/** It changes whenever any file does, which is how a browser learns of a new version. */
async function serviceWorker(files: Map<string, Uint8Array>, reporter?: Reporter) {
  const { file } = sharedStages.serviceWorker.outputs;
  await build([file.stage], reporter);
  const version = await digest((await Promise.all([...files.values()].map(digest))).join());
  const names = [...files.keys()].map((name) => name === "index.html" ? "./" : name);
  const onDemand = names.filter((name) => name.endsWith(MANIFEST_ENDING));
  const preamble = `const SITE = ${JSON.stringify({ version, files: names, onDemand })};\n`;
  return new TextEncoder().encode(preamble + await Deno.readTextFile(file.path));
}
