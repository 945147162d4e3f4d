import { gymLeader } from "../gym.ts";
import { mapScript } from "../map-script.ts";
import { saysUntil } from "../small-talk.ts";

export const saffronGym = mapScript("SAFFRON_GYM", {
  talk: {
    SaffronGymSabrinaText: gymLeader({
      trainer: "SABRINA",
      badge: "marsh",
      onWin: "BEAT_SABRINA",
      tm: "TM_PSYWAVE",
      onReceipt: "GOT_TM46",
      challenge: "SaffronGymSabrinaText.Text",
      defeated: "SaffronGymSabrinaText.ReceivedMarshBadgeText",
      badgeInfo: "SaffronGymSabrinaMarshBadgeInfoText",
      received: "SaffronGymSabrinaReceivedTM46Text",
      noRoom: "SaffronGymSabrinaTM46NoRoomText",
      advice: "SaffronGymSabrinaText.PostBattleAdviceText",
    }),
    SaffronGymGymGuideText: saysUntil(
      "BEAT_SABRINA",
      "SaffronGymGymGuideText.ChampInMakingText",
      "SaffronGymGymGuideText.BeatSabrinaText",
    ),
  },
});
