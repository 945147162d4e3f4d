import { mapScriptsFor, type Scene as AnyScene } from "../script/mod.ts";
import type { CartridgeNames } from "./names.ts";

export { delay, type Script } from "../script/mod.ts";

export type Scene = AnyScene<CartridgeNames>;

/** Declares the script of one map of Red and Blue. */
export const mapScript = mapScriptsFor<CartridgeNames>();
