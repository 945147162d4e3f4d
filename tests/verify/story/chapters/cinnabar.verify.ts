import { isYellow } from "../../pack.ts";
import { at, compareAcrossSaves, compareWithRom, type Comparison } from "../compare-with-rom.ts";
import { CHAMPION } from "../setting.ts";
import { fillBox, FULL_BAG, FULL_PARTY, LOSER, MAKE_ROOM } from "../failure-setups.ts";

compareWithRom(
  "the gym is locked",
  at("CINNABAR_ISLAND:18,5"),
  "walk UP 1\nread\nexpect at CINNABAR_ISLAND 18 5",
);

compareWithRom(
  "the Secret Key opens the gym",
  at("CINNABAR_ISLAND:18,5", { bag: "SECRET_KEY:1" }),
  `
  goto CINNABAR_GYM
  talk Guide
`,
);

const statue = (answer: string) => `press UP\ntalk\nchoose ${answer}`;

for (const floor of ["1F:2,6", "2F:2,12", "3F:10,6", "B1F:20,4"]) {
  compareAcrossSaves(
    `the statue on ${floor} moves the Mansion's doors, before and after a save`,
    at(`POKEMON_MANSION_${floor}`),
    `${statue("NO")}\nmark off\n${statue("YES")}\nexpect event MANSION_SWITCH_ON`,
    `mark reloaded\n${statue("YES")}\nexpect not event MANSION_SWITCH_ON`,
  );
}

compareWithRom(
  "the street resets the Mansion's switch",
  {
    warp: "POKEMON_MANSION_1F:5,26",
    events: ["MANSION_SWITCH_ON"],
    prepare: ({ scene }) => scene.setLastMap("CINNABAR_ISLAND"),
  },
  `
  goto CINNABAR_ISLAND
  expect not event MANSION_SWITCH_ON
`,
);

for (const [x, floor] of [[16, "1F"], [17, "1F"], [19, "2F"]]) {
  compareWithRom(
    `the Mansion's top floor gives way at ${x}`,
    { warp: `POKEMON_MANSION_3F:${x},13`, events: ["MANSION_SWITCH_ON"] },
    `
    walk DOWN 1
    read
    expect at POKEMON_MANSION_${floor}
  `,
  );
}

const QUIZ = [
  { cell: "15 8", right: "YES", wrong: "NO" },
  { cell: "10 2", right: "NO", wrong: "YES" },
  { cell: "9 8", right: "NO", wrong: "YES" },
  { cell: "9 14", right: "NO", wrong: "YES" },
  { cell: "1 14", right: "YES", wrong: "NO" },
  { cell: "1 8", right: "NO", wrong: "YES" },
];
for (const answer of ["right", "wrong"] as const) {
  const rooms = QUIZ.map((room, index) => `
    goto CINNABAR_GYM ${room.cell}
    press UP
    talk
    choose ${room[answer]}
    expect event CINNABAR_GYM_GATE${index + 1}_UNLOCKED
    mark gate-${index + 1}
  `);
  compareAcrossSaves(
    `${answer} answers open Blaine's gates, with a save halfway`,
    at("CINNABAR_GYM:16,9"),
    rooms.slice(0, 3).join(""),
    `${rooms.slice(3).join("")}\ntalk SuperNerd7\ntalk SuperNerd7`,
  );
}

compareWithRom(
  "Blaine, as the first leader, keeps his TM while the bag is full",
  at("CINNABAR_GYM:3,4", { bag: FULL_BAG }),
  `
  talk Blaine
  mark full
  ${MAKE_ROOM}
  talk Blaine
  expect item TM_FIRE_BLAST
  talk Blaine
`,
);

const BATTLES = {
  "Blaine": ["CINNABAR_GYM:3,4", "talk Blaine"],
  "the trainer of a wrong answer": ["CINNABAR_GYM:15,8", "press UP\ntalk\nchoose NO"],
};
for (const [foe, [warp, lines]] of Object.entries(BATTLES)) {
  compareWithRom(`losing to ${foe}`, at(warp, LOSER), `${lines}\nexpect at PALLET_TOWN`);
}

const inTheLab = (room: string, more: Comparison = {}) =>
  at(`CINNABAR_LAB_${room}_ROOM:2,6`, {
    prepare: ({ scene }) => scene.setLastMap("CINNABAR_ISLAND"),
    ...more,
  });

compareWithRom("the laboratory has nothing to revive", inTheLab("FOSSIL"), "talk Scientist1");

for (
  const [fossil, species] of [["DOME_FOSSIL", "KABUTO"], ["HELIX_FOSSIL", "OMANYTE"], [
    "OLD_AMBER",
    "AERODACTYL",
  ]]
) {
  compareAcrossSaves(
    `${species} is revived during a walk, across a save`,
    inTheLab("FOSSIL", { bag: "OLD_AMBER:1,HELIX_FOSSIL:1,DOME_FOSSIL:1" }),
    `talk Scientist1
    press B
    talk Scientist1
    choose ${fossil}
    # The list keeps its arrow on the cartridge, which misleads choose.
    press B
    read
    mark declined
    talk Scientist1
    choose ${fossil}
    press A`,
    `talk Scientist1
    goto CINNABAR_ISLAND
    goto CINNABAR_LAB_FOSSIL_ROOM
    talk Scientist1
    choose NO
    expect party ${species}`,
  );
}

for (const isBoxFull of [false, true]) {
  const setting = inTheLab("FOSSIL", {
    party: FULL_PARTY,
    events: ["GAVE_FOSSIL_TO_LAB"],
    prepare(game) {
      game.progress.fossilItem = game.scene.itemId("OLD_AMBER");
      game.progress.fossilSpecies = game.scene.species("AERODACTYL").id;
      if (isBoxFull) fillBox(game);
    },
  });
  compareWithRom(
    `a revived fossil ${isBoxFull ? "waits when the box is full" : "goes to the box"}`,
    setting,
    `talk Scientist1\n${isBoxFull ? "talk Scientist1" : "choose NO"}`,
  );
}

const TRADES = isYellow
  ? [
    ["TRADE", "Gramps", "GOLDUCK", "RHYDON"],
    ["TRADE", "Beauty", "GROWLITHE", "DEWGONG"],
    ["FOSSIL", "Scientist2", "KANGASKHAN", "MUK"],
  ]
  : [
    ["TRADE", "Gramps", "RAICHU", "ELECTRODE"],
    ["TRADE", "Beauty", "VENONAT", "TANGELA"],
    ["FOSSIL", "Scientist2", "PONYTA", "SEEL"],
  ];
for (const [room, trader, given, got] of TRADES) {
  compareWithRom(
    `${given} is traded for ${got}`,
    inTheLab(room, { party: `${CHAMPION},${given}:20` }),
    `
    talk ${trader}
    choose YES
    choose ${given}
    expect party ${got}
    talk ${trader}
  `,
  );
}
