/** The entry of the bundle for Red and Blue. */

import { startGuest } from "../../guest/mod.ts";
import { redBluePack } from "./story/mod.ts";

startGuest(redBluePack);
