/** Mt. Moon. The trainers of the routes on either side need no script. */

import { mtMoonCenter } from "./center.ts";
import { fossilCave } from "./fossils.ts";

export const mtMoon = [mtMoonCenter, fossilCave];
