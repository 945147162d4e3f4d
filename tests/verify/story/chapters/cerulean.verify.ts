import assert from "node:assert/strict";
import { parseTape } from "../../../../headless/tape/mod.ts";
import { cartridgeFacts, guestFacts } from "../../save/facts.ts";
import type { CartridgeDriver } from "../cartridge-driver.ts";
import { at, compareWithRom, type Comparison, perform } from "../compare-with-rom.ts";
import { CHAMPION, playFrom } from "../setting.ts";
import { FULL_BAG, FULL_PARTY, fullBagWith, LOSER, MAKE_ROOM } from "../failure-setups.ts";

for (const x of [20, 21]) {
  compareWithRom(
    `the rival meets the player on the bridge, at ${x}`,
    at(`CERULEAN_CITY:${x},7`),
    `
    walk UP 1
    read
    expect event BEAT_CERULEAN_RIVAL
  `,
  );
}

const BATTLES = {
  "the thief": ["CERULEAN_CITY:31,9", "walk LEFT 1"],
  "the recruiter": ["ROUTE_24:10,14", "walk DOWN 1"],
  "Misty": ["CERULEAN_GYM:5,2", "talk Misty"],
};
for (const [foe, [warp, lines]] of Object.entries(BATTLES)) {
  compareWithRom(`losing to ${foe}`, at(warp, LOSER), `${lines}\nread\nexpect at PALLET_TOWN`);
}

compareWithRom(
  "the thief waits until there is room for the TM",
  at("CERULEAN_CITY:31,9", { bag: FULL_BAG }),
  `
  walk LEFT 1
  read
  mark full
  ${MAKE_ROOM}
  talk Rocket
  expect item TM_DIG
  goto CERULEAN_TRASHED_HOUSE
  talk Guru
  toss TM_DIG
  talk Guru
`,
);

compareWithRom(
  "the bridge's prize, with a full bag and then with room",
  at("ROUTE_24:10,14", { bag: FULL_BAG, events: ["BEAT_ROUTE_24_TRAINER_1"] }),
  `
  walk DOWN 1
  read
  mark turned-back
  goto ROUTE_24 11 16
  talk CooltrainerM1
  ${MAKE_ROOM}
  mark room
  talk CooltrainerM1
  expect event BEAT_ROUTE24_ROCKET
`,
);

compareWithRom(
  "Misty keeps her TM while the bag is full",
  at("CERULEAN_GYM:7,11", { bag: FULL_BAG }),
  `
  talk Guide
  talk Misty
  mark full
  ${MAKE_ROOM}
  talk Misty
  expect item TM_BUBBLEBEAM
  talk Misty
  talk Guide
`,
);

const SEPARATE = "goto BILLS_HOUSE 1 5\ntalk 1 4";

compareWithRom(
  "Bill is helped at the second try, and shows his favourites",
  at("ROUTE_25:45,4", { bag: FULL_BAG }),
  `
  goto BILLS_HOUSE
  ${SEPARATE}
  talk BillPokemon
  choose NO
  mark inside
  goto ROUTE_25
  mark abandoned
  goto BILLS_HOUSE 6 4
  talk BillPokemon
  choose YES
  ${SEPARATE}
  mark separated
  talk SSTicket
  mark full
  ${MAKE_ROOM}
  talk SSTicket
  mark ticket
  goto ROUTE_25
  goto BILLS_HOUSE
  talk CheckOut
  ${SEPARATE}
  choose JOLTEON
  choose CANCEL
`,
);

Deno.test("a save made while Bill is in the machine can still let him out", () => {
  const before = playFrom({ warp: "BILLS_HOUSE:6,6" });
  before.play("talk BillPokemon", "choose YES", "mark inside");
  const saved = before.saves.get("inside");
  perform({ saved }, parseTape(`${SEPARATE}\ntalk SSTicket\nexpect item S_S_TICKET`, "bill"));
});

compareWithRom(
  "the bicycle is too dear",
  at("BIKE_SHOP:3,6"),
  `
  talk Youngster
  talk Clerk
  choose BICYCLE
  talk Clerk
  choose CANCEL
`,
);

compareWithRom(
  "the voucher needs room for the bicycle",
  at("BIKE_SHOP:3,6", { bag: fullBagWith("BIKE_VOUCHER:1") }),
  `
  talk Clerk
  mark full
  ${MAKE_ROOM}
  talk Clerk
  expect item BICYCLE
  talk Clerk
  talk Youngster
`,
);

compareWithRom(
  "the badges' lore",
  at("CERULEAN_BADGE_HOUSE:2,6"),
  `
  talk MiddleAged
  choose CASCADEBADGE
  choose EARTHBADGE
  choose CANCEL
`,
);

const LEAVE = "talk Gentleman\nchoose YES";

compareWithRom(
  "the Day Care refuses a last creature",
  at("DAYCARE:3,3"),
  `talk Gentleman\nchoose NO\n${LEAVE}`,
);

compareWithRom(
  "the Day Care refuses one that knows an HM, and charges for no growth",
  at("DAYCARE:3,3", { party: `${CHAMPION},PIDGEY:5,ODDISH:5`, moves: ["CUT"], money: 100 }),
  `
  ${LEAVE}
  choose ODDISH
  ${LEAVE}
  choose PIDGEY
  mark left
  talk Gentleman
  choose NO
  talk Gentleman
  choose YES
  expect not money 1
`,
);

/** A game with a boarder that has gained some experience. */
function boarding(experience: number, more: Comparison): Comparison {
  const testGame = playFrom({ warp: "DAYCARE:3,3", party: `${CHAMPION},PIDGEY:5` });
  testGame.play(LEAVE, "choose PIDGEY");
  testGame.game.progress.dayCare!.experience += experience;
  return { saved: testGame.game.saves.toBytes().slice(), ...more };
}

Deno.test("the Day Care keeps a boarder from a full party, and from an empty purse", () => {
  perform(boarding(500, { party: FULL_PARTY }), parseTape("talk Gentleman", "full"));
  perform(boarding(500, { money: 100 }), parseTape(LEAVE, "poor"));
});

/** Plays lines on both, and gives the last of each one's party, and the guest. */
function newcomers(comparison: Comparison, lines: string) {
  let driver!: CartridgeDriver;
  const guest = perform(
    { ...comparison, alter: (rigged) => void (driver = rigged) },
    parseTape(lines, "lines"),
  );
  const [ours, theirs] = [guestFacts(guest.game), cartridgeFacts(driver.cartridge)].map((
    { party },
  ) => party.at(-1)!);
  return { ours, theirs };
}

for (const experience of [100, 9000, 60_000, 2_000_000]) {
  Deno.test(`after ${experience} steps a boarder is the cartridge's, byte for byte`, () => {
    const { ours, theirs } = newcomers(boarding(experience, { money: 20_000 }), LEAVE);
    assert.deepEqual(ours, theirs);
  });
}
