import type { PartnerData } from "../../../../guest/script/mod.ts";
import { entranceAfter } from "./entrances.ts";

const FRIGHTENED = 22;
export const WAKING = 26;

export const pikachu: PartnerData = {
  species: "PIKACHU",
  voice: {
    sentOut: "PikachuCry11",
    sentOutAsleep: "PikachuCry37",
    fainted: "PikachuCry4",
    summary: "PikachuCry17",
    left: "PikachuCry28",
    fetched: "PikachuCry35",
    honoured: "PikachuCry35",
    refusesStone: "PikachuCry28",
    refusesRelease: "PikachuCry40",
  },
  texts: {
    noAnswer: "PartyMenuText_12cc",
    noAnswerAtPc: "SleepingPikachuText2",
    nurseWaits: "LooksContentText",
    refusesStone: "RefusingText",
    refusesRelease: "PikachuUnhappyText",
  },
  emotions: {
    asleep: 11,
    ailing: 28,
    byMap: Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 7].map((floor) => [`POKEMON_TOWER_${floor}F`, FRIGHTENED]),
    ),
    byImpression: { catch: 18, fishing: 21, unused: 23, stone: 24, move: 25 },
  },
  naps: { PEWTER_POKECENTER: WAKING },
  favouriteMoves: ["THUNDERBOLT", "THUNDER"],
  entranceAfter,
};
