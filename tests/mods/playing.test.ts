/** The demo with mods, in the sandbox: scripts, rules, and saves that come and go. */

import assert from "node:assert/strict";
import { itemFixture } from "../../fixtures/item-fixture.ts";
import { missingModsNote } from "../../schema/save/mod-notes.ts";
import {
  bootModded,
  compiled,
  moddedGame,
  NET_LOFT,
  plainDemo,
  written,
} from "../support/modded-game.ts";
import { recordsOf, TestGame } from "../support/test-game.ts";

const netLoft = await compiled(NET_LOFT);
const game = await moddedGame([netLoft]);
const plainRecords = recordsOf(plainDemo().gen);

Deno.test("a starter is replaced, and a wrapped script gives another gift", async () => {
  using guest = await bootModded(game, { warp: "KEEPERS_HOUSE_1F:3,5" });
  guest.play("talk Keeper", "if not screen GLOWL", "press A", "read", "end", "choose YES");
  guest.play("choose NO", "expect party GLOWL", "expect item POTION 5");
  guest.play("expect not item POKE_BALL");
});

Deno.test("a later mod wraps an earlier one, down to what a person does by default", async () => {
  const wrapper = (name: string) =>
    written(
      name,
      `texts: { ${name}: "${name}" }, scripts: { WICKHAVEN: { talk: {
        *WickhavenCat(scene, usual) { yield* scene.say("${name}"); yield* usual(); } } } }`,
    );
  using guest = await bootModded(await moddedGame([wrapper("inner"), wrapper("outer")]), {
    warp: "WICKHAVEN:11,8",
  });
  assert.match(guest.play("talk Cat"), /^outer.*\| inner.*\| The cat has heard/);
});

Deno.test("a trigger and a switch each do as they say", async () => {
  const mod = written(
    "tripwire",
    `flags: ["TRIPPED"], switches: { armed: { about: "", on: false, scripts: { CHANDLERY: {
      triggers: [{ row: 3, when: (scene) => !scene.has("TRIPPED"),
        *play(scene) { scene.set("TRIPPED"); } }] } } } }`,
  );
  for (const armed of [false, true]) {
    const files = await moddedGame([{ ...mod, switches: armed ? { armed } : {} }]);
    using guest = await bootModded(files, { warp: "CHANDLERY:2,4" });
    guest.play(
      "expect not event TRIPPED",
      "walk UP 1",
      `expect ${armed ? "" : "not"} event TRIPPED`,
    );
  }
});

Deno.test("a save from a mod's map opens without it, and loses nothing by that", async (t) => {
  using guest = await bootModded(game);
  guest.play("goto NET_LOFT", "talk Mender", "goto NET_LOFT 4 4");
  const inLoft = guest.save();
  assert.equal(inLoft.length, 0x8000);
  assert.equal(missingModsNote(inLoft, ["net-loft"]), undefined);
  assert.match(missingModsNote(inLoft, [])!, /made with the mod net-loft\./);

  const plain = new TestGame(plainRecords, { saved: inLoft });
  await t.step("the plain game has the player at the foot of the stairs, with the gift", () => {
    assert.match(plain.place, /^KEEPERS_HOUSE_2F:(4,1|3,2|2,2)$/);
    plain.play("expect item NUGGET");
  });

  await t.step("with the mod back, the player is in the loft again", async () => {
    using back = await bootModded(game, { saved: plain.game.saves.toBytes() });
    assert.match(back.play("expect at NET_LOFT 4 4", "talk Mender"), /2 visits/);
  });

  await t.step("or wherever they have gone since, with its flags and state", async () => {
    plain.play("goto CHANDLERY");
    const other = await moddedGame([written("other", `flags: ["FIRST"], state: { visits: 9 }`)]);
    using between = await bootModded(other, { saved: plain.game.saves.toBytes() });
    between.play("expect not event FIRST", "walk UP 1");
    using back = await bootModded(game, { saved: between.save() });
    assert.match(back.play("expect at CHANDLERY", "goto NET_LOFT", "talk Mender"), /2 visits/);
    back.play("expect not item NUGGET 2");
  });
});

Deno.test("a save on a block that a mod laid opens on the last that the game has", async () => {
  using guest = await bootModded(game, { warp: "WICKHAVEN:13,12" });
  guest.play("walk DOWN 1", "walk DOWN 1", "expect at WICKHAVEN 13 14");
  assert.equal(new TestGame(plainRecords, { saved: guest.save() }).place, "WICKHAVEN:13,13");
  using back = await bootModded(game, { saved: guest.save() });
  back.play("expect at WICKHAVEN 13 14");
});

Deno.test("modern-rules keeps a TM and forgets an HM's move, unless switched off", async () => {
  const plain = { ...plainDemo(), gen: itemFixture() };
  const spriglet = plain.gen.species.find(({ name }) => name === "SPRIGLET")!;
  spriglet.firstMoves = ["SURF", "FLY", "DIG", "FLASH"];
  plain.gen.texts.HMCantDeleteText = "Not that one.{prompt}";
  const start = { warp: "WICKHAVEN:10,9", party: "SPRIGLET:2", bag: "TM_CUT:1" };
  const teach = ["press START", "choose KITBAG", "press A", "read", "choose TRY", "choose YES"];
  async function teachCut(given: string) {
    using guest = await bootModded(await moddedGame([await compiled(given)], plain), start);
    guest.play(...teach, "choose SPRIGLET", "choose YES", "choose SURF");
    const { party: [{ moves }], bag } = guest.observation();
    return [moves[0] === plain.gen.moves.find(({ name }) => name === "CUT")!.id, bag.length];
  }
  assert.deepEqual(await teachCut("modern-rules"), [true, 1]);
  assert.deepEqual(await teachCut("modern-rules:reusable-tms=off"), [true, 0]);
  assert.deepEqual(await teachCut("modern-rules:forgettable-hms=off"), [false, 1]);
});

Deno.test("the rules of several mods hold in a battle with a mod's creatures", async () => {
  const mods = [{ ...netLoft, switches: { "hard-knocks": true } }, await compiled("modern-rules")];
  using guest = await bootModded(await moddedGame(mods), {
    warp: "GULL_WALK:9,15",
    party: "DEWDAB:2,NIPPER:2",
  });
  guest.play("walk RIGHT 1", "prowl RIGHT", "fight opening", "expect foe MOSSBACK");
  const said = guest.play("fight");
  const gains = [...said.matchAll(/(DEWDAB|NIPPER) earns (\d+)/g)].map(([, , points]) => +points);
  assert.deepEqual(gains, [48, 24], said);
});
