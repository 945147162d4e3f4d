import assert from "node:assert/strict";
import { GOLDEN_TAPES } from "../../../fixtures/tapes/mod.ts";
import { cartridgeStory } from "../../../guest/story/mod.ts";
import { fromRoot } from "../../root.ts";
import { readTape } from "../../tape/mod.ts";
import { Trial } from "../../tape/trial.ts";
import { records } from "../field/twins.ts";
import { version } from "../reference.ts";
import { assertWalks, carryBack, carryOver, continueHere, freeWays } from "./crossing.ts";
import { cartridgeFacts, type Facts, guestFacts } from "./facts.ts";
import { Handheld } from "./handheld.ts";

/** Long enough for a map's script to have looked around. */
const SETTLING_TICKS = 8;

/** Saves at each mark or, when it falls in a scene or a battle, as soon after as START works. */
class SavingTrial extends Trial {
  readonly saves: { name: string; save: Uint8Array; facts: Facts }[] = [];
  #marked: string | undefined;

  override mark(name: string): void {
    super.mark(name);
    this.#marked = name;
    this.#saveIfFree();
  }

  override hold(buttons: number, ticks = 1): void {
    for (let left = ticks; left > 0; left--) {
      super.hold(buttons);
      if (this.#marked) this.#saveIfFree();
    }
  }

  #saveIfFree(): void {
    const { game } = this;
    if (game.stack.top !== game.field || !game.field.waiting) return;
    this.saves.push({ name: this.#marked!, save: game.saves.toBytes(), facts: guestFacts(game) });
    this.#marked = undefined;
  }
}

function check(save: Uint8Array, facts: Facts, handheld: Handheld): void {
  const { game } = new Trial(records, { saved: save });
  assert.deepEqual(guestFacts(game), facts);
  carryOver(game, handheld);

  // Both now run the map's script from the saved flags, and must make the same of them.
  const here = continueHere(save);
  here.hold(0, SETTLING_TICKS);
  if (here.status().mode !== "field") return;
  handheld.cartridge.run(SETTLING_TICKS);
  const [ours, theirs] = [guestFacts(here.game), cartridgeFacts(handheld.cartridge)];
  assert.deepEqual({ ...theirs, playSeconds: 0 }, { ...ours, playSeconds: 0 });
  const [way] = freeWays(here.game, here.game.world.player.cellX, here.game.world.player.cellY);
  if (way !== undefined) assertWalks(handheld, way);
  carryBack(handheld);
}

Deno.test("a save at each mark of each tape continues on the cartridge", async (t) => {
  using handheld = new Handheld();
  for (const { file, start } of GOLDEN_TAPES[version]) {
    const trial = new SavingTrial(records, start, cartridgeStory);
    for (const { action } of await readTape(fromRoot("fixtures", "tapes", file))) action(trial);
    for (const { name, save, facts } of trial.saves) {
      await t.step(`${file}, ${name}`, () => check(save, facts, handheld));
    }
  }
});
