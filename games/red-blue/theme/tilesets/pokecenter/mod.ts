/** Pokémon Centers and Marts, Celadon's hotel and the League's lobby. */

import type { TilesetLookSource } from "../../../../../schema/look/mod.ts";
import {
  backWall,
  decor,
  enclosure,
  filler,
  FURNISHINGS,
  PUBLIC,
  shell,
  unused,
} from "../../room.ts";
import { centerThings } from "./center.ts";
import { martThings } from "./mart.ts";
import { FLOOR, PANEL, WALL } from "./tiles.ts";

const SIDE = [WALL, WALL, PANEL];
const SHELL = shell("#904858", "#48243c");
const MAT = [0x0c, 0x1c];

/** The towns that have both a Center and a Mart. */
const TOWNS = [
  "VIRIDIAN",
  "PEWTER",
  "CERULEAN",
  "VERMILION",
  "LAVENDER",
  "FUCHSIA",
  "CINNABAR",
  "SAFFRON",
];
const CENTERS = [...TOWNS, "CELADON", "MT_MOON", "ROCK_TUNNEL"].map((place) =>
  `${place}_POKECENTER`
);

export const pokecenter: TilesetLookSource = {
  materials: {
    ...FURNISHINGS,
    shell: SHELL,
    paper: ["#fffcf0", "#fffcf0", "#fcf0dc", "#f8dcc4"],
    accent: ["#fff4ec", "#f89080", "#ec5c58", "#b83c48"],
    floor: ["#f8e4b8", "#f0d4a4", "#e0c098", "#a88068"],
    mat: ["#fff4e0", "#f8b090", "#e05858", "#983848"],
    poster: ["#ffffff", "#ffffff", "#f8d8d0", "#b83c48"],
    runner: ["#fcd4bc", "#f8bca8", "#e0a090", "#a88068"],
    tray: ["#fffcf4", "#c8d0e0", "#8894b0", "#38587c"],
    monitor: ["#38587c", "#4878b0", "#4878b0", "#283c58"],
    monitorOn: ["#ffffff", "#d0fff0", "#70f8d0", "#28a890"],
    sofa: ["#a8e4d8", "#68c4b8", "#48a0a0", "#306c78"],
    face: ["#fcd8b0", "#f0b890", "#d89070", "#503030"],
    shirt: ["#fcd8b0", "#a8c8f8", "#5880d8", "#303860"],
    sale: ["#fff8c8", "#f8e058", "#e04840", "#883838"],
    redGoods: ["#fff0e8", "#f89878", "#e85050", "#504868"],
    goldGoods: ["#fff8c8", "#f8d050", "#e89838", "#504868"],
    greenGoods: ["#e8ffe0", "#88e088", "#40b070", "#504868"],
    violetGoods: ["#f8e8ff", "#d0a0f0", "#9868d8", "#504868"],
  },
  paints: { paper: [WALL], accent: [PANEL], floor: FLOOR.flat(), mat: MAT },
  ...enclosure(SHELL, SIDE, PUBLIC),
  terrain: [
    // Coloured tiles lead from the door to the nurse.
    {
      kind: "ground",
      tiles: FLOOR.flat(),
      maps: CENTERS,
      within: [[3, 3, 2, 4]],
      topPaint: "runner",
    },
    { kind: "ground", tiles: [...FLOOR.flat(), ...MAT] },
    // Floor with a shadow drawn on it, where the diorama casts its own.
    { kind: "ground", tiles: [0x36, 0x39], top: FLOOR[0][0] },
    { kind: "ground", tiles: [0x1a, 0x3c], top: FLOOR[1][0] },
    backWall([WALL], SIDE),
    filler(0x00, SIDE),
    // Pieces of a Mart's till and shelves, in a Center's blocks.
    unused([0x0e, 0x0f, 0x1e, 0x1f, 0x59]),
    unused([0x40, 0x41, 0x43, 0x44, 0x45, 0x47, 0x50, 0x51, 0x53, 0x54, 0x55, 0x57]),
  ],
  things: [...martThings, ...centerThings],
};

export const pokecenterPlaces = [
  decor(TOWNS.map((town) => `${town}_MART`), {
    shell: shell("#486098", "#242c54"),
    paper: ["#f8fcff", "#f8fcff", "#e8f4fc", "#c8e0f4"],
    accent: ["#f0f8ff", "#88c0f8", "#5090e8", "#3860b0"],
    floor: ["#dcf0e4", "#c4e0d4", "#a0c4bc", "#688890"],
    mat: ["#fff8e0", "#f8d890", "#f09848", "#a85838"],
  }),
  decor(["CELADON_HOTEL"], {
    shell: shell("#48705c", "#203838"),
    paper: ["#fff8e0", "#f8e8b8", "#f4ecd0", "#d8c898"],
    accent: ["#f8e8b8", "#c89058", "#9c6040", "#603830"],
    floor: ["#b4d4a4", "#a4c494", "#80a478", "#507058"],
    sofa: ["#f8a090", "#d86060", "#b04850", "#783040"],
  }),
  decor(["INDIGO_PLATEAU_LOBBY"], {
    shell: shell("#585094", "#282450"),
    accent: ["#fff0b8", "#a090f0", "#7060d0", "#484098"],
    floor: ["#f8e4b4", "#ecd094", "#d0b078", "#987850"],
  }),
];
