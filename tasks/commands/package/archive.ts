/** The package: sources and prebuilt stages, laid out and packed as npm's packages are. */

import { dirname, join, relative } from "node:path";
import { create } from "tar";
import config from "../../../deno.json" with { type: "json" };
import { prebuiltFolder, sharedFolder } from "../../files/build-folders.ts";
import { writeJson } from "../../files/json-file.ts";
import type { Kind } from "../../files/output-file.ts";
import { fromRoot, portablePath } from "../../root.ts";
import { stampPath } from "../../runner/cache.ts";
import { filesUnder } from "../../runner/digest.ts";
import { scratchFolder } from "../../files/scratch.ts";
import { licences, LICENCES_FILE } from "../site/licences.ts";
import { runProgram } from "../../tools/program.ts";
import { LAUNCHER, packageContents, PREBUILT_STAGES } from "./contents.ts";

export const ARCHIVE_NAME = `${config.name}-${config.version}.tgz`;

export const ARCHIVE: Kind = {
  name: "a gzip archive",
  recognises: (head) => head[0] === 0x1f && head[1] === 0x8b,
};

/** Packs the checkout, whose `PREBUILT_STAGES` have been built. The same files give the same bytes. */
export async function packArchive(): Promise<Uint8Array> {
  await using scratch = await scratchFolder();
  const cwd = scratch.at("package");
  await layOut(cwd);
  await create({
    ...{ file: scratch.at(ARCHIVE_NAME), cwd, prefix: "package", gzip: { level: 9 } },
    ...{ portable: true, mtime: new Date("2000-01-01") },
    onWriteEntry: (entry) => void (entry.mode = entry.path.endsWith(LAUNCHER) ? 0o755 : 0o644),
  }, await filesUnder(cwd));
  return await Deno.readFile(scratch.at(ARCHIVE_NAME));
}

async function layOut(folder: string): Promise<void> {
  const prebuilt = join(folder, portablePath(prebuiltFolder));
  const { files, imports } = await packageContents();
  for (const file of [...files, "deno.lock"]) await copy(fromRoot(file), join(folder, file));
  for (const stage of PREBUILT_STAGES) {
    for (const path of Object.values(stage.outputs).map(({ path }) => path)) {
      await copy(path, join(prebuilt, relative(sharedFolder, path)));
    }
    await copy(stampPath(stage), stampPath({ ...stage, folder: prebuilt }));
  }
  await Deno.writeTextFile(join(prebuilt, LICENCES_FILE), await licences());

  // Beside a package.json, Deno would look for its libraries in node_modules.
  await writeJson(join(folder, "deno.json"), { ...config, imports, nodeModulesDir: "none" });
  await writeJson(join(folder, "package.json"), {
    ...{ name: config.name, version: config.version, license: "MIT", type: "module" },
    bin: { [config.name]: LAUNCHER },
  });
  // Deno downloads all that a lock file lists, so the libraries that are not used must leave it.
  await runProgram(Deno.execPath(), ["install", "--lockfile-only"], { cwd: folder });
}

/** Not `copyFile`, which would bring along the mode of a read-only checkout. */
async function copy(from: string, to: string): Promise<void> {
  await Deno.mkdir(dirname(to), { recursive: true });
  await Deno.writeFile(to, await Deno.readFile(from));
}
