/** Route 2 and Viridian Forest. The forest's trainers, items and signs need no script. */

import { mapScript } from "../map-script.ts";
import { oaksAide } from "../oaks-aide.ts";
import { trader } from "../trader.ts";

const route2Gate = mapScript("ROUTE_2_GATE", {
  talk: {
    Route2GateOaksAideText: oaksAide({
      speciesNeeded: 10,
      item: "HM_FLASH",
      onReceipt: "GOT_HM05",
      explanation: "Route2GateOaksAideText.FlashExplanationText",
    }),
  },
});

const tradeHouse = mapScript("ROUTE_2_TRADE_HOUSE", {
  talk: { Route2TradeHouseGameboyKidText: trader("MARCEL") },
});

export const forest = [route2Gate, tradeHouse];
