import type { Look } from "../../../schema/look/mod.ts";
import { cavernPlaces } from "./tilesets/cavern/mod.ts";
import { cemeteryPlaces } from "./tilesets/cemetery.ts";
import { clubPlaces } from "./tilesets/club.ts";
import { facilityPlaces } from "./tilesets/facility/mod.ts";
import { forestPlaces } from "./tilesets/forest.ts";
import { gatePlaces } from "./tilesets/gate/mod.ts";
import { gymPlaces } from "./tilesets/gym/mod.ts";
import { housePlaces } from "./tilesets/house.ts";
import { interiorPlaces } from "./tilesets/interior.ts";
import { labPlaces } from "./tilesets/lab/mod.ts";
import { lobbyPlaces } from "./tilesets/lobby/mod.ts";
import { mansionPlaces } from "./tilesets/mansion.ts";
import { pokecenterPlaces } from "./tilesets/pokecenter/mod.ts";
import { redsHousePlaces } from "./tilesets/reds-house.ts";
import { shipPlaces } from "./tilesets/ship/mod.ts";
import { undergroundPlaces } from "./tilesets/underground.ts";
import { townPlaces } from "./towns.ts";

export const places: Look["places"] = [
  ...townPlaces,
  ...forestPlaces,
  ...cavernPlaces,
  ...cemeteryPlaces,
  ...facilityPlaces,
  ...gymPlaces,
  ...gatePlaces,
  ...housePlaces,
  ...labPlaces,
  ...pokecenterPlaces,
  ...redsHousePlaces,
  ...undergroundPlaces,
  ...clubPlaces,
  ...interiorPlaces,
  ...lobbyPlaces,
  ...mansionPlaces,
  ...shipPlaces,
];
