import assert from "node:assert/strict";
import { playScript } from "../../../guest/world/script-state.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { talkIn } from "../menus/words.ts";
import { type Approach, approachesTo } from "./approaches.ts";
import { FieldComparison, gen, guestAt } from "./comparison.ts";

/** How long the player takes to press on. Less than a blink. */
const READING_TICKS = 8;
const WINDOW_OFF_SCREEN = 0x90;
const OPEN_TICKS = 20;
const TEXT_SPEED_BITS = 0x0f;

/** Every sign and person that only prints a text, and can be stood beside. */
const talks = gen.maps.flatMap((map) =>
  [...map.signs, ...map.people.filter(({ toggle }) => toggle?.visible ?? true)].flatMap((spot) => {
    const talk = map.texts[spot.textId - 1];
    const approach = approachesTo(map.name, spot.cellX, spot.cellY).find(({ taken }) => !taken);
    return talk?.kind === "plain" && approach ? { approach, label: talk.label } : [];
  })
);

/** Presses A in both, and leaves them at the end of the tick that prints the first letter. */
function open(both: FieldComparison, { place, facing }: Approach, letterTicks: number): void {
  both.place(place, facing);
  const { cartridge, guest } = both;
  guest.game.settings.letterTicks = letterTicks;
  cartridge.write("wOptions", cartridge.read("wOptions") & ~TEXT_SPEED_BITS | letterTicks);
  both.move(0);
  assert.ok(cartridge.runUntil(["DisplayTextID"], { buttons: BUTTONS.A, maxFrames: 10 }), place);
  const pressed = cartridge.frame;
  cartridge.runUntil(["PrintText_NoCreatingTextBox"]);
  // The cartridge loses a frame or two more where it has many people to update.
  const late = cartridge.frame - pressed - OPEN_TICKS;
  assert.ok(late >= 0 && late <= 2, `The box at ${place} opens ${late} frames late`);
  cartridge.run(1);
  guest.play("hold A 1", `wait ${OPEN_TICKS}`);
}

function compareText(both: FieldComparison, label: string, hurried: boolean): number {
  const { cartridge, guest } = both;
  let ticks = 0;
  for (let waited = 0; guest.status().mode === "text"; ticks++) {
    const theirs = talkIn(cartridge.readBytes("wTileMap", 360)) ?? [];
    // A line may start with spaces.
    assert.deepEqual(guest.talk.filter(Boolean), theirs, `${label}, tick ${ticks}`);
    waited = guest.status().waiting ? waited + 1 : 0;
    const buttons = (waited === READING_TICKS ? BUTTONS.A : 0) | (hurried ? BUTTONS.B : 0);
    guest.hold(buttons);
    cartridge.run(1, buttons);
  }
  assert.equal(cartridge.read("hWY"), WINDOW_OFF_SCREEN, `${label} is still open on the cartridge`);
  return ticks;
}

Deno.test("the text box has the cartridge's letters on every tick, at each speed", () => {
  using both = new FieldComparison();
  // A spread over the game, and every text with a command that few have.
  const sample = talks.filter(({ label }, index) =>
    index % 6 === 0 || /\{(?!cont|para|sound|cry)/.test(gen.texts[label])
  ).filter(({ label }) => !/\{(sound|cry|script)/.test(gen.texts[label]));
  let ticks = 0;
  sample.forEach(({ approach, label }, index) => {
    open(both, approach, [3, 1, 5, 3][index % 4]);
    ticks += compareText(both, label, index % 4 === 3);
  });
  console.log(`${sample.length} of ${talks.length} plain texts, ${ticks} ticks`);
  assert.ok(sample.length > 50);
});

Deno.test("every text of the cartridge prints to its end", () => {
  const { game } = guestAt("REDS_HOUSE_2F:3,6");
  for (const label of Object.keys(gen.texts)) {
    playScript(game, game.scene.say(label));
    for (let tick = 0; tick < 5000 && game.textBox.isOpen; tick++) {
      game.frame(tick % 2 ? BUTTONS.A : BUTTONS.B);
    }
    assert.equal(game.stack.depth, 1, label);
  }
});
