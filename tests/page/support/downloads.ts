/** The page's console downloads, against what the command line builds. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { Label } from "../../../player/catalogue.ts";
import {
  BROWSER_SAVE,
  CONSOLE_IDS,
  type ConsoleId,
  CONSOLES,
} from "../../../player/consoles/table.ts";
import type { Graph } from "../../../tasks/graph.ts";
import { readJson } from "../../../tasks/files/json-file.ts";
import { build } from "../../../tasks/runner/build.ts";
import { whyStale } from "../../../tasks/runner/cache.ts";
import { digest, digestPath } from "../../../tasks/runner/digest.ts";
import { silentReporter } from "../../../tasks/runner/progress.ts";
import type { Artifact } from "../../../tasks/runner/stage.ts";
import { RUNTIMES } from "../../../tasks/commands/site/files.ts";
import type { Tab } from "./tab.ts";

interface Expected {
  /** Each file in the download, beside what the command line builds in its place. */
  readonly files: [Uint8Array, Artifact][];
  /** Where the console keeps its save. */
  readonly savePath: string;
}

const EXPECTED: Record<
  ConsoleId,
  (bytes: Uint8Array, graph: Graph, save?: Uint8Array) => Expected
> = {
  psp(bytes, { cartridge, stages: { psp: { outputs } } }, save) {
    const [files, folder] = [unzipSync(bytes), `PSP/GAME/voxelmon-${cartridge.id}`];
    assert.ok(!(`${folder}/game.sav` in files), "Unpacking would replace the PSP's own save");
    if (save) assert.deepEqual(files[`${folder}/${BROWSER_SAVE}`], save);
    const [eboot, pak] = [files[`${folder}/EBOOT.PBP`], files[`${folder}/game.vxpak`]];
    return { files: [[eboot, outputs.eboot], [pak, outputs.pak]], savePath: `${folder}/game.sav` };
  },
  vita: (bytes, { cartridge, stages }) => ({
    files: [[bytes, stages.vita.outputs.vpk]],
    savePath: `ux0:data/voxelmon/${cartridge.id}/game.sav`,
  }),
};

/** A whole `./run test` builds every runtime first. One with a filter installs no compiler for them. */
export async function builtConsoles(): Promise<ConsoleId[]> {
  const built: ConsoleId[] = [];
  for (const id of CONSOLE_IDS) if (!await whyStale(RUNTIMES[id].stage)) built.push(id);
  return built;
}

/** Presses a console's button, and checks that it gives the command line's very bytes. */
export async function checkDownload(
  tab: Tab,
  graph: Graph,
  id: ConsoleId,
  save?: Uint8Array,
): Promise<void> {
  await build([graph.stages[id]], silentReporter);
  const label = join(graph.stages.gen.outputs.gen.path, "cartridge.json");
  const { title } = await readJson(label) as Label;
  const { bytes } = await tab.download(`Download ${title} for ${CONSOLES[id].name}`);
  const { files, savePath } = EXPECTED[id](bytes, graph, save);
  for (const [made, { path }] of files) {
    assert.equal(await digest(made), await digestPath(path), path);
  }
  assert.ok((await tab.dialogText()).includes(savePath), `The steps should name ${savePath}`);
  await tab.button("Close").click();
}
