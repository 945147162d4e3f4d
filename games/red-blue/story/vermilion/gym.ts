import { gymLeader } from "../gym.ts";
import { mapScript } from "../map-script.ts";
import { saysUntil } from "../small-talk.ts";
import { searchBin } from "./bins.ts";

export const vermilionGym = mapScript("VERMILION_GYM", {
  // Coming in from the city, the fade of its song swallows this.
  enter(scene) {
    if (scene.has("2ND_LOCK_OPENED")) scene.speaker.play("SFX_GO_INSIDE");
  },
  doors: [{ at: [2, 2], shut: 0x24, open: 0x05, isOpen: (scene) => scene.has("2ND_LOCK_OPENED") }],
  hidden: { GymTrashScript: (scene, { argument }) => searchBin(scene, argument) },
  talk: {
    VermilionGymLTSurgeText: gymLeader({
      trainer: "LT_SURGE",
      badge: "thunder",
      onWin: "BEAT_LT_SURGE",
      tm: "TM_THUNDERBOLT",
      onReceipt: "GOT_TM24",
      challenge: "VermilionGymLTSurgeText.PreBattleText",
      defeated: "VermilionGymLTSurgeReceivedThunderBadgeText",
      badgeInfo: "VermilionGymLTSurgeThunderBadgeInfoText",
      received: "VermilionGymLTSurgeReceivedTM24Text",
      noRoom: "VermilionGymLTSurgeTM24NoRoomText",
      advice: "VermilionGymLTSurgeText.PostBattleAdviceText",
    }),
    VermilionGymGymGuideText: saysUntil(
      "BEAT_LT_SURGE",
      "VermilionGymGymGuideText.ChampInMakingText",
      "VermilionGymGymGuideText.BeatLTSurgeText",
    ),
  },
});
