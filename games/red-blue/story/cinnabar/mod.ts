/** The Mansion, the laboratory and the Volcano Badge. Route 21 needs no script. */

import { cinnabarGym } from "./gym.ts";
import { cinnabarIsland } from "./island.ts";
import { lab } from "./lab.ts";
import { mansion } from "./mansion.ts";

export const cinnabar = [cinnabarIsland, ...mansion, ...lab, cinnabarGym];
