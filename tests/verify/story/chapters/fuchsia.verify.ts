import { STATUS } from "../../../../guest/rules/party/status.ts";
import { DOWN } from "../../../../schema/records/facing.ts";
import { parseTape } from "../../../../headless/tape/mod.ts";
import type { Game } from "../../../support/test-game.ts";
import { isYellow } from "../../pack.ts";
import { at, compareWithRom, type Comparison, perform } from "../compare-with-rom.ts";
import { playFrom } from "../setting.ts";
import { FULL_BAG, fullBagWith, LOSER, MAKE_ROOM } from "../failure-setups.ts";

compareWithRom(
  "Koga, as the first leader, keeps his TM while the bag is full",
  at("FUCHSIA_GYM:7,16", { bag: FULL_BAG }),
  `
  talk Guide
  talk Koga
  expect badges 1
  mark full
  ${MAKE_ROOM}
  talk Koga
  expect item TM_TOXIC
  talk Koga
  talk Guide
`,
);

compareWithRom("losing to Koga", at("FUCHSIA_GYM:4,9", LOSER), "talk Koga\nexpect at PALLET_TOWN");

compareWithRom(
  "the zoo's signs open the Pokédex",
  at("FUCHSIA_CITY:13,16"),
  `
  talk LaprasSign
  talk KangaskhanSign
  talk FossilSign
  talk VoltorbSign
  talk ChanseySign
  talk SlowpokeSign
`,
);

for (const event of ["GOT_DOME_FOSSIL", "GOT_HELIX_FOSSIL"] as const) {
  compareWithRom(
    `the zoo after ${event}`,
    at("FUCHSIA_CITY:7,8", { events: [event] }),
    "talk FossilSign",
  );
}

compareWithRom(
  "the Good Rod is declined, does not fit, and is taken",
  at("FUCHSIA_GOOD_ROD_HOUSE:4,3", { bag: FULL_BAG }),
  `
  talk Guru
  choose NO
  talk Guru
  choose YES
  mark full
  ${MAKE_ROOM}
  talk Guru
  choose YES
  expect item GOOD_ROD
  talk Guru
`,
);

compareWithRom(
  "the warden cannot be understood without his teeth",
  at("WARDENS_HOUSE:2,4"),
  `
  talk WardenText
  choose YES
  talk WardenText
  choose NO
  talk 4 3
  talk 5 3
`,
);

compareWithRom(
  "the warden's teeth make room for Strength",
  at("WARDENS_HOUSE:2,4", { bag: fullBagWith("GOLD_TEETH:1") }),
  `
  talk WardenText
  expect item HM_STRENGTH
  talk WardenText
`,
);

const GATE = "SAFARI_ZONE_GATE:4,3";
/** Yellow lets in whoever has anything. */
const TOO_LITTLE = isYellow ? 0 : 499;
const PAY = "walk UP 1\nchoose YES\nexpect at SAFARI_ZONE_CENTER";
const TO_THE_GATE = "walk DOWN 2\nread\nexpect mode menu";

compareWithRom(
  "a player who has just been shown into the Safari Zone can turn straight back",
  at(GATE),
  `${PAY}\nhold DOWN 120\nexpect at SAFARI_ZONE_GATE\nchoose YES`,
);

compareWithRom(
  "the Safari Zone's gate turns away whoever will not or cannot pay",
  at(GATE, { money: TOO_LITTLE }),
  `
  talk Worker2
  choose YES
  talk Worker2
  choose NO
  goto SAFARI_ZONE_GATE 3 3
  walk UP 1
  choose NO
  mark declined
  walk UP 1
  choose YES
  expect at SAFARI_ZONE_GATE
  expect money ${TOO_LITTLE}
`,
);

compareWithRom(
  "a Safari Game is paid for, nearly left, and left early",
  at(GATE, { money: 500 }),
  `
  ${PAY}
  mark paid
  walk UP 1
  ${TO_THE_GATE}
  choose NO
  mark back-in
  walk UP 1
  ${TO_THE_GATE}
  choose YES
  expect not event IN_SAFARI_ZONE
`,
);

/** A game in progress, as the guest saves it. */
function onSafari(prepare?: (game: Game) => void): Comparison {
  const { game } = perform(at(GATE), parseTape(`${PAY}\nwalk UP 1`, "safari"));
  return { saved: game.saves.toBytes().slice(), prepare };
}

Deno.test(
  { name: "a saved Safari Game goes on until the steps run out", sanitizeResources: false },
  () => {
    const lines = `
    walk UP 1
    walk DOWN 1
    mark last-step
    walk UP 1
    read
    expect at SAFARI_ZONE_GATE 4 3
  `;
    perform(onSafari(({ progress }) => progress.safariSteps = 2), parseTape(lines, "safari"));
  },
);

Deno.test("after a black-out in the Safari Zone, the gate sells a new game", () => {
  const game = playFrom({ warp: GATE });
  game.play(PAY);
  Object.assign(game.game.progress.party[0], { hp: 1, status: STATUS.poison });
  game.play("until at PALLET_TOWN", "walk UP 1", "walk DOWN 1", "read", "end");
  game.play("press START", "read", "expect not screen 500", "press B", "read", "mark home");
  const saved = game.saves.get("home");
  const later = playFrom({
    saved,
    prepare: (game) =>
      game.field.start({ map: game.data.id("map", "FUCHSIA_CITY"), cellX: 18, cellY: 4 }, DOWN),
  });
  later.play("goto SAFARI_ZONE_GATE 4 3", "expect not event IN_SAFARI_ZONE", PAY);
});
