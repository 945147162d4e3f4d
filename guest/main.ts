/** The entry of the bundle for Red and Blue. */

import { startGuest } from "./mod.ts";
import { cartridgeStory } from "./story/mod.ts";

startGuest(cartridgeStory);
