/** What plays a game with mods, for a host that loads nothing that builds one. */

export { checkModSize, MOD_EXTENSION } from "../limits.ts";
export { ModFault, type QuickJsGuest, quickJsGuest } from "./guest.ts";
export type { Switches } from "../choice.ts";
export { type ModLabel, titlesOf } from "../label.ts";
export { link, type Linkable } from "../link.ts";
