/** The opening film makes the cartridge's sounds, at the cartridge's moments. */

import assert from "node:assert/strict";
import { soundNames } from "../../../cooker/sound.ts";
import { labelsOf } from "../../../importer/manifest/mod.ts";
import { Cartridge } from "../../emulators/game-boy/mod.ts";
import { decodeOps, TestGame } from "../../support/test-game.ts";
import { gen, records } from "../field/comparison.ts";
import { rom, version } from "../reference.ts";

type Heard = [sound: string, frame: number];

/** The bank of the title's sounds. */
const { sounds } = gen.sounds.banks.find((bank) =>
  bank.sounds.some(({ name }) => name === "MUSIC_INTRO_BATTLE")
)!;

/** Each sound, and at last the title, with the frames that were asked to pass before it. */
function theirs(): Heard[] {
  const labels = labelsOf(version);
  using cartridge = new Cartridge(rom, (name) => labels.get(name));
  const heard: Heard[] = [];
  let frames = 0;
  cartridge.runUntil(["PlayIntro"], { maxFrames: 600 });
  cartridge.onExecute("DelayFrame", () => frames++);
  cartridge.onExecute("PlaySound", () => {
    heard.push([sounds.find(({ rank }) => rank === cartridge.register("a"))!.name, frames]);
  });
  cartridge.runUntil(["PrepareTitleScreen"], { maxFrames: 2000 });
  return [...heard, ["title", frames]];
}

function ours(): Heard[] {
  const [guest, names] = [new TestGame(records, { film: true }), soundNames(gen.sounds)];
  while (guest.status().menu?.name !== "title") guest.hold(0);
  const heard = guest.ops.slice(0, -1).flatMap((ops, tick) =>
    decodeOps(ops).filter(([op]) => ["music", "effect", "cry"].includes(op))
      .map(([, sound]): Heard => [names[sound], tick])
  );
  return [...heard, ["title", guest.ops.length - 1]];
}

const gaps = (heard: Heard[]) =>
  heard.map(([sound, at], n) => [sound, at - (heard[n - 1]?.[1] ?? 0)]);

Deno.test("the film's sounds come in the cartridge's order, as many frames apart", () => {
  assert.deepEqual(gaps(ours()), gaps(theirs()));
});
