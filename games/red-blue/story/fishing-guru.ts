import { type ItemGift, STATUS_FLAGS, type Talk } from "../../../guest/script/mod.ts";
import type { CartridgeNames as Names } from "./names.ts";

const RODS = {
  OLD_ROD: STATUS_FLAGS.gotOldRod,
  GOOD_ROD: STATUS_FLAGS.gotGoodRod,
  SUPER_ROD: STATUS_FLAGS.gotSuperRod,
};

interface Patter extends ItemGift<Names> {
  readonly question: Names["text"];
  readonly declined: Names["text"];
  /** What is said ever after. */
  readonly after: Names["text"];
}

/** One of the three brothers, who gives a rod to anyone who likes fishing. */
export function fishingGuru(rod: keyof typeof RODS, patter: Patter): Talk<Names> {
  return function* (scene) {
    const { statusFlags } = scene.progress;
    if (statusFlags.has(RODS[rod])) return yield* scene.say(patter.after);
    if (!(yield* scene.ask(patter.question))) return yield* scene.say(patter.declined);
    statusFlags.set(RODS[rod], yield* scene.give(rod, patter));
  };
}
