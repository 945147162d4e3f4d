/** A game with mods, as far as a tape needs one: its guest and its records, with no shapes cooked. */

import { basename, join } from "node:path";
import { demoLook } from "../../fixtures/demo/look/mod.ts";
import { demoGen } from "../../fixtures/demo/mod.ts";
import type { GameFiles } from "../../headless/tape/engine.ts";
import { parseTape } from "../../headless/tape/parse.ts";
import { playTape } from "../../headless/tape/play.ts";
import { bootInQuickJs } from "../../headless/tape/quickjs.ts";
import { bootOptions, type Start, storageFor } from "../../headless/tape/start.ts";
import {
  describe,
  type Game,
  link,
  type ModFiles,
  patch,
  readModFile,
  type Switches,
  switchesOn,
} from "../../modding/mod.ts";
import { recordReader } from "../../schema/record-section.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { distFolder } from "../../tasks/files/build-folders.ts";
import { graphFor } from "../../tasks/graph.ts";
import { findMod } from "../../tasks/mod-folder.ts";
import { modStage } from "../../tasks/mod-stages.ts";
import { fromRoot } from "../../tasks/root.ts";
import { build } from "../../tasks/runner/build.ts";
import { silentReporter } from "../../tasks/runner/progress.ts";
import type { Artifact } from "../../tasks/runner/stage.ts";
import { QUICKJS_WASM } from "../../tasks/tools/quickjs.ts";

export const NET_LOFT = fromRoot("fixtures", "mods", "net-loft");

export const plainDemo = (): Game => ({ gen: demoGen(), look: demoLook });

const wasm = await WebAssembly.compile(await Deno.readFile(QUICKJS_WASM));

export interface TestMod {
  readonly files: ModFiles;
  readonly switches?: Switches;
}

/** `fields` is the source of a declaration but for its name, and `before` what runs first. */
export function written(name: string, fields: string, before = "", maps: ModFiles = {}): TestMod {
  const source = `${before}\nexports.default = { name: "${name}", about: "", ${fields} };`;
  return { files: { "mod.ts": source, ...maps } };
}

/** What `--mod` would find. */
export async function compiled(given: string): Promise<TestMod> {
  const source = findMod(given);
  const stage = modStage(source, join(distFolder, "test-mods", basename(source.path)));
  await build([stage], silentReporter);
  const files = readModFile(await Deno.readTextFile(stage.outputs.file.path), given);
  return { files, switches: source.switches };
}

export async function patched(mods: readonly TestMod[], plain = plainDemo()) {
  const described = await Promise.all(mods.map(async ({ files, switches = {} }) => {
    return { ...await describe(files, "under test", wasm), files, switches };
  }));
  const linked = described.map(({ declaration, files, switches }) => {
    return { name: declaration.name, files, switches: switchesOn(declaration, switches) };
  });
  return { ...patch(plain, described), linked };
}

export async function moddedGame(
  mods: readonly TestMod[],
  plain = plainDemo(),
  guest: Artifact = graphFor(DEMO).plain.guest,
): Promise<GameFiles> {
  await build([guest.stage], silentReporter);
  const { records, linked } = await patched(mods, plain);
  const script = link(await Deno.readTextFile(guest.path), linked);
  return { script, record: recordReader([records]) };
}

/** Boots a game in the sandbox, to be played a few lines of tape at a time. */
export async function bootModded(game: GameFiles, start: Start = {}, storage = storageFor(start)) {
  const guest = await bootInQuickJs(game, bootOptions(start, game.record), storage);
  /** The talk box's lines, as they stood at each of its waits. */
  const said: string[] = [];
  const listening = {
    ...guest,
    frame(buttons: number) {
      const ops = guest.frame(buttons);
      const { mode, waiting } = guest.status();
      const talk = mode !== "field" && waiting ? guest.observation().talk.join(" ") : "";
      if (talk && talk !== said.at(-1)) said.push(talk);
      return ops;
    },
  };
  /** Returns what was said meanwhile. */
  function play(...lines: string[]): string {
    playTape(parseTape(lines.join("\n"), "the test"), listening);
    return said.splice(0).join(" | ");
  }
  return { ...guest, play };
}
