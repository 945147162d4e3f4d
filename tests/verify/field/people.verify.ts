import assert from "node:assert/strict";
import { seededRng } from "../../../guest/base/rng.ts";
import { FieldComparison, SPRITE_BYTES } from "./comparison.ts";

const PASSES = 1500;
/** The cartridge counts people's cells from the corner of its border. */
const BORDER_CELLS = 4;

/** Rooms that fit on the Game Boy's screen, where the cartridge moves everyone. */
const ROOMS = [
  "VIRIDIAN_NICKNAME_HOUSE:3,4",
  "PEWTER_MART:3,4",
  "CELADON_MANSION_1F:3,7",
  "COPYCATS_HOUSE_2F:3,3",
  "CERULEAN_MART:3,4",
  "LAVENDER_CUBONE_HOUSE:3,3",
];

Deno.test("given the same rolls, people walk and turn on the same passes as the cartridge's", () => {
  using both = new FieldComparison({ withPartner: true });
  const { cartridge } = both;
  both.wandering = true;
  let rolls = seededRng(0);
  const [first, last] = ["UpdateNPCSprite", "DoScriptedNPCMovement"].map((at) =>
    cartridge.place(at)
  );
  cartridge.onExecute("Random", () => {
    const [low, high] = cartridge.readBytes(cartridge.register("sp"), 2);
    const caller = low | high << 8;
    if (caller < first.address || caller >= last.address) return;
    const roll = rolls.byte();
    cartridge.setRegister("a", roll);
    cartridge.write("hRandomAdd", roll);
    cartridge.returnNow();
  });

  let steps = 0;
  ROOMS.forEach((room, seed) => {
    rolls = seededRng(seed);
    both.place(room);
    const { rng, world: { area: { people } } } = both.guest.game;
    Object.assign(rng, seededRng(seed));
    for (let pass = 0; pass < PASSES; pass++) {
      both.pass(0);
      both.guest.hold(0, 2);
      const theirs = people.map((_, index) =>
        [
          cartridge.read("wSprite01StateData2MapX", index * SPRITE_BYTES) - BORDER_CELLS,
          cartridge.read("wSprite01StateData2MapY", index * SPRITE_BYTES) - BORDER_CELLS,
          cartridge.read("wSprite01StateData1FacingDirection", index * SPRITE_BYTES) / 4,
        ].join()
      );
      const ours = people.map(({ targetX, targetY, facing }) => [targetX, targetY, facing].join());
      assert.deepEqual(ours, theirs, `${room}, pass ${pass}`);
      steps += people.filter(({ strideTicks }) => strideTicks === 1).length;
    }
  });
  console.log(`${steps} steps in ${ROOMS.length} rooms`);
  assert.ok(steps > 50);
});
