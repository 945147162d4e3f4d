/** Items and field moves against the cartridge: every screen, and the party and bag afterwards. */

import assert from "node:assert/strict";
import { teach } from "../../../guest/rules/party/moves.ts";
import { STATUS } from "../../../guest/rules/party/status.ts";
import { DOWN, LEFT, UP } from "../../../schema/records/facing.ts";
import type { Game } from "../../support/test-game.ts";
import { type Area, MAP_PICTURE } from "../menus/screens.ts";
import { isYellow } from "../pack.ts";
import { play, startBoth, testAgainstRom } from "./comparison.ts";

const EVOLUTION_FRAMES = 1200;
const MOVE_LIST: Area = [4, 7, 16, 5];
const HOME = "PALLET_TOWN:5,13";

function ail({ progress: { party: [first, second] } }: Game): void {
  Object.assign(first, { hp: 3, status: STATUS.poison, pp: [1, 2, 0, 0] });
  second.hp = 0;
}

/** Each item, in the bag's order, with the buttons that follow USE. */
const USES: Record<string, string[]> = {
  POTION: ["A"],
  BURN_HEAL: ["A"],
  ANTIDOTE: ["A"],
  REVIVE: ["DOWN A"],
  FULL_RESTORE: ["A"],
  ELIXER: ["UP A"],
  HP_UP: ["A"],
  CARBOS: ["A"],
  RARE_CANDY: ["A", "A"],
  FIRE_STONE: ["A"],
  TM_MEGA_PUNCH: ["A DOWN A", "UP A"],
  HM_STRENGTH: ["A A"],
  MOON_STONE: [],
  MAX_REPEL: [],
  COIN_CASE: [],
  NUGGET: [],
  ESCAPE_ROPE: [],
  ITEMFINDER: [],
  POKE_FLUTE: [],
  BICYCLE: [],
};

testAgainstRom("twenty items are used as on the cartridge", {
  warp: "VIRIDIAN_CITY:20,26",
  party: "CLEFAIRY:7,PIDGEY:9",
  bag: Object.keys(USES).map((item) => `${item}:2`).join(),
  prepare: ail,
}, (screens) => {
  screens.press("START DOWN A");
  for (const [item, runs] of Object.entries(USES)) {
    play(screens, item === "BICYCLE" ? "A" : "A A", ...runs);
    if (item === "MOON_STONE") {
      // An evolution reads the buttons, though it waits for none.
      screens.pressUnseen("A");
      screens.cartridge.run(EVOLUTION_FRAMES);
    }
    screens.press(screens.guest.status().mode === "field" ? "START A DOWN" : "DOWN");
  }
  const { repelSteps, travel } = screens.guest.game.progress;
  assert.deepEqual([repelSteps, travel], [screens.cartridge.read("wRepelRemainingSteps"), "bike"]);
});

testAgainstRom("ethers, PP Up and a TM choose among moves as on the cartridge", {
  warp: HOME,
  party: "CLEFAIRY:7,MEW:50",
  bag: "ETHER:2,MAX_ETHER:2,PP_UP:2,TM_BIDE:2",
  prepare: ail,
}, (screens) => {
  /** The cartridge leaves the list on the screen under the answer. */
  const pickMove = (buttons: string) => {
    // In some languages the question has a further line to read.
    play(screens, ...buttons.split(" "));
    screens.ignored = [MOVE_LIST];
    play(screens, "A");
    screens.ignored = [];
  };
  pickMove("START DOWN A A A A DOWN DOWN UP");
  pickMove("DOWN A A A B A");
  pickMove("DOWN A A DOWN A DOWN");
  play(screens, "DOWN A A", "A DOWN A", "DOWN A", "DOWN A", "A", "DOWN A");
  assert.equal(screens.guest.game.progress.bag.filter(({ count }) => count === 1).length, 4);
});

function knowing(move: string) {
  return ({ data, progress }: Game) => {
    progress.badges = 0xff;
    teach(data.battleData, progress.party[0], 1, data.id("move", move));
  };
}

testAgainstRom("Softboiled shares as on the cartridge", {
  warp: HOME,
  party: "CHANSEY:40,PIDGEY:30,RATTATA:5",
  prepare(game) {
    knowing("SOFTBOILED")(game);
    game.progress.party[1].hp = 1;
  },
}, (screens) => {
  play(screens, "START A A A DOWN A", "A A DOWN DOWN A");
  assert.ok(screens.guest.game.progress.party[1].hp > 1);
});

for (const [warp, lands] of [[HOME, "VIRIDIAN_CITY:23,26"], ["REDS_HOUSE_1F:3,6"]]) {
  testAgainstRom(`FLY at ${warp} acts as on the cartridge`, {
    warp,
    party: "MEW:50",
    prepare(game) {
      knowing("FLY")(game);
      game.progress.visitedTowns.bytes[0] = 0b11;
    },
  }, (screens) => {
    screens.press("START A A");
    if (lands) screens.ignored = [MAP_PICTURE];
    play(screens, lands ? "A UP" : "A");
    if (lands) screens.pressUnseen("A");
    screens.cartridge.run(400);
    screens.guest.hold(0, 400);
    assert.equal(screens.guest.place, lands ?? warp);
  });
}

const [HEADS, TAILS] = isYellow ? [1, 0] : [0, 1];
/** Yellow has mended the statues that could be fished in, and stocks no gym's pool. */
const EMPTY_WATER = isYellow ? "CERULEAN_GYM:4,8" : "VIRIDIAN_GYM:15,16";

for (
  const [result, warp, facing, roll] of [
    ["ItemUseNotTimeText", HOME, UP, HEADS],
    ["NothingHereText", EMPTY_WATER, UP, HEADS],
    ["NoNibbleText", HOME, DOWN, TAILS],
    ["ItsABiteText", HOME, DOWN, HEADS],
  ] as const
) {
  Deno.test(`a rod leads to ${result} as on the cartridge`, () => {
    using screens = startBoth({ warp, facing, party: "MEW:50", bag: "SUPER_ROD:1" });
    const { cartridge, guest } = screens;
    guest.game.rng.byte = () => roll;
    cartridge.stub("Random", () => cartridge.setRegister("a", roll));
    let printed = 0;
    cartridge.on("PrintText", () => printed = cartridge.register("hl"));
    screens.press("START DOWN A A A");
    assert.equal(printed, cartridge.place(result).address);
    screens.compareCues();
  });
}

/** Where each move is tried, which way the player faces there, and whether it should work. */
const MOVES = [
  ["CUT", "VIRIDIAN_CITY:15,4", LEFT, true],
  ["CUT", "ROUTE_1:12,23", UP, true],
  ["CUT", HOME, UP, false],
  ["SURF", HOME, DOWN, true],
  ["SURF", HOME, UP, false],
  ["FLASH", "ROCK_TUNNEL_1F:15,4", UP, true],
  ["DIG", "MT_MOON_1F:14,33", UP, true],
  ["TELEPORT", "VIRIDIAN_CITY:20,26", UP, true],
] as const;

for (const [move, warp, facing, works] of MOVES) {
  testAgainstRom(`${move} at ${warp} facing ${facing} acts as on the cartridge`, {
    warp,
    facing,
    party: "MEW:50",
    prepare: knowing(move),
  }, (screens) => {
    const { cartridge, guest } = screens;
    screens.press("START A A");
    // The cartridge says that it surfs over the list, and the guest over the field.
    if (move === "SURF" && works) screens.ignored = [[0, 0, 20, 12]];
    play(screens, "A");
    cartridge.run(400);
    guest.hold(0, 400);
    const { area: { map, blocks } } = guest.game.world;
    const stride = map.widthBlocks + 6;
    const theirs = [...blocks.keys()].map((at) =>
      cartridge.read(
        "wOverworldMap",
        (3 + (at / map.widthBlocks | 0)) * stride + 3 + at % map.widthBlocks,
      )
    );
    assert.deepEqual([...blocks], theirs);
    const isCut = blocks.join() !== map.blocks.join();
    assert.equal(isCut || guest.place !== warp || guest.game.progress.caveLit, works);
  });
}
