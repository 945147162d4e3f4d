/** EmulatorJS's WebAssembly build of PPSSPP: fetching it, and unpacking it. */

import { join } from "node:path";
import type { SevenZipModuleFactory } from "7z-wasm";
import { unzipSync } from "fflate";
import { exists } from "../../../tasks/runner/missing.ts";
import { lock } from "../../../tasks/runner/lock.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { runProgram } from "../../../tasks/tools/program.ts";
import { toolsFolder } from "../../../tasks/tools/tool.ts";
import type { Folder } from "../../console/test-console.ts";

const PACKAGE = "@emulatorjs/core-ppsspp";
const VERSION = "4.2.3";
const INTEGRITY =
  "sha512-jSCvK+74PYFwpqbEWzAkuDalK1TQXYogVXUxs24wn0SJcMhykQuziNggn4QQgM7+4wy60Jkh0Xb00PM9fLlWvA==";

export const WEB_CORE_NAME = `${PACKAGE} ${VERSION}`;

export interface WebCore {
  readonly script: Uint8Array;
  readonly wasm: Uint8Array;
  /** PPSSPP's own data, by path. */
  readonly assets: Folder;
}

const SCRIPT = "ppsspp_libretro.js";
const WASM = "ppsspp_libretro.wasm";
const ASSETS = "ppsspp-assets.zip";

/** Reads the core from the tools folder, installing it first if need be. */
export async function provideWebCore(): Promise<WebCore> {
  const home = toolsFolder(`ppsspp-${VERSION}`);
  if (!await exists(home)) await install(home);
  const read = (name: string) => Deno.readFile(join(home, name));
  const assets = unzipSync(await read(ASSETS), {
    // Folders, and what only PPSSPP's own menus and the system fonts need.
    filter: ({ name }) => !/\/$|^(lang|debugger|shaders|flash0)\/|\.wav$/.test(name),
  });
  return { script: await read(SCRIPT), wasm: await read(WASM), assets };
}

async function install(home: string): Promise<void> {
  using _turn = await lock(toolsFolder("lock"));
  if (await exists(home)) return;
  console.error(`Installing ${WEB_CORE_NAME} into ${toolsFolder()}`);
  await using scratch = await scratchFolder(toolsFolder());
  const from = await download(scratch.path);

  // The package's types describe an ES module, and Deno reads them as CommonJS.
  const startSevenZip = (await import("7z-wasm")).default as unknown as SevenZipModuleFactory;
  const sevenZip = await startSevenZip({ print: () => {} });
  sevenZip.FS.writeFile("core.7z", await Deno.readFile(join(from, "ppsspp-thread-wasm.data")));
  sevenZip.callMain(["x", "core.7z"]);

  await Deno.mkdir(scratch.at("core"));
  for (const name of [SCRIPT, WASM]) {
    await Deno.writeFile(scratch.at("core", name), sevenZip.FS.readFile(name));
  }
  await Deno.copyFile(join(from, ASSETS), scratch.at("core", ASSETS));
  await Deno.rename(scratch.at("core"), home);
}

/**
 * Has Deno fetch the package and check its hash. The lock file lists none of its dependencies, the
 * 190 packages of EmulatorJS's player, so only its own tarball comes.
 */
async function download(folder: string): Promise<string> {
  const specifier = `npm:${PACKAGE}@${VERSION}`;
  const files = {
    "deno.json": { imports: { core: specifier }, nodeModulesDir: "auto" },
    "deno.lock": {
      version: "5",
      specifiers: { [specifier]: VERSION },
      npm: { [`${PACKAGE}@${VERSION}`]: { integrity: INTEGRITY } },
      workspace: { dependencies: [specifier] },
    },
  };
  for (const [name, content] of Object.entries(files)) {
    await Deno.writeTextFile(join(folder, name), JSON.stringify(content));
  }
  await runProgram(Deno.execPath(), ["install", "--frozen"], { cwd: folder });
  return join(folder, "node_modules", PACKAGE);
}
