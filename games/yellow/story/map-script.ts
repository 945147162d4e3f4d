import {
  type MapScript,
  mapScriptsFor,
  type Scene as AnyScene,
} from "../../../guest/script/mod.ts";
import type { CartridgeNames } from "./names.ts";

export { delay, type Script } from "../../../guest/script/mod.ts";

export type Scene = AnyScene<CartridgeNames>;
export type YellowScript = MapScript<CartridgeNames>;

/** Declares what Yellow changes in Red's script of a map, or the whole script if Red has none. */
export const mapScript = mapScriptsFor<CartridgeNames>();
