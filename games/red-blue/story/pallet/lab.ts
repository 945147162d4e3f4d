import type { Trigger } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { byStarter } from "../rival.ts";
import { OAK, OAK_AT_THE_DOOR, RIVAL, STAGE } from "./lab-cast.ts";
import { talkToOak } from "./oak.ts";
import { starterBall } from "./starters.ts";

/** The gap between the bookcases. */
export const WAY_OUT_ROW = 6;

export const beforeTheChoice: readonly Trigger<Names>[] = [
  {
    when: (scene) => scene.stage === STAGE.start && scene.has("OAK_APPEARED_IN_PALLET"),
    play: oakOffersAStarter,
  },
  { row: WAY_OUT_ROW, when: (scene) => scene.stage === STAGE.choosing, play: oakCallsBack },
];

export const oaksLab = mapScript("OAKS_LAB", {
  triggers: [
    ...beforeTheChoice,
    { row: WAY_OUT_ROW, when: (scene) => scene.stage === STAGE.rivalWaits, play: rivalChallenges },
  ],
  talk: {
    OaksLabOak1Text: talkToOak,
    OaksLabCharmanderPokeBallText: starterBall("starter1"),
    OaksLabSquirtlePokeBallText: starterBall("starter2"),
    OaksLabBulbasaurPokeBallText: starterBall("starter3"),
    OaksLabRivalText(scene) {
      if (!scene.has("FOLLOWED_OAK_INTO_LAB_2")) {
        return scene.say("OaksLabRivalText.GrampsIsntAroundText");
      }
      if (!scene.has("GOT_STARTER")) return scene.say("OaksLabRivalText.GoAheadAndChooseText");
      return scene.say("OaksLabRivalText.MyPokemonLooksStrongerText");
    },
  },
});

function* oakOffersAStarter(scene: Scene): Script {
  yield* scene.walk(OAK_AT_THE_DOOR, ["up"]);
  yield* scene.walkTogether([OAK_AT_THE_DOOR, ["up 7"]], ["player", ["up 8"]]);
  scene.toggle("OAKS_LAB_OAK_2", false);
  scene.toggle("OAKS_LAB_OAK_1", true);
  scene.set("FOLLOWED_OAK_INTO_LAB");
  scene.set("FOLLOWED_OAK_INTO_LAB_2");
  scene.face(RIVAL, "up");
  scene.resumeMapSong();
  yield* scene.converse(
    "OaksLabRivalFedUpWithWaitingText.Text",
    "OaksLabOakChooseMonText.Text",
    "OaksLabRivalWhatAboutMeText.Text",
    "OaksLabOakBePatientText.Text",
  );
  scene.set("OAK_ASKED_TO_CHOOSE_MON");
  scene.stage = STAGE.choosing;
}

function* oakCallsBack(scene: Scene): Script {
  scene.face(OAK, "down");
  scene.face(RIVAL, "down");
  yield* scene.say("OaksLabOakDontGoAwayYetText.Text");
  yield* scene.turnAway("up");
}

function* rivalChallenges(scene: Scene): Script {
  yield* fightInTheLab(scene, byStarter(1)(scene));
  yield* rivalWalksOut(scene);
  scene.stage = STAGE.done;
}

/** Says whether the player won. */
export function* fightInTheLab(scene: Scene, party: number): Script<boolean> {
  scene.face(RIVAL, "down");
  scene.face("player", "up");
  scene.speaker.playSong("MUSIC_MEET_RIVAL");
  yield* scene.say("OaksLabRivalIllTakeYouOnText.Text");
  yield* scene.walkTo(RIVAL, scene.cellX, WAY_OUT_ROW - 1);
  scene.meet(RIVAL);
  const outcome = yield* scene.battle({
    trainer: "RIVAL1",
    party,
    friendly: true,
    defeated: "OaksLabRivalIPickedTheWrongPokemonText",
    victory: "OaksLabRivalAmIGreatOrWhatText",
  });
  scene.healParty();
  scene.set("BATTLED_RIVAL_IN_OAKS_LAB");
  return outcome === "won";
}

export function* rivalWalksOut(scene: Scene): Script {
  yield* scene.wait(20);
  yield* scene.converse("OaksLabRivalSmellYouLaterText.Text");
  scene.speaker.playSong("MUSIC_MEET_RIVAL_ALTERNATE_START");
  const aside = scene.cellX === 4 ? "right" : "left";
  yield* scene.walk(RIVAL, [aside]);
  scene.face("player", aside);
  yield* scene.walk(RIVAL, ["down"]);
  scene.face("player", "down");
  yield* scene.walk(RIVAL, ["down 5"]);
  scene.toggle("OAKS_LAB_RIVAL", false);
  scene.resumeMapSong();
}
