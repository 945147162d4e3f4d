import type { Trigger } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { byStarter, type RivalParty } from "../rival.ts";
import { describes, pet, saysAtRandom } from "../small-talk.ts";

const STAGE = { waiting: 0, done: 4 };
const RIVAL = "SSAnne2FRivalText";
const STAIRS_X = 36;
const MEETING_ROW = 8;

export const rivalAboard = (party: RivalParty): Trigger<Names> => ({
  at: [[STAIRS_X, MEETING_ROW], [STAIRS_X + 1, MEETING_ROW]],
  when: (scene) => scene.stage === STAGE.waiting,
  play: (scene) => meetTheRival(scene, party(scene)),
});

const corridor = mapScript("SS_ANNE_2F", { triggers: [rivalAboard(byStarter(1))] });

function* meetTheRival(scene: Scene, party: number): Script {
  const isInTheWay = scene.cellX === STAIRS_X;
  scene.speaker.playSong("MUSIC_MEET_RIVAL");
  scene.toggle("SS_ANNE_2F_RIVAL", true);
  yield* scene.walk(RIVAL, [isInTheWay ? "down 3" : "down 4"]);
  scene.meet(RIVAL);
  yield* scene.say("SSAnne2FRivalText.Text");
  yield* scene.battle({
    trainer: "RIVAL2",
    party,
    defeated: "SSAnne2FRivalDefeatedText",
    victory: "SSAnne2FRivalVictoryText",
  });

  yield* scene.converse("SSAnne2FRivalCutMasterText");
  scene.speaker.playSong("MUSIC_MEET_RIVAL_ALTERNATE_START");
  yield* scene.walk(RIVAL, isInTheWay ? ["right", "down 5"] : ["down 4"]);
  yield* scene.blink(() => scene.toggle("SS_ANNE_2F_RIVAL", false));
  scene.resumeMapSong();
  scene.stage = STAGE.done;
}

const CAPTAIN = "SSAnneCaptainsRoomCaptainText";

const captainsRoom = mapScript("SS_ANNE_CAPTAINS_ROOM", {
  talk: {
    *[CAPTAIN](scene) {
      if (scene.has("GOT_HM01")) {
        return yield* scene.say("SSAnneCaptainsRoomCaptainNotSickAnymoreText");
      }
      // He is bent over the bin, and does not look round.
      scene.face(CAPTAIN, "up");
      yield* scene.say("SSAnneCaptainsRoomRubCaptainsBackText");
      scene.speaker.playSong("MUSIC_PKMN_HEALED");
      yield* scene.speaker.finishMusic();
      scene.resumeMapSong();
      scene.dropText();
      scene.set("RUBBED_CAPTAINS_BACK");
      scene.meet(CAPTAIN);
      yield* scene.say("SSAnneCaptainsRoomCaptainIFeelMuchBetterText");
      yield* scene.give("HM_CUT", {
        received: "SSAnneCaptainsRoomCaptainReceivedHM01Text",
        noRoom: "SSAnneCaptainsRoomCaptainHM01NoRoomText",
        onReceipt: "GOT_HM01",
      });
    },
  },
});

const CHEF = "SSAnneKitchenCook7Text";
const nameTheDish = saysAtRandom(
  [64, `${CHEF}.PrimeBeefSteakText`],
  [64, `${CHEF}.EelsAuBarbecueText`],
  [128, `${CHEF}.SalmonDuSaladText`],
);

const galley = mapScript("SS_ANNE_KITCHEN", {
  talk: {
    *[CHEF](scene, talk) {
      yield* scene.say(`${CHEF}.MainCourseIsText`);
      yield* nameTheDish(scene, talk);
    },
  },
});

const cabins = [
  mapScript("SS_ANNE_B1F_ROOMS", { talk: { SSAnneB1FRoomsMachokeText: pet("MACHOKE") } }),
  mapScript("SS_ANNE_1F_ROOMS", { talk: { SSAnne1FRoomsWigglytuffText: pet("WIGGLYTUFF") } }),
  mapScript("SS_ANNE_2F_ROOMS", {
    talk: {
      SSAnne2FRoomsGentleman3Text: (scene, talk) =>
        describes(scene.role("route12Snorlax").species, "SSAnne2FRoomsGentleman3Text.Text")(
          scene,
          talk,
        ),
    },
  }),
];

export const ssAnne = [corridor, captainsRoom, galley, ...cabins];
