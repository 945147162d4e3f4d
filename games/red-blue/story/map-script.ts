import { mapScriptsFor, type Scene as AnyScene } from "../../../guest/script/mod.ts";
import type { CartridgeNames } from "./names.ts";

export { delay, type Script } from "../../../guest/script/mod.ts";

export type Scene = AnyScene<CartridgeNames>;

/** Declares the script of one map of Red and Blue. */
export const mapScript = mapScriptsFor<CartridgeNames>();
