import { gymLeader } from "../gym.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

export const pewterGym = mapScript("PEWTER_GYM", {
  talk: {
    PewterGymBrockText: gymLeader({
      trainer: "BROCK",
      badge: "boulder",
      onWin: "BEAT_BROCK",
      tm: "TM_BIDE",
      onReceipt: "GOT_TM34",
      challenge: "PewterGymBrockText.PreBattleText",
      defeated: "PewterGymBrockReceivedBoulderBadgeText",
      badgeInfo: "PewterGymBrockWaitTakeThisText",
      received: "PewterGymReceivedTM34Text",
      noRoom: "PewterGymTM34NoRoomText",
      advice: "PewterGymBrockText.PostBattleAdviceText",
      aftermath(scene) {
        scene.toggle("GYM_GUY", false);
        // The rival does not wait for ever.
        scene.toggle("ROUTE_22_RIVAL_1", false);
        scene.set("1ST_ROUTE22_RIVAL_BATTLE", false);
        scene.set("ROUTE22_RIVAL_WANTS_BATTLE", false);
      },
    }),
    PewterGymGuideText: (scene) => gymGuide(scene),
  },
});

/** `toYes` takes the place of all his advice, for a player who wants it. */
export function* gymGuide(scene: Scene, toYes?: Names["text"]): Script {
  if (scene.hasBadge("boulder")) return yield* scene.say("PewterGymGuidePostBattleText");
  const isWanted = yield* scene.ask("PewterGymGuidePreAdviceText");
  if (isWanted && toYes) return yield* scene.say(toYes);
  yield* scene.say(isWanted ? "PewterGymGuideBeginAdviceText" : "PewterGymGuideFreeServiceText");
  yield* scene.say("PewterGymGuideAdviceText");
}
