import type { CartridgeNames } from "../../../../games/yellow/story/names.ts";
import { onlyIn } from "../../pack.ts";
import { at, compareWithRom } from "../compare-with-rom.ts";
import { LOSER } from "../failure-setups.ts";

/** Each from every cell that is a step short of it. */
const AMBUSHES: [map: string, cells: string[], way: string, won: CartridgeNames["event"]][] = [
  ["MT_MOON_B2F", ["3,6"], "UP", "BEAT_MT_MOON_3_JESSIE_JAMES"],
  ["ROCKET_HIDEOUT_B4F", ["24,15", "25,15"], "UP", "BEAT_ROCKET_HIDEOUT_4_JESSIE_JAMES"],
  ["POKEMON_TOWER_7F", ["10,13", "11,13"], "UP", "BEAT_POKEMONTOWER_7_JESSIE_JAMES"],
  ["SILPH_CO_11F", ["1,2", "2,2", "3,2"], "DOWN", "BEAT_SILPH_CO_11F_JESSIE_JAMES"],
];

onlyIn("yellow", "Jessie and James", () => {
  for (const [map, cells, way, won] of AMBUSHES) {
    const step = `walk ${way} 1\nread`;
    for (const cell of cells) {
      compareWithRom(
        `they are met from ${map}:${cell}`,
        at(`${map}:${cell}`),
        `${step}\nexpect event ${won}`,
      );
    }
    compareWithRom(
      `losing to them in ${map}`,
      at(`${map}:${cells[0]}`, LOSER),
      `${step}\nexpect at PALLET_TOWN\nexpect not event ${won}`,
    );
  }
});
