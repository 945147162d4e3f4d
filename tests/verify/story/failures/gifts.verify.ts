/** Gifts that find the bag full. Those that are part of a longer scene are with their chapters. */

import type { Game } from "../../../support/test-game.ts";
import { isYellow } from "../../pack.ts";
import { at, compareAcrossSaves, compareWithRom, type Comparison } from "../compare-with-rom.ts";
import { CHAMPION } from "../setting.ts";
import { fillBox, FULL_BAG, FULL_PARTY, fullBagWith, MAKE_ROOM } from "../failure-setups.ts";

const YES = "choose YES";

/** Each with where to start, its giver, and the answer to the giver's question. */
const GIFTS: [item: string, warp: string, giver: string, answer?: string][] = [
  ["TOWN_MAP", "BLUES_HOUSE:2,4", "Daisy"],
  ["TM_DREAM_EATER", "VIRIDIAN_CITY:6,24", "Fisher"],
  ["HM_FLASH", "ROUTE_2_GATE:2,4", "Aide", YES],
  ["OLD_AMBER", "MUSEUM_1F:15,3", "Scientist2"],
  ["TM_BIDE", "PEWTER_GYM:4,2", "Brock"],
  ["HM_CUT", "SS_ANNE_CAPTAINS_ROOM:4,3", "CaptainText"],
  ["BIKE_VOUCHER", "POKEMON_FAN_CLUB:2,6", "Chairman", YES],
  ["OLD_ROD", "VERMILION_OLD_ROD_HOUSE:2,6", "Guru", YES],
  ["TM_THUNDERBOLT", "VERMILION_GYM:5,2", "Surge"],
  ["ITEMFINDER", "ROUTE_11_GATE_2F:3,6", "Aide", YES],
  ["TM_SOFTBOILED", "CELADON_CITY:22,17", "Gramps3"],
  ["COIN_CASE", "CELADON_DINER:1,1", "GymGuide"],
  ["TM_COUNTER", "CELADON_MART_3F:16,3", "Clerk"],
  ["TM_MEGA_DRAIN", "CELADON_GYM:4,4", "Erika"],
  ["TM_SWIFT", "ROUTE_12_GATE_2F:4,5", "Girl"],
  ["SUPER_ROD", "ROUTE_12_SUPER_ROD_HOUSE:2,5", "Guru", YES],
  ["EXP_ALL", "ROUTE_15_GATE_2F:4,3", "Aide", YES],
  ["HM_FLY", "ROUTE_16_FLY_HOUSE:2,4", "Girl"],
  ["HM_SURF", "SAFARI_ZONE_SECRET_HOUSE:3,4", "Guru"],
  ["HM_STRENGTH", "WARDENS_HOUSE:2,4", "WardenText"],
  ["TM_PSYCHIC_M", "MR_PSYCHICS_HOUSE:4,3", "MrPsychic"],
  ["TM_MIMIC", "COPYCATS_HOUSE_2F:5,3", "CopycatText"],
  ["TM_SELFDESTRUCT", "SILPH_CO_2F:10,2", "SilphWorkerF"],
  ["MASTER_BALL", "SILPH_CO_11F:7,6", "President"],
  ["TM_PSYWAVE", "SAFFRON_GYM:9,9", "Sabrina"],
  ["TM_METRONOME", "CINNABAR_LAB_METRONOME_ROOM:2,6", "Scientist1"],
];

/** With what the aides, the warden and Copycat ask for. */
const DESERVING: Comparison = {
  bag: FULL_BAG.includes("POKE_DOLL") ? FULL_BAG : fullBagWith("POKE_DOLL:1"),
  events: ["GAVE_GOLD_TEETH"],
  prepare: ({ progress }: Game) => progress.dexOwned.fill(0).fill(0xff, 0, 6).fill(0b11, 6, 7),
};

for (const [item, warp, giver, answer = ""] of GIFTS) {
  const ask = `talk ${giver}\n${answer}`;
  compareAcrossSaves(
    `${item} waits for room in the bag, across a save`,
    at(warp, DESERVING),
    `${ask}\nexpect not item ${item}`,
    `${MAKE_ROOM}\n${ask}\nexpect item ${item}\ntalk ${giver}\nexpect not item ${item} 2`,
  );
}

const LYING = [["RARE_CANDY", "MT_MOON_1F:35,32", "35 31"], [
  "POTION",
  "VIRIDIAN_CITY:13,4",
  "14 4",
]];
for (const [item, warp, cell] of LYING) {
  compareWithRom(
    `what lies at ${cell}, by ${warp}, waits for room in the bag`,
    at(warp, { bag: FULL_BAG.replace(new RegExp(`\\b${item}:`), "TM_BIDE:") }),
    `talk ${cell}\nexpect not item ${item}\nmark full\n${MAKE_ROOM}\ntalk ${cell}\nexpect item ${item}`,
  );
}

/** The cartridge counts these as given. */
const LOST: [item: string, lines: string, setting: Comparison][] = [
  ["POTION", "talk Youngster1\ntalk Youngster1", at("ROUTE_1:5,25")],
  ["OAKS_PARCEL", "expect event GOT_OAKS_PARCEL", at("VIRIDIAN_MART:3,7")],
  [
    "POKE_BALL",
    "talk Oak1\nexpect event GOT_POKEBALLS_FROM_OAK\ntalk Oak1",
    at("OAKS_LAB:5,3", { events: ["BEAT_ROUTE22_RIVAL_1ST_BATTLE"], shown: ["OAKS_LAB_OAK_1"] }),
  ],
];
for (const [item, lines, setting] of LOST) {
  const bag = FULL_BAG.replace(/\bPOTION:/, "TM_BIDE:");
  compareWithRom(
    `${item} is lost to a full bag`,
    { ...setting, bag },
    `${lines}\nexpect not item ${item}`,
  );
}

const WANTED = isYellow ? "CLEFAIRY" : "ABRA";
compareWithRom(
  "a trade needs no room in the party or the box",
  at("ROUTE_2_TRADE_HOUSE:4,2", {
    party: FULL_PARTY.replace(CHAMPION, `${WANTED}:9`),
    prepare: fillBox,
  }),
  `talk Gameboy\n${YES}\nchoose ${WANTED}\nexpect party MR_MIME`,
);
