import { mapScriptsFor } from "../script/mod.ts";
import type { CartridgeNames } from "./names.ts";

/** Declares the script of one map of Red and Blue. */
export const mapScript = mapScriptsFor<CartridgeNames>();
