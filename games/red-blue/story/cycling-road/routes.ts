import { mapScript, type Scene } from "../map-script.ts";
import { countAsFallen } from "../seafoam/currents.ts";
import { route12Snorlax, route16Snorlax } from "./snorlax.ts";

function enter(scene: Scene): void {
  if (scene.isTravelForced) countAsFallen(scene);
}

export const routes = [
  mapScript("ROUTE_12", { triggers: [route12Snorlax] }),
  mapScript("ROUTE_16", { enter, triggers: [route16Snorlax] }),
  mapScript("ROUTE_18", { enter }),
];
