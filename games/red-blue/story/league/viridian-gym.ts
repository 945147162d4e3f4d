import { gymLeader } from "../gym.ts";
import { mapScript } from "../map-script.ts";
import { saysUntil } from "../small-talk.ts";

export const viridianGym = mapScript("VIRIDIAN_GYM", {
  talk: {
    ViridianGymGiovanniText: gymLeader({
      trainer: "GIOVANNI",
      party: 3,
      badge: "earth",
      onWin: "BEAT_VIRIDIAN_GYM_GIOVANNI",
      tm: "TM_FISSURE",
      onReceipt: "GOT_TM27",
      challenge: "ViridianGymGiovanniText.PreBattleText",
      defeated: "ViridianGymGiovanniText.ReceivedEarthBadgeText",
      badgeInfo: "ViridianGymGiovanniEarthBadgeInfoText",
      received: "ViridianGymGiovanniReceivedTM27Text",
      noRoom: "ViridianGymGiovanniTM27NoRoomText",
      advice: "ViridianGymGiovanniText.PostBattleAdviceText",
      aftermath(scene) {
        scene.toggle("ROUTE_22_RIVAL_2", true);
        scene.set("2ND_ROUTE22_RIVAL_BATTLE");
        scene.set("ROUTE22_RIVAL_WANTS_BATTLE");
      },
      *parting(scene) {
        scene.dropText();
        yield* scene.fade("black");
        scene.toggle("VIRIDIAN_GYM_GIOVANNI", false);
        yield* scene.fade("in");
      },
    }),
    ViridianGymGymGuideText: saysUntil(
      "BEAT_VIRIDIAN_GYM_GIOVANNI",
      "ViridianGymGuidePreBattleText",
      "ViridianGymGuidePostBattleText",
    ),
  },
});
