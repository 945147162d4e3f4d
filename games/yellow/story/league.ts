import { championWaits } from "../../red-blue/story/league/champion.ts";
import { fromRed, inRed } from "./from-red.ts";
import { mapScript } from "./map-script.ts";
import { byEevee } from "./rival.ts";

const [walkIn, ...lanceWaits] = inRed("LANCES_ROOM").triggers!;

/** GLITCH: the walk is a step too long, and passes the cell that would lock the door. */
const lancesRoom = mapScript("LANCES_ROOM", {
  triggers: [
    { ...walkIn, play: (scene) => scene.walk("player", ["left 6", "down 7", "left 12", "up 13"]) },
    ...lanceWaits,
  ],
});

const championsRoom = mapScript("CHAMPIONS_ROOM", {
  triggers: [fromRed(championWaits)(byEevee(1))],
});

export const league = [lancesRoom, championsRoom];
