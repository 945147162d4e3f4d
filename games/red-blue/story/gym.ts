/** What the eight gyms have in common. */

import type { Badge, Talk } from "../../../guest/script/mod.ts";
import type { Scene, Script } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

/** In the order of `wGymLeaderNo`. */
const GYMS: readonly Badge[] = [
  "boulder",
  "cascade",
  "thunder",
  "rainbow",
  "soul",
  "marsh",
  "volcano",
  "earth",
];

interface Leader {
  readonly trainer: Names["trainer"];
  /** The first, unless this says otherwise. */
  readonly party?: number;
  /** All but one give their number too late to keep `PlayTrainerMusic` quiet. */
  readonly approach?: boolean;
  readonly badge: Badge;
  readonly onWin: Names["event"];
  readonly tm: Names["item"];
  readonly onReceipt: Names["event"];
  /** The texts, in the order that they are said. */
  readonly challenge: Names["text"];
  readonly defeated: Names["text"];
  readonly badgeInfo: Names["text"];
  readonly received: Names["text"];
  readonly noRoom: Names["text"];
  readonly advice: Names["text"];
  /** What else the victory changes. As on the cartridge, each offer of the TM does it again. */
  aftermath?(scene: Scene): void;
  /** What follows the advice. */
  parting?(scene: Scene): Script;
}

/** A leader, who keeps the TM for a player whose bag is full. */
export function gymLeader(leader: Leader): Talk<Names> {
  const { trainer, party = 1, approach = true, badge, defeated } = leader;
  return function* (scene) {
    if (!scene.has(leader.onWin)) {
      yield* scene.say(leader.challenge);
      yield* scene.battle({ trainer, party, gym: GYMS.indexOf(badge) + 1, approach, defeated });
      scene.set(leader.onWin);
    } else if (scene.has(leader.onReceipt)) {
      yield* scene.say(leader.advice);
      return yield* leader.parting?.(scene) ?? [];
    }
    scene.awardBadge(badge);
    scene.retireTrainers();
    leader.aftermath?.(scene);
    yield* scene.converse(leader.badgeInfo);
    yield* scene.give(leader.tm, leader);
  };
}
