/** Whenever a game is exported, even within a scene, the file can be played on from. */

import assert from "node:assert/strict";
import { playLines } from "../../../headless/tape/lines.ts";
import { standsFree } from "../../../schema/host.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { isYellow } from "../pack.ts";
import { Playthrough, storyTape } from "../story/kanto.ts";

/** Exports the game at each change of mode, and keeps one file for each state of the story. */
class Exporting extends Playthrough {
  readonly exports = new Map<string, Uint8Array>();
  #state = "";

  override hold(buttons: number, ticks = 1): void {
    for (let left = ticks; left > 0; left--) {
      super.hold(buttons);
      const status = this.status();
      const state = `${status.mapId} ${status.mode} ${standsFree(status)}`;
      if (state === this.#state || !this.game.hasBegun) continue;
      this.#state = state;
      const { progress: { events, stages }, whereabouts } = this.game.saves.moment.get();
      const key =
        `${whereabouts.map} ${events.bytes.toBase64()} ${stages.toBase64()} ${status.mode}`;
      if (!this.exports.has(key)) this.exports.set(key, this.game.saves.toPlayableBytes());
    }
  }
}

async function exportsOf(tape: string): Promise<Uint8Array[]> {
  const playthrough = new Exporting({ title: true });
  playLines(await storyTape(tape), playthrough);
  return [...playthrough.exports.values()];
}

Deno.test("each export on the way to the lab, within Oak's speech too, leads to a starter", async () => {
  const exports = await exportsOf("to-the-lab");
  assert.ok(exports.length >= 5);
  for (const saved of exports) {
    const later = new Playthrough({ saved });
    later.play(
      "read",
      "if not at OAKS_LAB",
      "goto PALLET_TOWN 10 2",
      `goto PALLET_TOWN 10 ${isYellow ? 0 : 1}`,
      "end",
    );
    if (isYellow) later.play("talk Eevee", "choose NO", "expect party PIKACHU");
    else later.play("talk Squirtle", "choose YES", "choose NO", "expect party SQUIRTLE");
  }
});

Deno.test("each export of the whole story leaves the player on open ground, and free", async () => {
  const exports = await exportsOf("whole");
  for (const saved of exports) {
    const later = new Playthrough({ saved });
    const { area, crowd, player: { cellX, cellY } } = later.game.world;
    const isOpen = area.isWalkable(cellX, cellY) || area.has(cellX, cellY, TRAITS.water);
    assert.ok(isOpen && !crowd.at(cellX, cellY) && !area.fallAt(cellX, cellY), later.place);
    later.play("read");
    assert.ok(later.status().waiting, later.place);
  }
  console.log(`${exports.length} exports`);
});
