/** The islands on Route 20: their boulders, and the currents that those dam. */

import { route20, seafoamB1f, seafoamB2f, seafoamEntrance } from "./boulders.ts";
import { seafoamB3f, seafoamB4f } from "./currents.ts";

export const seafoam = [route20, seafoamEntrance, seafoamB1f, seafoamB2f, seafoamB3f, seafoamB4f];
