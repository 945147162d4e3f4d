import type { ItemGift, Talk } from "../../../guest/script/mod.ts";
import type { Role } from "../../../schema/roles.ts";
import type { Scene, Script } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

interface Present extends ItemGift<Names> {
  readonly offer: Names["text"];
  readonly onReceipt: Names["event"];
  /** What is said ever after. */
  readonly after: Names["text"];
}

/** Someone who hands an item over once, and keeps it for a player whose bag is full. */
export function givesOnce(item: Names["item"], present: Present): Talk<Names> {
  return function* (scene) {
    if (scene.has(present.onReceipt)) return yield* scene.say(present.after);
    yield* scene.say(present.offer);
    yield* scene.give(item, present);
  };
}

/** Hands over whoever plays a role, and says whether there was room. */
export function giveRole(scene: Scene, role: Role): Script<boolean> {
  const { species, level } = scene.role(role);
  return scene.giveCreature(species, level);
}
