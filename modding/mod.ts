/**
 * Mods, as their hosts see them: a file is described, the descriptions patch a game, and the code is
 * linked to its guest. All of it is pure, so it also runs in a browser.
 */

export { type Switches, switchesOn } from "./choice.ts";
export { describe, type Description } from "./describe.ts";
export { ENTRY, isModFile, type ModFiles, readModFile, writeModFile } from "./file.ts";
export { checkModSize, MOD_EXTENSION } from "./limits.ts";
export { link } from "./link.ts";
export { blockNames } from "./maps/block-names.ts";
export { writeMap } from "./maps/write.ts";
export { type ChosenMod, patch } from "./patch/mod.ts";
export type { Game } from "./patch/patching.ts";
export { labelOfMod } from "./label.ts";
