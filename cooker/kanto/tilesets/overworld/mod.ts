import type { TilesetLookSource } from "../../../../schema/look/mod.ts";
import { DAY_SKY, LEAVES, WATER, WOOD } from "../../materials.ts";
import { buildings } from "./buildings.ts";
import { props } from "./props.ts";
import * as tile from "./tiles.ts";

const PAVING = 0x5b;
const TUFTED_PATH = 0x39;
const PIER = 0x31;
/** The cartridge draws nothing on the near half of a ledge that is hopped eastwards. */
const LEDGE_FOOT = { path: 0x0d, lawn: 0x1d };

const GROVE_BLOCK = 0x0f;

const cliff = { kind: "step" as const, top: tile.CRAG, side: [tile.CLIFF], ridge: 4 };
const bank = { side: [tile.CLIFF] };

export const overworld: TilesetLookSource = {
  materials: {
    wall: ["#fffaec", "#ecdcc0", "#b89c84", "#6c5460"],
    path: ["#f4e4b0", "#dccc90", "#c0a870", "#8c7850"],
    tuftedPath: ["#f4e4b0", "#ccd484", "#a0bc64", "#8c7850"],
    paving: ["#ece4d4", "#d4ccc0", "#b4aca8", "#8c8490"],
    lawn: ["#98d868", "#88cc5c", "#70b850", "#48904c"],
    tallGrass: ["#b4e868", "#6cc048", "#48a444", "#308044"],
    flower: ["#fff8e8", "#88cc5c", "#f87878", "#d84058"],
    rock: ["#ecd0a4", "#d4ac7c", "#ac8060", "#84604c"],
    crag: ["#d4cc88", "#c0bc74", "#a4a464", "#84845c"],
    shore: ["#f4e8c4", "#e4d4a8", "#d4c094", "#bca480"],
    cave: ["#d4ac7c", "#ac8060", "#604444", "#20141c"],
    roof: ["#fca888", "#ec7458", "#c85048", "#883040"],
    centerRoof: ["#ffb0a8", "#f45858", "#cc3848", "#882840"],
    martRoof: ["#a8d4fc", "#5898f0", "#3c6ccc", "#2c4488"],
    gymRoof: ["#f4d490", "#d4a050", "#a87440", "#6c4834"],
    centerSign: ["#ffffff", "#ecdcc0", "#f45858", "#dc3040"],
    martSign: ["#ffffff", "#ecdcc0", "#5898f0", "#2c5cc4"],
    glass: ["#ecfcff", "#a0d8f8", "#6098d0", "#545878"],
    picket: ["#ffffff", "#f8f4e8", "#e8e0d4", "#fffcf4"],
    stone: ["#ece8dc", "#d0ccc4", "#aca8ac", "#807c8c"],
    sign: ["#fcecc4", "#e4c088", "#b88450", "#845834"],
    planks: ["#ecc890", "#dcb078", "#b8885c", "#7c5840"],
    hedge: LEAVES,
    leaves: LEAVES,
    wood: WOOD,
    water: WATER,
  },
  paints: {
    path: [0x00, tile.PATH, LEDGE_FOOT.path],
    tuftedPath: [TUFTED_PATH, tile.SCRUB],
    paving: [PAVING],
    lawn: [tile.LAWN],
    tallGrass: [tile.TALL_GRASS],
    flower: [tile.FLOWER],
    rock: [tile.CLIFF],
    crag: [tile.CRAG],
    shore: tile.SHORE,
    cave: tile.CAVE_MOUTH.flat(),
    roof: [0x17],
    centerSign: tile.CENTER_SIGN,
    martSign: tile.MART_SIGN,
    glass: [0x0a],
    picket: tile.PICKET.flat(),
    stone: [...tile.BOLLARD.flat(), ...tile.KERB],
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
    { kind: "ground", tiles: [tile.LAWN], creeps: true, ...bank },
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
    { kind: "ground", tiles: [tile.CRAG], height: 24, tier: 18, ...bank },
    { ...cliff, tiles: [tile.CLIFF], rises: "up" },
    { ...cliff, tiles: [0x01], rises: "down" },
    { ...cliff, tiles: [0x24], rises: "left" },
    { ...cliff, tiles: [0x27], rises: "right" },
    { ...cliff, tiles: [0x02, 0x13, 0x1e, 0x34, 0x35, 0x36] },
    { kind: "water", tiles: [tile.SEA] },
    { kind: "grass", tiles: [tile.TALL_GRASS], ...bank },
    { kind: "flower", tiles: [tile.FLOWER], top: tile.LAWN, clear: [1] },
  ],
  things: [...buildings, ...props],
};
