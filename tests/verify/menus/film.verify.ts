/** The opening film makes the cartridge's sounds, at the cartridge's moments. */

import assert from "node:assert/strict";
import { soundNames } from "../../../cooker/sound.ts";
import { labelsOf } from "../../../importer/manifest/mod.ts";
import { Cartridge } from "../../emulators/game-boy/mod.ts";
import { decodeOps, TestGame } from "../../support/test-game.ts";
import { gen, records } from "../field/comparison.ts";
import { isYellow, onlyIn } from "../pack.ts";
import { rom, version } from "../reference.ts";

type Heard = [sound: string, frame: number];

/** The bank of the title's sounds. */
const { sounds } = gen.sounds.banks.find((bank) =>
  bank.sounds.some(({ name }) => name === "SFX_SHOOTING_STAR")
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
  // Yellow's scenes outlast the frames that they ask for, so they are timed by their song.
  const timed = (heard: Heard[]) => gaps(isYellow ? heard.slice(0, -1) : heard);
  assert.deepEqual(timed(ours()), timed(theirs()));
});

/** The scenes of `PlayIntroScene` that begin by clearing the screen. */
const CUTS = [2, 4, 6, 8, 10, 12].map((scene) => `YellowIntroScene${scene}`);

onlyIn("yellow", "Pikachu's film", () => {
  Deno.test("its cuts, and the title, fall on the same ticks of the song as the cartridge's", () => {
    const labels = labelsOf(version);
    using cartridge = new Cartridge(rom, (name) => labels.get(name));
    let ticks = 0;
    cartridge.runUntil(["InitYellowIntroGFXAndMusic"]);
    cartridge.runUntil(["PlayMusic"]);
    cartridge.onExecute("Audio1_UpdateMusic", () => ticks++);
    const theirs = [...CUTS, "YellowIntroScene15", "PrepareTitleScreen"]
      .map((label) => (cartridge.runUntil([label]), ticks));

    const guest = new TestGame(records, { film: true });
    const starts = new Map<string, number>();
    for (let tick = 0; !starts.has("title"); tick++) {
      guest.hold(0);
      const name = guest.status().menu?.name === "title"
        ? "title"
        : guest.game.display.screen.views[0]?.name;
      if (/^(film|title)/.test(name) && !starts.has(name)) starts.set(name, tick);
    }
    const [first, ...rest] = starts.values();
    assert.deepEqual(rest.map((tick) => tick - first), theirs);
  });
});
