import { gymLeader } from "../gym.ts";
import { mapScript } from "../map-script.ts";
import { saysUntil } from "../small-talk.ts";

export const ceruleanGym = mapScript("CERULEAN_GYM", {
  talk: {
    CeruleanGymMistyText: gymLeader({
      trainer: "MISTY",
      badge: "cascade",
      onWin: "BEAT_MISTY",
      tm: "TM_BUBBLEBEAM",
      onReceipt: "GOT_TM11",
      challenge: "CeruleanGymMistyText.PreBattleText",
      defeated: "CeruleanGymMistyReceivedCascadeBadgeText",
      badgeInfo: "CeruleanGymMistyCascadeBadgeInfoText",
      received: "CeruleanGymMistyReceivedTM11Text",
      noRoom: "CeruleanGymMistyTM11NoRoomText",
      advice: "CeruleanGymMistyText.TM11ExplanationText",
    }),
    CeruleanGymGymGuideText: saysUntil(
      "BEAT_MISTY",
      "CeruleanGymGymGuideText.ChampInMakingText",
      "CeruleanGymGymGuideText.BeatMistyText",
    ),
  },
});
