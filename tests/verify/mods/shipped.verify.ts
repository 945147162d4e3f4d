/** The mods that ship, on the cartridge. */

import assert from "node:assert/strict";
import { lookOf } from "../../../games/mod.ts";
import { readTape, runTape, type Start } from "../../../headless/tape/mod.ts";
import { fromRoot } from "../../../tasks/root.ts";
import {
  bootModded,
  compiled,
  moddedGame,
  patched,
  type TestMod,
  written,
} from "../../support/modded-game.ts";
import { onlyIn } from "../pack.ts";
import { graph, language, version } from "../reference.ts";
import { GameBoy } from "../save/game-boy.ts";
import { assertWalks } from "../save/transfer.ts";
import { gen, Playthrough, TAPES } from "../story/kanto.ts";
import { unobtainable } from "./ways.ts";
import { LEFT } from "../../../schema/records/facing.ts";

const plain = { gen, look: lookOf(version) };
const gameWith = (...mods: TestMod[]) => moddedGame(mods, plain, graph.plain.guest);

async function playOwnTape(given: string, start: Start) {
  const tape = await readTape(`${TAPES}/mods/${given.split(":")[0]}.tape`);
  return await runTape(await gameWith(await compiled(given)), tape, start);
}

Deno.test("harbour-hut has its gift, and a save in the hut goes by way of the cartridge", async () => {
  await playOwnTape("harbour-hut", { warp: "PALLET_TOWN:12,16" });
  const game = await gameWith(await compiled("harbour-hut"));
  using guest = await bootModded(game, { warp: "PALLET_TOWN:12,16", party: "PIDGEY:5" });
  guest.play("goto HARBOUR_HUT", "talk HutSailor");
  assert.equal(new Playthrough({ saved: guest.save() }).place, "PALLET_TOWN:15,16");

  using gameBoy = new GameBoy();
  gameBoy.continueFrom(guest.save());
  assert.equal(gameBoy.cartridge.read("wNumberOfWarps"), 3);
  assertWalks(gameBoy, LEFT);
  using back = await bootModded(game, { saved: gameBoy.save() });
  back.play(
    "expect at PALLET_TOWN 14 16",
    "expect event GOT_SAILORS_GIFT",
    "expect item WATER_STONE",
  );
});

Deno.test("modern-rules plays its tape, which needs each switch that it shows", async () => {
  const start = {
    warp: "ROUTE_1:14,26",
    party: "MEW:60,WEEDLE:2",
    bag: "TM_ICE_BEAM:1,HM_FLASH:1,HM_SURF:1",
  };
  const benchLevel = async (given: string) =>
    (await playOwnTape(given, start)).observation.party[1].level;
  assert.ok(await benchLevel("modern-rules") > 2);
  assert.equal(await benchLevel("modern-rules:shared-experience=off"), 2);
  await assert.rejects(benchLevel("modern-rules:reusable-tms=off"), /tape:4:/);
  await assert.rejects(benchLevel("modern-rules:forgettable-hms=off"), /tape:17:/);
});

Deno.test("all-151 leaves a way to every species, where the plain game does not", async () => {
  const lacking = unobtainable(gen);
  assert.ok(["MEW", "GENGAR", "KABUTO", "JOLTEON"].every((name) => lacking.includes(name)));
  const { gen: modded, clashes } = await patched([await compiled("all-151")], plain);
  assert.equal(modded.species.length, 151);
  assert.deepEqual([unobtainable(modded), clashes], [[], []]);
  await playOwnTape("all-151", {
    warp: "ROUTE_4:66,12",
    party: "GRAVELER:37",
    bag: "RARE_CANDY:1",
  });
});

Deno.test("the shipped mods and a new one go together", async () => {
  const given = ["all-151", "modern-rules", "harbour-hut", fromRoot("mods/templates/kanto")];
  const mods = await Promise.all(given.map(compiled));
  assert.deepEqual((await patched(mods, plain)).clashes, []);
  using guest = await bootModded(await gameWith(...mods));
  guest.play("goto REDS_HOUSE_1F", "talk Mom", "talk Mom", "expect item LEMONADE");
  guest.play("expect not item LEMONADE 2");
});

onlyIn("red-blue", "three starters", () => {
  Deno.test("Oak names the starters that a mod has put on his table", async () => {
    const mod = written("starters", `starters: { CHARMANDER: "PIKACHU", SQUIRTLE: "DRATINI" }`);
    const { gen: modded } = await patched([mod], plain);
    const nameOf = (species: string) =>
      gen.species.find(({ name }) => name === species)!.displayName;
    for (const old of ["CHARMANDER", "SQUIRTLE"].map(nameOf)) {
      assert.ok(Object.values(modded.texts).every((text) => !text.includes(old)), old);
    }
    const champions = modded.trainers.find(({ name }) => name === "RIVAL3")!.parties;
    assert.deepEqual(
      champions.map(({ members }) => members[5].species),
      ["DRAGONITE", "VENUSAUR", "RAICHU"],
    );

    using guest = await bootModded(await gameWith(mod), { warp: "PALLET_TOWN:10,2" });
    const asked = guest.play("goto PALLET_TOWN 10 1", "talk Charmander");
    assert.ok(asked.includes(nameOf("PIKACHU")), asked);
    if (language === "en") assert.match(asked, /electric POKéMON/);
    assert.ok(guest.play("choose YES", "choose NO").includes(nameOf("DRATINI")));
    const fought = guest.play("expect party PIKACHU", "goto OAKS_LAB 5 6");
    assert.ok(fought.includes(nameOf("DRATINI")), fought);
  });
});

onlyIn("yellow", "one starter", () => {
  Deno.test("Oak catches and gives the starter that a mod has put in Pikachu's place", async () => {
    const mod = written("starters", `starters: { PIKACHU: "DRATINI" }`);
    using guest = await bootModded(await gameWith(mod), { warp: "PALLET_TOWN:10,2" });
    const said = guest.play("goto PALLET_TOWN 10 0", "talk Eevee", "choose NO");
    assert.ok(said.includes("Wild DRATINI") && !said.includes("PIKACHU"), said);
    guest.play("expect party DRATINI");
  });
});
