import type { Look, Ramp } from "../../../../../schema/look/mod.ts";
import { WATER } from "../../materials.ts";
import { decor, FURNISHINGS, shell } from "../../room.ts";
import { STONEWORK } from "../../stonework.ts";

type Pair = [light: string, dark: string];

interface Theme {
  /** The two squares of the chequered floor. */
  readonly floor: Pair;
  /** The stripes of the upper wall, and of the lower. */
  readonly wall: Pair;
  readonly dado: Pair;
  readonly cap: [rim: string, dark: string];
}

function interior({ floor, wall, dado, cap: [rim, dark] }: Theme) {
  return {
    floor: [...floor, floor[1], dado[1]],
    wall: [wall[0], wall[1], wall[0], dado[1]],
    dado: [dado[0], dado[1], dado[0], dark],
    coping: [wall[0], rim, rim, rim],
    shell: shell(dark, dark),
  } satisfies Record<string, Ramp>;
}

/** Silph's offices. The other buildings replace some of these colours. */
export const offices = interior({
  floor: ["#e4ecf0", "#d0dce8"],
  wall: ["#fcf4e4", "#ece0cc"],
  dado: ["#5c94cc", "#4878b4"],
  cap: ["#6884b0", "#283858"],
});

export const furnishings = {
  carpet: ["#f8d088", "#d86058", "#c44c50", "#883040"],
  arrow: ["#fcecb0", "#d8b468", "#e05038", "#883030"],
  stop: ["#e8f4f0", "#a8c0b0", "#48a098", "#306860"],
  pad: ["#c8fcf4", "#58c8d8", "#3070d0", "#284888"],
  downstairs: ["#584448", "#4c3840", "#402c38", "#30202c"],
  crate: ["#ecc890", "#d0a068", "#a87448", "#68442c"],
  tabletop: ["#fce4b4", "#e8bc80", "#b88450", "#805434"],
  machine: ["#f0f4f8", "#c8d0dc", "#8898b4", "#404868"],
  reels: ["#fcf0b0", "#f8c860", "#68e0c8", "#284058"],
  quilt: ["#78b4e8", "#5890d0", "#4070b0", "#34487c"],
  rubble: ["#dcd4cc", "#b8aca8", "#908488", "#645868"],
  water: WATER,
  ...FURNISHINGS,
  ...STONEWORK,
} satisfies Record<string, Ramp>;

function building(
  maps: string[],
  theme: Theme,
  others: Partial<Record<keyof typeof furnishings, Ramp>> = {},
) {
  return decor(maps, { ...interior(theme), ...others });
}

const silph = (...floors: number[]) => floors.map((floor) => `SILPH_CO_${floor}F`);

export const SILPH_UPSTAIRS = silph(2, 3, 4, 5, 6, 7, 8, 9, 10);

export const facilityPlaces: Look["places"] = [
  // In the lobby the crates are the fountain's kerb.
  { maps: ["SILPH_CO_1F"], materials: { crate: ["#fcf8f0", "#dcd8d8", "#a8a8bc", "#707090"] } },
  building(silph(3, 6, 9), {
    floor: ["#e4f0e4", "#d0e4d8"],
    wall: ["#fcf4e4", "#ece0cc"],
    dado: ["#50b0a0", "#3c9088"],
    cap: ["#589088", "#203c44"],
  }),
  building(silph(4, 7, 10), {
    floor: ["#f4e8dc", "#e8d8cc"],
    wall: ["#fcf4e4", "#ece0cc"],
    dado: ["#8880d0", "#6c64b4"],
    cap: ["#7874a8", "#302c54"],
  }),
  building([1, 2, 3, 4].map((floor) => `ROCKET_HIDEOUT_B${floor}F`), {
    floor: ["#b8bcc8", "#a8acbc"],
    wall: ["#d0ccd8", "#b8b4c8"],
    dado: ["#c84048", "#a03040"],
    cap: ["#686078", "#282030"],
  }, { crate: ["#88b8a8", "#68988c", "#487470", "#2c484c"] }),
  building(["1F", "2F", "3F", "B1F"].map((floor) => `POKEMON_MANSION_${floor}`), {
    floor: ["#dcc4a0", "#ccb08c"],
    wall: ["#c8c898", "#acb484"],
    dado: ["#986040", "#7c4c34"],
    cap: ["#906850", "#38242c"],
  }, {
    crate: ["#ece0d0", "#ccbcac", "#a08c84", "#645054"],
    rubble: ["#d8bca4", "#b09480", "#886c64", "#584448"],
    quilt: ["#c87888", "#a85870", "#884060", "#582840"],
  }),
  building(["POWER_PLANT"], {
    floor: ["#bcc4b8", "#acb4ac"],
    wall: ["#d8d8c4", "#c0c4b0"],
    dado: ["#f0c838", "#585050"],
    cap: ["#688080", "#243034"],
  }, { crate: ["#f8d860", "#d8a840", "#687488", "#384058"] }),
  building(["CINNABAR_GYM"], {
    floor: ["#f4d0a8", "#e8bc90"],
    wall: ["#fcecd0", "#f4d4ac"],
    dado: ["#e86038", "#c04430"],
    cap: ["#a04c3c", "#482028"],
  }),
  building(["SAFFRON_GYM"], {
    floor: ["#ecd8f0", "#dcc4e8"],
    wall: ["#fcf0f4", "#f0d8e8"],
    dado: ["#d868b0", "#b05098"],
    cap: ["#8060a8", "#342458"],
  }),
];
