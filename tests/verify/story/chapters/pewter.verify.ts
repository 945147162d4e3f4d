/** What goes otherwise than in the tour, from Pallet Town to Pewter City. */

import { at, compareWithRom } from "../compare-with-rom.ts";
import { LOSER } from "../failure-setups.ts";

compareWithRom(
  "losing to Brock wins nothing",
  at("PEWTER_GYM:4,2", LOSER),
  "talk Brock\nexpect at PALLET_TOWN\nexpect not badges",
);

for (const [money, after] of [[49, "expect at MUSEUM_1F 10 5"], [50, "goto MUSEUM_2F"]] as const) {
  compareWithRom(
    `the museum's ticket, for a player with ${money}`,
    at("MUSEUM_1F:10,5", { money }),
    `walk UP 1\nchoose YES\n${after}`,
  );
}

for (const [species, got] of [[9, "not item"], [10, "item"]] as const) {
  compareWithRom(
    `the aide counts ${species} species`,
    at("ROUTE_2_GATE:2,4", {
      prepare: ({ progress }) => progress.dexOwned.fill(0).set([0xff, (1 << species - 8) - 1]),
    }),
    `talk Aide\nchoose YES\nexpect ${got} HM_FLASH`,
  );
}

compareWithRom(
  "a potion from the PC has nobody to heal yet",
  at("REDS_HOUSE_2F:3,6", {
    bag: "POTION:1",
    prepare: ({ progress }) => void progress.party.pop(),
  }),
  "press START\nchoose ITEM\nchoose POTION\nchoose USE\npress B\nread\npress B",
);
