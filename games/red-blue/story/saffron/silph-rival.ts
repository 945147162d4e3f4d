/** The seventh floor, where the rival waits between two warp pads. */

import { STATUS_FLAGS, type Trigger } from "../../../../guest/script/mod.ts";
import { giveRole } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { byStarter, type RivalParty } from "../rival.ts";
import { SHUTTERS } from "../shutters.ts";
import { cardKeyDoor } from "./card-key.ts";
import { hostage } from "./silph-staff.ts";

const RIVAL = "SilphCo7FRivalText";
const FIRST_PARTY = 7;

const asksAfterThePresident = hostage(
  "SilphCo7FSilphWorkerM1Text.IsOurPresidentOkText",
  "SilphCo7FSilphWorkerM1Text.SavedText",
);

export const rivalInSilph = (party: RivalParty): Trigger<Names> => ({
  at: [[3, 2], [3, 3]],
  when: (scene) => !scene.has("BEAT_SILPH_CO_RIVAL"),
  play: (scene) => meetTheRival(scene, party(scene)),
});

export const seventhFloor = mapScript("SILPH_CO_7F", {
  doors: [
    cardKeyDoor([5, 3], SHUTTERS.north, "SILPH_CO_7_UNLOCKED_DOOR1"),
    cardKeyDoor([10, 2], SHUTTERS.north, "SILPH_CO_7_UNLOCKED_DOOR2"),
    cardKeyDoor([10, 6], SHUTTERS.north, "SILPH_CO_7_UNLOCKED_DOOR3"),
  ],
  triggers: [rivalInSilph(byStarter(FIRST_PARTY))],
  talk: {
    *SilphCo7FSilphWorkerM1Text(scene, talk) {
      const { statusFlags } = scene.progress;
      if (statusFlags.has(STATUS_FLAGS.gotLapras)) return yield* asksAfterThePresident(scene, talk);
      yield* scene.say("SilphCo7FSilphWorkerM1Text.HaveThisPokemonText");
      if (!(yield* giveRole(scene, "lapras"))) return;
      statusFlags.set(STATUS_FLAGS.gotLapras, true);
      yield* scene.say("SilphCo7FSilphWorkerM1Text.LaprasDescriptionText");
    },
    SilphCo7FSilphWorkerM2Text: hostage(
      "SilphCo7FSilphWorkerM2Text.AfterTheMasterBallText",
      "SilphCo7FSilphWorkerM2Text.CancelledTheMasterBallText",
    ),
    SilphCo7FSilphWorkerM3Text: hostage(
      "SilphCo7FSilphWorkerM3Text.ItWouldBeBadText",
      "SilphCo7FSilphWorkerM3Text.YouChasedOffTeamRocketText",
    ),
    SilphCo7FSilphWorkerM4Text: hostage(
      "SilphCo7FSilphWorkerM4Text.ItsReallyDangerousHereText",
      "SilphCo7FSilphWorkerM4Text.SafeAtLastText",
    ),
  },
});

function* meetTheRival(scene: Scene, party: number): Script {
  const isInHisWay = scene.cellY === 3;
  scene.face("player", "down");
  scene.speaker.playSong("MUSIC_MEET_RIVAL");
  yield* scene.say("SilphCo7FRivalText.Text");
  yield* scene.walkTo(RIVAL, scene.cellX, scene.cellY + 1);
  yield* scene.say("SilphCo7FRivalWaitedHereText");
  yield* scene.battle({
    trainer: "RIVAL2",
    party,
    defeated: "SilphCo7FRivalDefeatedText",
    victory: "SilphCo7FRivalVictoryText",
  });
  scene.set("BEAT_SILPH_CO_RIVAL");

  yield* scene.converse("SilphCo7FRivalGoodLuckToYouText");
  scene.speaker.playSong("MUSIC_MEET_RIVAL_ALTERNATE_START");
  yield* scene.walk(RIVAL, isInHisWay ? ["left", "up 2", "right 3", "down"] : ["right 2"]);
  scene.toggle("SILPH_CO_7F_RIVAL", false);
  scene.resumeMapSong();
}
