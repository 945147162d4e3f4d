/** The vocabulary that stories are written in. */

export type { Path } from "./choreography.ts";
export type { Door } from "./doors.ts";
export type { ItemGift } from "./gifts.ts";
export type { Scene } from "./scene.ts";
export { delay, type Script } from "../base/script.ts";
export {
  type BoulderGoal,
  type MapScript,
  mapScriptsFor,
  type Names,
  type Story,
  story,
  type Talk,
} from "./story.ts";
