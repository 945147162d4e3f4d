/** Buildings that are left by another outdoor map than they were entered from. */

import { mapScript } from "./map-script.ts";
import type { CartridgeNames } from "./names.ts";

type MapName = CartridgeNames["map"];

const opensOnto = (map: MapName, outside: MapName) =>
  mapScript(map, { enter: (scene) => scene.setLastMap(outside) });

export const passages = [
  opensOnto("DIGLETTS_CAVE_ROUTE_2", "ROUTE_2"),
  opensOnto("DIGLETTS_CAVE_ROUTE_11", "ROUTE_11"),
  opensOnto("UNDERGROUND_PATH_ROUTE_6", "ROUTE_6"),
  opensOnto("UNDERGROUND_PATH_ROUTE_7", "ROUTE_7"),
  opensOnto("UNDERGROUND_PATH_ROUTE_8", "ROUTE_8"),
];
