import type { Role } from "../../../schema/roles.ts";
import { giveRole } from "../../red-blue/story/gift.ts";
import { fromRed } from "./from-red.ts";
import type { Scene, Script } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

interface Plea extends Record<"question" | "declined" | "thanks", Names["text"]> {
  readonly onReceipt: Names["event"];
}

/** Asks the player to look after one of Red's starters, and says whether they took it. */
export function* entrust(scene: Scene, role: Role, plea: Plea): Script<boolean> {
  if (!(yield* scene.ask(plea.question))) {
    yield* scene.say(plea.declined);
    return false;
  }
  if (!(yield* fromRed(giveRole)(scene, role))) return false;
  scene.set(plea.onReceipt);
  yield* scene.say(plea.thanks);
  scene.dropText();
  return true;
}
