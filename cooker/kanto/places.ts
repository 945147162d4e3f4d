import type { Look } from "../../schema/look/mod.ts";
import { forestPlaces } from "./tilesets/forest.ts";
import { townPlaces } from "./towns.ts";

export const places: Look["places"] = [
  ...townPlaces,
  ...forestPlaces,
];
