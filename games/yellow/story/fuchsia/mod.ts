/** A trade on the way to Fuchsia City, the Safari Zone's gate, and the beach. */

import { mapScript } from "../map-script.ts";
import { beachHouse } from "./beach-house.ts";
import { safariGate } from "./safari-gate.ts";

/** Its place in `TradeMons`. */
const TRADE_FOR_SPIKE = 5;

const lookout = mapScript("ROUTE_18_GATE_2F", {
  talk: { Route18Gate2FCookText: (scene) => scene.trade(TRADE_FOR_SPIKE) },
});

export const fuchsia = [lookout, safariGate, beachHouse];
