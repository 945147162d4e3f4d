/** The demo has a tape to every screen. Here those have this cartridge's font and language. */

import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { demoPack } from "../../../fixtures/demo/story/mod.ts";
import { BAG_STACKS } from "../../../guest/rules/party/bag.ts";
import { RECORD_SCREENS } from "../../screens/records.ts";
import { DEMO_SCREENS, fillUp } from "../../screens/screens.ts";
import { SERVICE_SCREENS } from "../../screens/services.ts";
import { ScreenCheckingGame } from "../../support/screen-faults.ts";
import { playScript, recordsOf } from "../../support/test-game.ts";
import { language } from "../reference.ts";
import { gen, records as cartridgeRecords } from "../story/kanto.ts";

const demo = demoGen();
const cartridge = { ...demo.cartridge, language };
const records = recordsOf({ ...demo, cartridge, font: gen.font, words: gen.words });

for (
  const [name, screens] of Object.entries({
    ...DEMO_SCREENS,
    ...RECORD_SCREENS,
    ...SERVICE_SCREENS,
  })
) {
  // The demo's words for the Pokédex are too wide in this font. The story shows the cartridge's.
  if (screens.records || screens.views.includes("pokedex")) continue;
  Deno.test(`${name} can be read at every size`, () => {
    const testGame = new ScreenCheckingGame(records, screens.start, demoPack.story);
    fillUp(testGame.game);
    if (screens.script) playScript(testGame.game, screens.script(testGame.game));
    testGame.play(...screens.tape.split(";"));
    assert.deepEqual([...testGame.faults], []);
  });
}

Deno.test("so can what each item does", () => {
  const items = gen.items.filter(({ name, teaches }) => !teaches || /_(CUT|BIDE)$/.test(name));
  for (let first = 0; first < items.length; first += BAG_STACKS) {
    const bag = items.slice(first, first + BAG_STACKS).map(({ name }) => `${name}:1`).join();
    const testGame = new ScreenCheckingGame(cartridgeRecords, {
      bag,
      party: "MEW:5",
      selectItem: true,
    });
    testGame.play("press START", "choose ITEM", ...Array(BAG_STACKS).fill("press DOWN"));
    assert.deepEqual([...testGame.faults], []);
  }
});
