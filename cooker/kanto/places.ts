import type { Look } from "../../schema/look/mod.ts";
import { cavernPlaces } from "./tilesets/cavern/mod.ts";
import { cemeteryPlaces } from "./tilesets/cemetery.ts";
import { facilityPlaces } from "./tilesets/facility/mod.ts";
import { forestPlaces } from "./tilesets/forest.ts";
import { gymPlaces } from "./tilesets/gym/mod.ts";
import { townPlaces } from "./towns.ts";

export const places: Look["places"] = [
  ...townPlaces,
  ...forestPlaces,
  ...cavernPlaces,
  ...cemeteryPlaces,
  ...facilityPlaces,
  ...gymPlaces,
];
