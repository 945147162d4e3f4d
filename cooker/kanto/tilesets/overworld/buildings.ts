import type { ThingSource } from "../../../../schema/look/mod.ts";
import { CENTER_SIGN, CRAG, DOOR, GYM_SIGN, LAWN, MART_SIGN } from "./tiles.ts";

const AWNING_END = 0x5c;

const walls = {
  shape: "building" as const,
  wallTile: 0x22,
  doorTiles: DOOR,
  frontTiles: [...GYM_SIGN, ...CENTER_SIGN, ...MART_SIGN],
  swaps: [[0x25, 0x0f], [0x26, 0x22], [0x28, 0x22], [0x29, 0x1f], [AWNING_END, 0x17], [
    0x5d,
    0x17,
  ]] as [number, number][],
  inset: 5,
  hedge: { tile: CRAG, paint: "hedge" },
};

function pitched(
  name: string,
  roof: "hip" | "gable",
  roofPaint: string,
  holds?: number[],
): ThingSource {
  return {
    name,
    match: { topLeft: [0x05], topRight: [0x09], bottomLeft: [0x4e], holds },
    under: [[LAWN]],
    parts: [{ ...walls, roof, roofPaint, roofTile: "shingles", eaveTiles: [0x15] }],
  };
}

function flat(
  name: string,
  roof: "hip" | "flat",
  roofPaint: string,
  holds?: number[],
): ThingSource {
  const roofTile = roof === "flat" ? 0x12 : "shingles";
  return {
    name,
    match: { topLeft: [0x4c], topRight: [0x4d], bottomLeft: [0x4e], holds },
    under: [[LAWN]],
    parts: [{ ...walls, roof, roofPaint, roofTile, eaveTiles: [AWNING_END], wallTile: 0x4b }],
  };
}

export const buildings: ThingSource[] = [
  { ...pitched("Pokémon Tower", "hip", "roof"), maps: ["ROUTE_10"], under: [[CRAG]] },
  pitched("gym", "hip", "gymRoof", GYM_SIGN),
  pitched("two-storey house", "gable", "roof", [AWNING_END]),
  pitched("house", "hip", "roof"),
  flat("Pokémon Center", "hip", "centerRoof", CENTER_SIGN),
  flat("Mart", "hip", "martRoof", MART_SIGN),
  flat("town block", "flat", "roof"),
];
