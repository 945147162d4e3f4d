/** The vocabulary that stories are written in. */

export { delay, type Script } from "../base/script.ts";
export type { Cell, PackData } from "../data/pack-data.ts";
export type { Entrance, PartnerData, PartnerWarp } from "../data/partner-data.ts";
export { addCoins, FULL_CASE_COINS } from "../features/game-corner/coins.ts";
export type { Badge } from "../rules/party/player.ts";
export { STATUS_FLAGS } from "../rules/progress.ts";
export type { Path } from "../world/scripted-walks.ts";
export type { Names } from "./names.ts";
export type { Scene } from "./scene.ts";
export {
  type BoulderGoal,
  type Door,
  type HiddenEvent,
  type MapScript,
  mapScriptsFor,
  type Pack,
  type Story,
  story,
  type Talk,
  type Trigger,
} from "./story.ts";
export type { ItemGift } from "./verbs/inventory.ts";
