import { championWaits } from "../../red-blue/story/league/champion.ts";
import { fromRed } from "./from-red.ts";
import { mapScript } from "./map-script.ts";
import { byEevee } from "./rival.ts";

export const championsRoom = mapScript("CHAMPIONS_ROOM", {
  triggers: [fromRed(championWaits)(byEevee(1))],
});
