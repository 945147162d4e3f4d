import { compareWithRom } from "../compare-with-rom.ts";
import { CHAMPION } from "../setting.ts";
import { fillBox, FULL_BAG, FULL_PARTY, LOSER, MAKE_ROOM } from "../failure-setups.ts";

const cave = { warp: "MT_MOON_B2F:13,9" };

for (const fossil of ["Dome", "Helix"]) {
  compareWithRom(
    `the collector fights, and takes what the ${fossil} Fossil leaves`,
    cave,
    `
    walk UP 1
    read
    mark beaten
    talk SuperNerd
    talk ${fossil}
    choose NO
    mark declined
    talk ${fossil}
    choose YES
    expect item ${fossil}_FOSSIL
    talk SuperNerd
  `,
  );
}

compareWithRom(
  "losing to the collector",
  { ...cave, ...LOSER },
  "walk UP 1\nread\nexpect at PALLET_TOWN",
);

compareWithRom(
  "a fossil stays where it is while the bag is full",
  { ...cave, bag: FULL_BAG },
  `
  walk UP 1
  talk Dome
  choose YES
  mark full
  ${MAKE_ROOM}
  talk Helix
  choose YES
  expect item HELIX_FOSSIL
`,
);

const center = {
  warp: "MT_MOON_POKECENTER:10,5",
  party: CHAMPION,
} as const;
const BUY = "talk Salesman\nchoose YES";

compareWithRom(
  "the salesman sells one Magikarp",
  { ...center, money: 500 },
  `
  talk Salesman
  choose NO
  ${BUY}
  choose NO
  expect party MAGIKARP
  talk Salesman
`,
);
compareWithRom("the salesman gives no credit", { ...center, money: 499 }, BUY);
compareWithRom(
  "his Magikarp goes to the box",
  { ...center, party: FULL_PARTY },
  `${BUY}\nchoose NO`,
);
compareWithRom(
  "with no room he takes no money",
  { ...center, party: FULL_PARTY, prepare: fillBox },
  BUY,
);
