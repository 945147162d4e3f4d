import assert from "node:assert/strict";
import { decodeCharacters } from "../../schema/charmap.ts";
import { MenuTrial } from "../../tasks/tape/menu-trial.ts";

function nicknameAfter(buttons: string): string {
  const trial = new MenuTrial({ party: "NEWT:5" });
  const [creature] = trial.game.progress.party;
  trial.open(trial.game.scene.nickname(creature));
  assert.match(trial.tap(buttons).screen, /A pet name for/);
  return decodeCharacters(creature.nickname);
}

Deno.test("a creature that is given no name keeps its species'", () => {
  assert.deepEqual(["B", "A START", "A A B B START"].map(nicknameAfter), ["NEWT", "NEWT", "NEWT"]);
});

Deno.test("the keys wrap round, and the lowest one changes case", () => {
  assert.equal(nicknameAfter("A LEFT A UP A DOWN DOWN A START"), "Ij");
});

Deno.test("the tenth letter moves the arrow to the end, and no more are taken", () => {
  assert.equal(nicknameAfter(`A ${"A ".repeat(10)}UP A A`), "AAAAAAAAAA");
});
