/** The entry of the bundle for Yellow. */

import { startGuest } from "../../guest/mod.ts";
import { yellowPack } from "./story/mod.ts";

startGuest(yellowPack);
