/** A mod that loops, hoards or throws as the player comes home. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { GameData } from "../../../guest/mod.ts";
import type { CookedGame } from "../../../headless/tape/mod.ts";
import { bootOptions } from "../../../headless/tape/start.ts";
import { assertShowsMessage } from "../broken-paks.ts";
import type { TestConsole } from "../test-console.ts";
import type { ReportFolder } from "./check.ts";

/** The level of the party's first tells the mod which to do, so that one build serves for all. */
const WRONGS = {
  loops: { level: 97, code: "for (;;) try { for (;;); } catch {}", says: "ran for too long" },
  hoards: { level: 98, code: "for (;;) hoard.push([{}]);", says: "took too much memory" },
  throws: { level: 99, code: 'throw new Error("oops");', says: "failed: oops" },
};
const TICKS = 60;

/** Writes its folder, and returns that. */
export async function writeRunaway(game: CookedGame, folder: string): Promise<string> {
  const data = new GameData(game);
  const wrongs = Object.values(WRONGS).map(({ level, code }) => `if (level === ${level}) ${code}`);
  const source = `import { mod } from "voxelmon/mod";
    const hoard: unknown[] = [];
    export default mod({
      name: "runaway",
      about: "Goes wrong.",
      scripts: {
        ${data.map(data.newGame().map).name}: {
          enter(scene) {
            const level = scene.progress.party[0]?.level;
            ${wrongs.join("\n")}
          },
        },
      },
    });`;
  await Deno.mkdir(folder, { recursive: true });
  await Deno.writeTextFile(join(folder, "mod.ts"), source);
  return folder;
}

/** `saved` is a game away from home. Had it gone on, leaving would have kept a resume point. */
export async function stopRunaways(
  { game, rung, runAutopilot, runOnModel = runAutopilot }: TestConsole,
  reports: ReportFolder,
  saved: Uint8Array,
): Promise<string> {
  const { map, cellX, cellY } = new GameData(game).newGame();
  const start = bootOptions({ rung, saved, resuming: true }, game.record);
  for (const [name, { level, says }] of Object.entries(WRONGS)) {
    const { fault, written } = await runOnModel({
      options: { ...start, party: [{ species: 1, level }] },
      buttons: Array(TICKS).fill(0),
      marks: [],
      warps: [{ tick: 1, map, cellX, cellY }],
      draws: () => false,
      silent: true,
      leaves: true,
    }, { "game.sav": saved });
    assert.match(fault ?? "no fault", new RegExp(`^The mod runaway ${says}`));
    const changed = Object.keys(written).filter((file) =>
      file.startsWith("game.") && Buffer.compare(written[file], saved) !== 0
    );
    assert.deepEqual(changed, []);
    await reports.keepFrames(`mod-${name}`, [written["fault.rgba"]]);
    assertShowsMessage(written["fault.rgba"]);
  }
  return "one that loops, hoards or throws is named and stopped";
}
