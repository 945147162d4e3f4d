/** The guest and the cartridge make the same moves, and must play the same sounds. */

import assert from "node:assert/strict";
import { soundNames } from "../../../cooker/sound.ts";
import { playScript } from "../../../guest/world/script-state.ts";
import { fieldSong } from "../../../guest/world/travel.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { DOWN, type Facing, LEFT, UP } from "../../../schema/records/facing.ts";
import { FIRST_CRY_RANK } from "../../../schema/sound/format.ts";
import { decodeOps } from "../../support/test-game.ts";
import { approachesTo } from "../field/approaches.ts";
import { FieldComparison, gen, guestAt, isLift } from "../field/comparison.ts";

const names = soundNames(gen.sounds);
const all = gen.sounds.banks.flatMap((bank) => bank.sounds);
const rankOf = (sound: number) => all.find(({ name }) => name === names[sound])!.rank;
const LAST_SHARED_EFFECT = rankOf(names.indexOf("SFX_SAVE"));

/** Listens to both games. A request is a rank, and for a song its fade interval as well. */
function listenTo(both: FieldComparison) {
  const { cartridge } = both;
  let theirs: string[] = [];
  cartridge.onExecute("PlaySound.fadeOut", () => {
    theirs.push(`${cartridge.register("b")} after ${cartridge.read("wAudioFadeOutControl")}`);
  });
  // Only effects that get past the driver's ranking count, since the guest sends no others.
  for (const engine of ["Audio1", "Audio3"]) {
    cartridge.onExecute(`${engine}_PlaySound.playSoundCommon`, () => {
      const rank = cartridge.read("wSoundID");
      if (rank >= FIRST_CRY_RANK && rank <= LAST_SHARED_EFFECT) theirs.push(`${rank}`);
    });
  }
  return (place: string, facing: Facing, act: () => void): string[] => {
    both.place(place, facing);
    both.removePeople();
    // The guest starts with the map's song already playing.
    while (cartridge.read("wAudioFadeOutControl") !== 0) both.pass(0);
    both.move(0);
    const from = both.guest.ops.length;
    theirs = [];
    act();
    const ours = both.guest.ops.slice(from).flatMap(decodeOps).flatMap(([op, sound, fade]) => {
      if (op === "music") return `${rankOf(sound)} after ${fade}`;
      return op === "effect" || op === "cry" ? `${rankOf(sound)}` : [];
    });
    assert.deepEqual(ours, theirs, `From ${place}`);
    return ours;
  };
}

Deno.test("each kind of door, stair and pad has the cartridge's effects and change of song", () => {
  using both = new FieldComparison();
  const compare = listenTo(both);
  const kinds = new Set<string>();
  const heard = new Set<string>();
  for (const map of gen.maps.filter((map) => !isLift(map))) {
    for (const { cellX, cellY, map: to } of map.warps) {
      const block = map.blocks[(cellY >> 1) * map.widthBlocks + (cellX >> 1)];
      const kind = `${map.tileset} ${block} ${
        gen.maps.find(({ name }) => name === to)?.music?.name
      }`;
      if (kinds.has(kind) || to.startsWith("UNUSED")) continue;
      const approach = approachesTo(map.name, cellX, cellY).find(({ open }) => open);
      if (!approach) continue;
      kinds.add(kind);
      const step = () => both.move(PAD[approach.facing], true);
      for (const request of compare(approach.place, approach.facing, step)) heard.add(request);
    }
  }
  console.log(`${kinds.size} kinds of warp, ${heard.size} different requests`);
  assert.ok(heard.size > 20);
});

Deno.test("a border, a wall and a ledge sound as on the cartridge", () => {
  using both = new FieldComparison();
  const compare = listenTo(both);
  const pushes = (facing: Facing, count: number) => () => {
    for (let push = 0; push < count; push++) both.move(PAD[facing]);
  };
  assert.equal(compare("ROUTE_1:10,35", DOWN, pushes(DOWN, 1)).length, 1);
  assert.ok(compare("PALLET_TOWN:1,8", LEFT, pushes(LEFT, 40)).length > 3);
  assert.equal(compare("ROUTE_1:10,4", DOWN, pushes(DOWN, 1)).length, 1);
});

Deno.test("each map has the cartridge's song for one who cycles", () => {
  using both = new FieldComparison();
  const { cartridge } = both;
  let asked = 0;
  cartridge.onExecute("PlaySound", () => {
    asked = cartridge.register("a");
    cartridge.returnNow();
  });
  for (const { id, name, music } of gen.maps) {
    const ram = { wCurMap: id, wMapMusicSoundID: music!.id, wWalkBikeSurfState: 1 };
    for (const [label, value] of Object.entries(ram)) cartridge.write(label, value);
    cartridge.write("wChannelSoundIDs", new Uint8Array(8));
    cartridge.call("PlayDefaultMusic", { interrupts: false });
    assert.equal(rankOf(fieldSong(guestAt(`${name}:0,0`).game, "bike")), asked, name);
  }
});

Deno.test("turning a page blips, and closing the box does not", () => {
  using both = new FieldComparison();
  const blips = listenTo(both)("PALLET_TOWN:7,10", UP, () => {
    do {
      for (const [buttons, ticks] of [[BUTTONS.A, 4], [0, 200]]) {
        both.guest.hold(buttons, ticks);
        both.cartridge.run(ticks, buttons);
      }
    } while (both.guest.status().mode === "text");
  });
  assert.equal(blips.length, 1);
});

Deno.test("a text's cry holds the box for as long as on the cartridge", () => {
  using both = new FieldComparison();
  const map = gen.maps.find(({ name }) => name === "SAFFRON_CITY")!;
  const bird = map.people.find(({ textId }) =>
    gen.texts[map.texts[textId - 1].label]?.includes("{cry")
  )!;
  const { cartridge } = both;
  both.place("SAFFRON_CITY:9,30");
  while (cartridge.read("wAudioFadeOutControl") !== 0) both.pass(0);
  // What the title screen's cry left over would make this one a tick longer.
  cartridge.write("wChannelNoteDelayCountersFractionalPart", new Uint8Array(8));
  cartridge.write("hTextID", bird.textId);
  cartridge.jump("DisplayTextID");
  assert.ok(cartridge.runUntil(["PlayCry"]));
  const criedAt = cartridge.frame;
  assert.ok(cartridge.runUntil(["WaitForTextScrollButtonPress"]));

  const { guest } = both;
  playScript(guest.game, guest.game.scene.say(map.texts[bird.textId - 1].label));
  while (!guest.play("wait 1").some(([op]) => op === "cry")) assert.ok(guest.ops.length < 1000);
  let ticks = 0;
  for (; !guest.status().waiting; ticks++) guest.hold(0);
  assert.equal(ticks, cartridge.frame - criedAt);
});
