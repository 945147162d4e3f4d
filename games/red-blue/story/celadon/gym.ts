import { gymLeader } from "../gym.ts";
import { mapScript } from "../map-script.ts";

export const celadonGym = mapScript("CELADON_GYM", {
  talk: {
    CeladonGymErikaText: gymLeader({
      trainer: "ERIKA",
      badge: "rainbow",
      onWin: "BEAT_ERIKA",
      tm: "TM_MEGA_DRAIN",
      onReceipt: "GOT_TM21",
      challenge: "CeladonGymErikaText.PreBattleText",
      defeated: "CeladonGymErikaText.ReceivedRainbowBadgeText",
      badgeInfo: "CeladonGymRainbowBadgeInfoText",
      received: "CeladonGymReceivedTM21Text",
      noRoom: "CeladonGymTM21NoRoomText",
      advice: "CeladonGymErikaText.PostBattleAdviceText",
    }),
  },
});
