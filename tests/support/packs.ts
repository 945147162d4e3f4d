import { redBluePack } from "../../games/red-blue/story/mod.ts";
import { yellowPack } from "../../games/yellow/story/mod.ts";
import type { Pack } from "../../guest/script/mod.ts";

/** The pack that a cartridge plays with. Made-up records get Red's, and have none of its names. */
export function packFor(cartridgeId: string): Pack {
  return cartridgeId.startsWith("yellow") ? yellowPack : redBluePack;
}
