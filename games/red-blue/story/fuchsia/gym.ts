import { gymLeader } from "../gym.ts";
import { mapScript } from "../map-script.ts";
import { saysUntil } from "../small-talk.ts";

export const fuchsiaGym = mapScript("FUCHSIA_GYM", {
  talk: {
    FuchsiaGymKogaText: gymLeader({
      trainer: "KOGA",
      badge: "soul",
      onWin: "BEAT_KOGA",
      tm: "TM_TOXIC",
      onReceipt: "GOT_TM06",
      challenge: "FuchsiaGymKogaText.BeforeBattleText",
      defeated: "FuchsiaGymKogaText.ReceivedSoulBadgeText",
      badgeInfo: "FuchsiaGymKogaSoulBadgeInfoText",
      received: "FuchsiaGymKogaReceivedTM06Text",
      noRoom: "FuchsiaGymKogaTM06NoRoomText",
      advice: "FuchsiaGymKogaText.PostBattleAdviceText",
    }),
    FuchsiaGymGymGuideText: saysUntil(
      "BEAT_KOGA",
      "FuchsiaGymGymGuideText.ChampInMakingText",
      "FuchsiaGymGymGuideText.BeatKogaText",
    ),
  },
});
