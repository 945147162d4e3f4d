/** The floors of Silph Co. that have only locked doors and frightened staff. */

import { givesOnce } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { SHUTTERS } from "../shutters.ts";
import { cardKeyDoor } from "./card-key.ts";
import { hostage } from "./silph-staff.ts";

export const silphOffices = [
  mapScript("SILPH_CO_1F", {
    enter(scene) {
      if (!scene.has("BEAT_SILPH_CO_GIOVANNI")) return;
      scene.set("SILPH_CO_RECEPTIONIST_AT_DESK");
      scene.toggle("SILPH_CO_1F_RECEPTIONIST", true);
    },
  }),
  mapScript("SILPH_CO_2F", {
    doors: [
      cardKeyDoor([2, 2], SHUTTERS.north, "SILPH_CO_2_UNLOCKED_DOOR1"),
      cardKeyDoor([2, 5], SHUTTERS.north, "SILPH_CO_2_UNLOCKED_DOOR2"),
    ],
    talk: {
      SilphCo2FSilphWorkerFText: givesOnce("TM_SELFDESTRUCT", {
        offer: "SilphCo2FSilphWorkerFText.PleaseTakeThisText",
        received: "SilphCo2FSilphWorkerFText.ReceivedTM36Text",
        noRoom: "SilphCo2FSilphWorkerFText.TM36NoRoomText",
        after: "SilphCo2FSilphWorkerFText.TM36ExplanationText",
        onReceipt: "GOT_TM36",
      }),
    },
  }),
  mapScript("SILPH_CO_3F", {
    doors: [
      cardKeyDoor([4, 4], SHUTTERS.east, "SILPH_CO_3_UNLOCKED_DOOR1"),
      cardKeyDoor([8, 4], SHUTTERS.east, "SILPH_CO_3_UNLOCKED_DOOR2"),
    ],
    talk: {
      SilphCo3FSilphWorkerMText: hostage(
        "SilphCo3FSilphWorkerMText.WhatShouldIDoText",
        "SilphCo3FSilphWorkerMText.YouSavedUsText",
      ),
    },
  }),
  mapScript("SILPH_CO_4F", {
    doors: [
      cardKeyDoor([2, 6], SHUTTERS.north, "SILPH_CO_4_UNLOCKED_DOOR1"),
      cardKeyDoor([6, 4], SHUTTERS.north, "SILPH_CO_4_UNLOCKED_DOOR2"),
    ],
    talk: {
      SilphCo4FSilphWorkerMText: hostage(
        "SilphCo4FSilphWorkerMText.ImHidingText",
        "SilphCo4FSilphWorkerMText.TeamRocketIsGoneText",
      ),
    },
  }),
  mapScript("SILPH_CO_5F", {
    doors: [
      cardKeyDoor([3, 2], SHUTTERS.east, "SILPH_CO_5_UNLOCKED_DOOR1"),
      cardKeyDoor([3, 6], SHUTTERS.east, "SILPH_CO_5_UNLOCKED_DOOR2"),
      cardKeyDoor([7, 5], SHUTTERS.east, "SILPH_CO_5_UNLOCKED_DOOR3"),
    ],
    talk: {
      SilphCo5FSilphWorkerMText: hostage(
        "SilphCo5FSilphWorkerMText.ThatsYouRightText",
        "SilphCo5FSilphWorkerMText.YoureOurHeroText",
      ),
    },
  }),
  mapScript("SILPH_CO_6F", {
    doors: [cardKeyDoor([2, 6], SHUTTERS.east, "SILPH_CO_6_UNLOCKED_DOOR")],
    talk: {
      SilphCo6FSilphWorkerM1Text: hostage(
        "SilphCo6FSilphWorkerM1Text.TookOverTheBuildingText",
        "SilphCo6FSilphWorkerM1Text.BackToWorkText",
      ),
      SilphCo6FSilphWorkerM2Text: hostage(
        "SilphCo6FSilphWorkerM2Text.HelpMePleaseText",
        "SilphCo6FSilphWorkerM2Text.WeGotEngagedText",
      ),
      SilphCo6FSilphWorkerF1Text: hostage(
        "SilphCo6FSilphWorkerF1Text.SuchACowardText",
        "SilphCo6FSilphWorkerF1Text.HaveToMarryHimText",
      ),
      SilphCo6FSilphWorkerF2Text: hostage(
        "SilphCo6FSilphWorkerF2Text.TeamRocketConquerWorldText",
        "SilphCo6FSilphWorkerF2Text.TeamRocketRanText",
      ),
      SilphCo6FSilphWorkerM3Text: hostage(
        "SilphCo6FSilphWorkerM3Text.TargetedSilphText",
        "SilphCo6FSilphWorkerM3Text.WorkForSilphText",
      ),
    },
  }),
  mapScript("SILPH_CO_8F", {
    doors: [cardKeyDoor([3, 4], SHUTTERS.east, "SILPH_CO_8_UNLOCKED_DOOR")],
    talk: {
      SilphCo8FSilphWorkerMText: hostage(
        "SilphCo8FSilphWorkerMText.SilphIsFinishedText",
        "SilphCo8FSilphWorkerMText.ThanksForSavingUsText",
      ),
    },
  }),
  mapScript("SILPH_CO_9F", {
    doors: [
      cardKeyDoor([1, 4], SHUTTERS.east, "SILPH_CO_9_UNLOCKED_DOOR1"),
      cardKeyDoor([9, 2], SHUTTERS.north, "SILPH_CO_9_UNLOCKED_DOOR2"),
      cardKeyDoor([9, 5], SHUTTERS.north, "SILPH_CO_9_UNLOCKED_DOOR3"),
      cardKeyDoor([5, 6], SHUTTERS.east, "SILPH_CO_9_UNLOCKED_DOOR4"),
    ],
    talk: { SilphCo9FNurseText: offerANap },
  }),
  mapScript("SILPH_CO_10F", {
    doors: [cardKeyDoor([5, 4], SHUTTERS.north, "SILPH_CO_10_UNLOCKED_DOOR")],
    talk: {
      SilphCo10FSilphWorkerFText: hostage(
        "SilphCo10FSilphWorkerFText.ImScaredText",
        "SilphCo10FSilphWorkerFText.QuietAboutMyCryingText",
      ),
    },
  }),
];

function* offerANap(scene: Scene): Script {
  if (scene.has("BEAT_SILPH_CO_GIOVANNI")) {
    return yield* scene.say("SilphCo9FNurseText.ThankYouText");
  }
  yield* scene.say("SilphCo9FNurseText.YouLookTiredText");
  yield* scene.fade("white");
  scene.healParty();
  yield* scene.fade("in");
  yield* scene.say("SilphCo9FNurseText.DontGiveUpText");
}
