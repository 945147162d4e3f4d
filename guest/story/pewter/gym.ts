import { mapScript } from "../map-script.ts";

export const pewterGym = mapScript("PEWTER_GYM", {
  talk: {
    *PewterGymBrockText(scene) {
      if (scene.has("GOT_TM34")) return yield* scene.say("PewterGymBrockText.PostBattleAdviceText");
      if (!scene.has("BEAT_BROCK")) {
        yield* scene.say("PewterGymBrockText.PreBattleText");
        const defeated = "PewterGymBrockReceivedBoulderBadgeText";
        yield* scene.battle({ trainer: "BROCK", party: 1, gym: 1, defeated });
        scene.awardBadge("boulder");
        scene.set("BEAT_BROCK");
        scene.set("BEAT_PEWTER_GYM_TRAINER_0");
        scene.toggle("GYM_GUY", false);
        // The rival does not wait for ever.
        scene.toggle("ROUTE_22_RIVAL_1", false);
        scene.set("1ST_ROUTE22_RIVAL_BATTLE", false);
        scene.set("ROUTE22_RIVAL_WANTS_BATTLE", false);
      }
      yield* scene.converse("PewterGymBrockWaitTakeThisText");
      yield* scene.give("TM_BIDE", {
        received: "PewterGymReceivedTM34Text",
        noRoom: "PewterGymTM34NoRoomText",
        onReceipt: "GOT_TM34",
      });
    },
    *PewterGymGuideText(scene) {
      if (scene.hasBadge("boulder")) return yield* scene.say("PewterGymGuidePostBattleText");
      yield* scene.say(
        (yield* scene.ask("PewterGymGuidePreAdviceText"))
          ? "PewterGymGuideBeginAdviceText"
          : "PewterGymGuideFreeServiceText",
      );
      yield* scene.say("PewterGymGuideAdviceText");
    },
  },
});
