/** The vocabulary that stories are written in. */

export type { Scene } from "./scene.ts";
export type { Script } from "./script.ts";
export { type MapScript, mapScriptsFor, type Names, type Story, story } from "./story.ts";
