/** With the cartridge's own words and font, no screen of the story is clipped or unreadable. */

import assert from "node:assert/strict";
import { playLines } from "../../../headless/tape/lines.ts";
import { readTape } from "../../../headless/tape/mod.ts";
import { RELEASES } from "../../../schema/releases.ts";
import { fillUp } from "../../screens/screens.ts";
import { runMonkey } from "../../support/monkey.ts";
import { ScreenCheckingGame } from "../../support/screen-faults.ts";
import { cartridgeStory } from "../pack.ts";
import { version } from "../reference.ts";
import { records, TAPES } from "../story/kanto.ts";

Deno.test("the whole story can be read at every size, and so can its end with the widest names", async () => {
  const story = new ScreenCheckingGame(records, { title: true }, cartridgeStory);
  story.mostOfAKind = 60;
  playLines(await readTape(`${TAPES}/${RELEASES[version].game}.tape`), story);
  assert.deepEqual([...story.faults], []);
  const views = ["logo", "action", "evolutionGlow", "team", "credits", "theEnd"];
  assert.deepEqual(views.filter((view) => !story.viewsSeen.has(view)), []);

  const saved = story.game.saves.toBytes().slice();
  const full = new ScreenCheckingGame(records, { saved, warp: "ROUTE_1:10,7" }, cartridgeStory);
  full.mostOfAKind = 60;
  fillUp(full.game);
  runMonkey(full, 1, 20_000, { onFoot: false });
  assert.deepEqual([...full.faults], []);
  console.log([...new Set([...story.viewsSeen, ...full.viewsSeen])].sort().join(" "));
});
