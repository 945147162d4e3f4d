import { travelForcedAt } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene } from "../map-script.ts";
import { countAsFallen } from "../seafoam/currents.ts";
import { route12Snorlax, route16Snorlax } from "./snorlax.ts";

const mountsOn = (map: "ROUTE_16" | "ROUTE_18") => (scene: Scene) => {
  if (travelForcedAt(map, scene)) countAsFallen(scene);
};

export const routes = [
  mapScript("ROUTE_12", { triggers: [route12Snorlax] }),
  mapScript("ROUTE_16", { enter: mountsOn("ROUTE_16"), triggers: [route16Snorlax] }),
  mapScript("ROUTE_18", { enter: mountsOn("ROUTE_18") }),
];
