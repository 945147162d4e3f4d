import assert from "node:assert/strict";
import { seededRng } from "../../../guest/base/rng.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { approachesTo } from "./approaches.ts";
import { gen, guestAt } from "./comparison.ts";

const MOST_PRESSES = 500;

/** This gift has no text of its own, and these checks play without its script. */
const SILENT = ["CeladonMansionRoofHouseEeveePokeballText"];

Deno.test("everyone can be spoken to, every sign read, and the player is free afterwards", () => {
  const silent = [];
  let spoken = 0;
  for (const map of gen.maps) {
    const present = map.people.filter(({ toggle }) => toggle?.visible ?? true);
    for (const { cellX, cellY, textId } of [...map.signs, ...present]) {
      const approach = approachesTo(map.name, cellX, cellY).find(({ taken }) => !taken);
      const { kind, label } = map.texts[textId - 1];
      if (!approach || kind === "item") continue;
      const guest = guestAt(approach.place);
      guest.game.field.face(approach.facing);
      guest.play("press A");
      if (guest.status().mode === "text") spoken++;
      else silent.push(label);
      for (let left = MOST_PRESSES; left > 0 && guest.status().mode !== "field"; left--) {
        guest.play("press B");
      }
      assert.equal(guest.status().mode, "field", label);
    }
  }
  console.log(`${spoken} answered`);
  assert.deepEqual(silent, SILENT);
});

Deno.test("mashing buttons on every map never puts the player off it", () => {
  for (const map of gen.maps) {
    const rng = seededRng(map.id);
    const { cellX, cellY } = map.warps[0] ?? { cellX: map.widthBlocks, cellY: map.heightBlocks };
    const guest = guestAt(`${map.name}:${cellX},${cellY}`);
    const { world } = guest.game;
    for (let press = 0; press < 300; press++) {
      guest.hold(rng.byte() < 64 ? BUTTONS.A : PAD[rng.byte() & 3], rng.byte() >> 2);
      assert.ok(world.area.contains(world.player.cellX, world.player.cellY), guest.place);
    }
  }
});
