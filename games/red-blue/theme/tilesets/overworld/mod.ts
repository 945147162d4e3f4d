import type { TilesetLookSource } from "../../../../../schema/look/mod.ts";
import { BLOOM } from "../../marks.ts";
import { DAY_SKY } from "../../materials.ts";
import { CLIFF, CRAG, heath, mountain } from "../../mountain.ts";
import { LAWN_MARKS, OUTDOOR_MATERIALS } from "../../outdoors.ts";
import { FLOWERS, roofing } from "../../towns.ts";
import { buildings } from "./buildings.ts";
import { props } from "./props.ts";
import * as tile from "./tiles.ts";

const PAVING = 0x5b;
const TUFTED_PATH = 0x39;
const PIER = 0x31;
/** The cartridge draws nothing on the near half of a ledge that is hopped eastwards. */
const LEDGE_FOOT = { path: 0x0d, lawn: 0x1d };

const GROVE_BLOCK = 0x0f;

const bank = { side: [CLIFF] };

export const overworld: TilesetLookSource = {
  materials: {
    wall: ["#fffaec", "#ecdcc0", "#b89c84", "#6c5460"],
    tuftedPath: ["#f4e4b0", "#ccd484", "#a0bc64", "#8c7850"],
    paving: ["#ece4d4", "#d4ccc0", "#b4aca8", "#8c8490"],
    flower: FLOWERS.red,
    ...roofing(["#fca888", "#ec7458", "#c85048", "#883040"]),
    kerb: ["#fffcf0", "#e8e0d0", "#d0c4b8", "#b0a4a0"],
    centerRoof: ["#ffb0a8", "#f45858", "#cc3848", "#882840"],
    martRoof: ["#a8d4fc", "#5898f0", "#3c6ccc", "#2c4488"],
    gymRoof: ["#f4d490", "#d4a050", "#a87440", "#6c4834"],
    centerSign: ["#ffffff", "#ecdcc0", "#f45858", "#dc3040"],
    martSign: ["#ffffff", "#ecdcc0", "#5898f0", "#2c5cc4"],
    glass: ["#ecfcff", "#a0d8f8", "#6098d0", "#545878"],
    fence: ["#ecbc7c", "#cc9058", "#ac7444", "#5c3828"],
    brick: ["#f8e8d4", "#d89878", "#b06c58", "#483038"],
    planks: ["#ecc890", "#dcb078", "#b8885c", "#7c5840"],
    hedge: ["#88d05c", "#64b84c", "#48a044", "#2c7c44"],
    tower: ["#e4dcf4", "#c4b8e0", "#9c8cc4", "#483c68"],
    ...OUTDOOR_MATERIALS,
  },
  paints: {
    path: [0x00, tile.PATH, LEDGE_FOOT.path],
    tuftedPath: [TUFTED_PATH, tile.SCRUB],
    paving: [PAVING],
    lawn: [tile.LAWN],
    tallGrass: [tile.TALL_GRASS],
    flower: [tile.FLOWER],
    rock: [CLIFF],
    crag: [CRAG],
    shore: tile.SHORE,
    cave: tile.CAVE_MOUTH.flat(),
    roof: [0x17],
    centerSign: tile.CENTER_SIGN,
    martSign: tile.MART_SIGN,
    glass: [0x0a],
    stone: tile.BOLLARD.flat(),
    kerb: tile.KERB,
    sign: tile.SIGN.flat(),
    planks: [...tile.PLANKS, PIER],
    leaves: [...tile.TREE.flat(), ...tile.SAPLING.flat()],
    wood: tile.DOOR,
    water: [tile.SEA],
  },
  sky: DAY_SKY,
  // Where the cartridge's border is bare grass it was never meant to be seen. Here it is woods.
  surround: {
    kind: "border",
    blocks: [0x0a, 0x0b].map((border) => ({ border, shown: GROVE_BLOCK })),
  },
  terrain: [
    {
      kind: "ground",
      tiles: [tile.LAWN],
      creeps: true,
      marks: LAWN_MARKS,
      ...bank,
    },
    { kind: "ground", tiles: [LEDGE_FOOT.lawn], top: tile.LAWN, creeps: true },
    {
      kind: "ground",
      tiles: [tile.SCRUB],
      maps: ["FUCHSIA_CITY", "ROUTE_12", "ROUTE_20"],
      topPaint: "lawn",
      creeps: true,
      ...bank,
    },
    {
      kind: "ground",
      tiles: [tile.PATH, 0x00, TUFTED_PATH, tile.SCRUB, PAVING, LEDGE_FOOT.path],
      ...bank,
    },
    { kind: "ground", tiles: tile.PLANKS, height: 1, side: [PIER] },
    { kind: "ground", tiles: [PIER], top: tile.PLANKS[1], height: 1 },
    { kind: "ground", tiles: tile.KERB, height: 1, side: [PAVING] },
    { kind: "ground", tiles: tile.SHORE, height: -2, ...bank },
    ...mountain,
    { kind: "water", tiles: [tile.SEA] },
    { kind: "grass", tiles: [tile.TALL_GRASS], topPaint: "undergrowth", ...bank },
    { kind: "flower", tiles: [tile.FLOWER], top: tile.LAWN, sketch: BLOOM },
  ],
  things: [...buildings, ...props, heath],
};
