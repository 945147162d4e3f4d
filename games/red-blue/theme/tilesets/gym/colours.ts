import type { Look, Ramp } from "../../../../../schema/look/mod.ts";
import { LEAVES, WATER } from "../../materials.ts";
import { decor, FURNISHINGS, shell } from "../../room.ts";
import { STONEWORK } from "../../stonework.ts";
import { FLOWERS } from "../../towns.ts";

const PLASTER = "#fcf0d8";

/** The plaster shows as a line round the top of a wall. */
const coping = (top: string): Ramp => [PLASTER, top, top, top];

/** Boards show only the two middle shades: the plank and its joint. */
const boards = (plank: string, joint: string): Ramp => [plank, plank, joint, joint];

export const materials = {
  wall: [PLASTER, "#78b0a0", "#d8b888", "#406860"],
  shell: shell("#b88860", "#483038"),
  coping: coping("#b88860"),
  floor: boards("#e8c48c", "#d4ac74"),
  flagstone: ["#fcfcfc", "#dce8f0", "#b0c8dc", "#7890b0"],
  mat: ["#fce8b0", "#e8a058", "#d05048", "#883038"],
  arrow: ["#fcecb0", "#d8b468", "#e05038", "#883030"],
  stop: ["#e8f4f0", "#a8c0b0", "#48a098", "#306860"],
  lawn: ["#a0dc74", "#94d46c", "#78bc58", "#48904c"],
  flower: FLOWERS.pink,
  water: WATER,
  poster: [PLASTER, "#d8b888", "#5888c0", "#805038"],
  dial: [PLASTER, "#fcd040", "#e85038", "#485068"],
  bench: ["#c8ecd8", "#78c0a8", "#508c84", "#386060"],
  bin: ["#78a8c8", "#5888b0", "#485878", "#282c44"],
  rock: ["#e4d4bc", "#c0ac94", "#988474", "#685858"],
  topiary: LEAVES,
  sapling: ["#e8f890", "#d0ec70", "#a8d850", "#58983c"],
  ...FURNISHINGS,
  ...STONEWORK,
} satisfies Record<string, Ramp>;

interface Theme {
  readonly floor: [plank: string, joint: string];
  /** The band along the foot of the walls, and the line beneath it. */
  readonly skirting: [band: string, line: string];
  readonly cap: [rim: string, dark: string];
  readonly others?: Partial<Record<keyof typeof materials, Ramp>>;
}

function hall(map: string, { floor, skirting, cap: [rim, dark], others }: Theme) {
  const wall: Ramp = [PLASTER, skirting[0], rim, skirting[1]];
  const tops = { shell: shell(rim, dark), coping: coping(rim) };
  return decor([map], { floor: boards(...floor), wall, ...tops, ...others });
}

export const gymPlaces: Look["places"] = [
  hall("PEWTER_GYM", {
    floor: ["#d8bc90", "#c8a87c"],
    skirting: ["#a08c7c", "#605050"],
    cap: ["#988478", "#40343c"],
  }),
  hall("CERULEAN_GYM", {
    floor: ["#f4e4b8", "#e0cc9c"],
    skirting: ["#58b0e8", "#3068a8"],
    cap: ["#68a8d8", "#203c68"],
  }),
  hall("VERMILION_GYM", {
    floor: ["#e8d890", "#d4c078"],
    skirting: ["#f09838", "#885028"],
    cap: ["#788498", "#303448"],
  }),
  hall("CELADON_GYM", {
    floor: ["#ecd8a8", "#d8c08c"],
    skirting: ["#f098b8", "#a04870"],
    cap: ["#78b070", "#24483c"],
  }),
  hall("FUCHSIA_GYM", {
    floor: ["#d4b4cc", "#b490b4"],
    skirting: ["#a060b8", "#583070"],
    cap: ["#9868a8", "#382450"],
  }),
  hall("VIRIDIAN_GYM", {
    floor: ["#d8bc84", "#c4a46c"],
    skirting: ["#b87848", "#684028"],
    cap: ["#508868", "#24403c"],
  }),
  hall("FIGHTING_DOJO", {
    floor: ["#d4d494", "#bcc07c"],
    skirting: ["#b07048", "#603828"],
    cap: ["#985040", "#44282c"],
  }),
  hall("LORELEIS_ROOM", {
    floor: ["#d4ecf8", "#b8d8f0"],
    skirting: ["#88d0f0", "#4880c0"],
    cap: ["#90c0e8", "#283c70"],
    others: { flagstone: ["#ffffff", "#c4ecfc", "#94c8f0", "#6098d0"] },
  }),
  hall("BRUNOS_ROOM", {
    floor: ["#d8a878", "#c49464"],
    skirting: ["#c86840", "#703828"],
    cap: ["#a86848", "#40282c"],
    others: { rock: ["#e8c8a8", "#c09c80", "#98705c", "#644848"] },
  }),
  hall("LANCES_ROOM", {
    floor: ["#a8b0d8", "#949cc8"],
    skirting: ["#d04850", "#782838"],
    cap: ["#683858", "#302038"],
  }),
  hall("CHAMPIONS_ROOM", {
    floor: ["#90c8b8", "#7cb4a8"],
    skirting: ["#e8b840", "#886028"],
    cap: ["#d0a858", "#243848"],
  }),
  hall("HALL_OF_FAME", {
    floor: ["#f0dca0", "#dcc480"],
    skirting: ["#d04850", "#782838"],
    cap: ["#e0b858", "#502838"],
    others: { flagstone: ["#fffce8", "#f8e4a8", "#dcbc70", "#a88040"] },
  }),
];
