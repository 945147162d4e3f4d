/** Pikachu in the field: lines of tape on both, from the guest's save and into the cartridge's. */

import assert from "node:assert/strict";
import { VIRIDIAN_STAGE } from "../../../games/yellow/story/viridian.ts";
import { STATUS } from "../../../guest/rules/party/status.ts";
import { readSave } from "../../../guest/rules/save/mod.ts";
import { parseTape } from "../../../headless/tape/mod.ts";
import { SAVE_BYTES } from "../../../schema/save/layout.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import type { Game } from "../../support/test-game.ts";
import { onlyIn } from "../pack.ts";
import { type Comparison, perform } from "../story/compare-with-rom.ts";
import { CHAMPION } from "../story/setting.ts";
import { comparable, partnerIn } from "./memory.ts";

const party = `${CHAMPION},PIKACHU:5`;
const TALK = "press A\nwait 4\nread";

/**
 * Each part is played from the save that the guest made after the one before. After each the partner
 * must be alike, and the guest must read as much from the cartridge's own save.
 */
function compare(name: string, warp: string, first: Comparison, ...parts: string[]): void {
  Deno.test({ name, sanitizeResources: false }, () => {
    let setting: Comparison = { warp, party, ...first };
    for (const lines of parts) {
      let cartridge!: Cartridge;
      const alter: Comparison["alter"] = (driver) => void (cartridge = driver.cartridge);
      const { game, foes } = perform({ ...setting, alter }, parseTape(lines, name));
      const theirs = partnerIn(cartridge);
      // A battle that is skipped does not cheer it.
      const mood = foes.length > 0 ? theirs.mood : game.progress.partner.mood;
      assert.deepEqual({ ...comparable(game.progress.partner), mood }, theirs, `After ${lines}`);
      cartridge.call("SaveGameData", { interrupts: false });
      const { progress } = readSave(cartridge.sram.slice(0, SAVE_BYTES), game.data);
      assert.deepEqual(comparable(progress.partner), theirs, `Saved after ${lines}`);
      setting = { saved: game.saves.toBytes().slice() };
    }
  });
}

const pikachu = (change: object) => ({ progress }: Game) =>
  void Object.assign(progress.party[1], change);
const feeling = (change: object) => ({ progress }: Game) =>
  void Object.assign(progress.partner, change);

onlyIn("yellow", "Pikachu in the field", () => {
  compare(
    "it follows over a ledge, across maps and through doors, and is spoken to",
    "ROUTE_1:10,3",
    { prepare: feeling({ happiness: 220, mood: 200 }) },
    `walk UP 1\npress DOWN\n${TALK}`,
    "goto ROUTE_1 7 4\nwalk DOWN 1",
    "walk DOWN 1",
    "goto VIRIDIAN_CITY 20 35",
    "goto VIRIDIAN_POKECENTER",
    "goto VIRIDIAN_CITY",
  );

  for (const [side, way] of [["below", "3 5"], ["left", "1 3"], ["right", "5 3"]]) {
    compare(
      `it hops onto a Center's counter from ${side}`,
      `VIRIDIAN_POKECENTER:${way.replace(" ", ",")}`,
      {},
      "talk Nurse\nchoose HEAL",
      "walk DOWN 2",
    );
  }
  compare(
    "one that had fainted comes back on the counter",
    "VIRIDIAN_POKECENTER:3,5",
    { prepare: pikachu({ hp: 0 }) },
    "talk Nurse\nchoose HEAL",
  );

  compare(
    "poison makes it faint, and lowers its happiness",
    "PALLET_TOWN:9,7",
    { prepare: pikachu({ hp: 2, status: STATUS.poison }) },
    "walk DOWN 4\nwalk UP 4\nread\nwalk DOWN 1",
  );

  compare(
    "it is put away on a bicycle, over water and in the air",
    "PALLET_TOWN:5,12",
    {
      bag: "BICYCLE:1",
      badges: ["soul", "thunder"],
      party: "PIKACHU:5,MEW:50",
      moves: ["SURF", "FLY"],
    },
    "use BICYCLE\nread\nwalk RIGHT 2",
    "use BICYCLE\nread",
    "goto PALLET_TOWN 5 13\nwalk DOWN 1\nperform SURF\nread\nwalk DOWN 1",
    "goto PALLET_TOWN 5 13",
    "fly PALLET_TOWN",
  );

  compare(
    "Jigglypuff sings it to sleep, and a word or the flute wakes it",
    "PEWTER_CITY:13,26",
    { bag: "POKE_FLUTE:1" },
    "goto PEWTER_POKECENTER 1 4\ntalk Jigglypuff",
    "talk Nurse",
    `goto PEWTER_POKECENTER 3 4\npress LEFT\nwalk LEFT 1`,
    "use POKE_FLUTE\nread",
    "goto PEWTER_POKECENTER 2 4\ngoto PEWTER_POKECENTER 1 4\ntalk Jigglypuff",
    `press RIGHT\n${TALK}`,
    "goto PEWTER_CITY",
  );

  for (const beside of ["5 5", "6 4"]) {
    compare(
      `it watches Bill, who is spoken to from ${beside}`,
      "ROUTE_25:45,4",
      {},
      "goto BILLS_HOUSE",
      `goto BILLS_HOUSE ${beside}\ntalk BillPokemon\nchoose YES`,
      "talk 1 4",
      "goto ROUTE_25",
    );
  }
  compare(
    "an ailing one keeps to the player in Bill's house",
    "ROUTE_25:45,4",
    { prepare: pikachu({ status: STATUS.paralysis }) },
    "goto BILLS_HOUSE 5 4\ngoto BILLS_HOUSE 6 3\ngoto BILLS_HOUSE 6 4\ntalk BillPokemon\nchoose YES",
  );

  compare(
    "it falls for the Fan Club's Clefairy",
    "VERMILION_CITY:9,14",
    {},
    "goto POKEMON_FAN_CLUB",
    `goto POKEMON_FAN_CLUB 5 5\npress RIGHT\n${TALK}`,
    "goto VERMILION_CITY",
  );

  compare(
    "it makes way for the rival in the laboratory",
    "OAKS_LAB:3,3",
    {
      party: "PIKACHU:5",
      bag: "OAKS_PARCEL:1",
      events: [
        "GOT_STARTER",
        "BATTLED_RIVAL_IN_OAKS_LAB",
        "FOLLOWED_OAK_INTO_LAB",
        "GOT_OAKS_PARCEL",
      ],
      shown: ["OAKS_LAB_OAK_1"],
      hidden: ["OAKS_LAB_RIVAL"],
      prepare({ scene }) {
        scene.set("GOT_POKEDEX", false);
        scene.stage = 22;
      },
    },
    "walk RIGHT 2\ntalk Oak1\nexpect event GOT_POKEDEX",
  );
  compare(
    "it makes way for the old man",
    "VIRIDIAN_CITY:20,10",
    {
      shown: ["OLD_MAN_2"],
      hidden: ["LYING_OLD_MAN"],
      prepare: ({ scene }) => void (scene.stage = VIRIDIAN_STAGE.lessonDue),
    },
    "walk LEFT 2\ntalk OldMan2",
  );
  compare(
    "it makes way for the collector of fossils",
    "MT_MOON_B2F:13,7",
    { events: ["BEAT_MT_MOON_EXIT_SUPER_NERD"] },
    "walk LEFT 1\ntalk DomeFossil\nchoose YES",
  );
  compare(
    "it makes way for the rival in the tower",
    "POKEMON_TOWER_2F:16,6",
    {},
    "walk LEFT 2\nread",
  );
  compare(
    "it makes way for the Game Corner's guard",
    "GAME_CORNER:10,7",
    {},
    "walk UP 2\ntalk Rocket",
  );
});
