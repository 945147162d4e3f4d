/** The two roads to Fuchsia City, and the Snorlax that sleeps across each. */

import { gates } from "./gates.ts";
import { flyHouse, rodHouse } from "./houses.ts";
import { routes } from "./routes.ts";

export const cyclingRoad = [...routes, flyHouse, rodHouse, ...gates];
