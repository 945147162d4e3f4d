/** The vocabulary that stories are written in. */

export { delay, type Script } from "../base/script.ts";
export { addCoins, FULL_CASE_COINS } from "../features/game-corner/coins.ts";
export type { Badge } from "../rules/party/player.ts";
export { STATUS_FLAGS } from "../rules/progress.ts";
export type { Path } from "../world/choreography.ts";
export { travelForcedAt } from "../world/travel.ts";
export type { Cell, Names } from "./names.ts";
export type { Scene } from "./scene.ts";
export {
  type BoulderGoal,
  type Door,
  type MapScript,
  mapScriptsFor,
  type Story,
  story,
  type Talk,
  type Trigger,
} from "./story.ts";
export type { ItemGift } from "./verbs/inventory.ts";
