/** The town of graves: its tower, the ghost on the stairs, and Mr. Fuji's flute. */

import { tower } from "./tower.ts";
import { towerTop } from "./tower-top.ts";
import { town } from "./town.ts";

export const lavender = [...town, ...tower, towerTop];
