import { RIVAL } from "../../../red-blue/story/pallet/lab-cast.ts";
import {
  beforeTheChoice,
  fightInTheLab,
  rivalWalksOut,
  WAY_OUT_ROW,
} from "../../../red-blue/story/pallet/lab.ts";
import { professor } from "../../../red-blue/story/pallet/oak.ts";
import { fromRed, inRed } from "../from-red.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { EEVEE } from "../rival.ts";
import { VIRIDIAN_STAGE } from "../viridian.ts";

/** The values of `wOaksLabCurScript` at which the player is free, once Eevee has been taken. */
const STAGE = { rivalWaits: 12, done: 22 };
const BEFORE_THE_TABLE_ROW = 4;
const LEVEL = 5;
/** Later games read a creature's catch rate as what it holds, and this as a Light Ball. */
const LIGHT_BALL = 0xa3;

export const oaksLab = mapScript("OAKS_LAB", {
  triggers: [
    ...fromRed(beforeTheChoice),
    { row: WAY_OUT_ROW, when: (scene) => scene.stage === STAGE.rivalWaits, play: rivalChallenges },
  ],
  talk: {
    OaksLabOak1Text: fromRed(professor)({
      offer: "OaksLabOak1Text.GoAheadItsYours",
      advice: "OaksLabOak1Text.YouShouldTalkToIt",
      rivalsGreeting: "OaksLabRivalMyPokemonHasGrownStrongerText",
      ratesEarly: true,
      oldMan: "OLD_MAN_2",
      finish(scene) {
        scene.setStageOf("VIRIDIAN_CITY", VIRIDIAN_STAGE.lessonDue);
        scene.stage = STAGE.done;
      },
    }),
    *OaksLabEeveePokeBallText(scene) {
      if (!scene.has("OAK_ASKED_TO_CHOOSE_MON")) {
        return yield* scene.say("OaksLabEeveePokeBallText.Text");
      }
      yield* rivalSnatchesEevee(scene);
      yield* oakGivesPikachu(scene);
    },
    OaksLabRivalText: (scene, talk) =>
      scene.has("FOLLOWED_OAK_INTO_LAB_2") && !scene.has("GOT_STARTER")
        ? scene.say("OaksLabRivalText.IllGetABetterPokemonThanYou")
        : inRed("OAKS_LAB").talk!.OaksLabRivalText!(scene, talk),
  },
});

function* rivalSnatchesEevee(scene: Scene): Script {
  const isInHisWay = scene.cellY === BEFORE_THE_TABLE_ROW;
  yield* scene.emote(RIVAL, "shock");
  yield* scene.walk(RIVAL, ["down", "right 2"]);
  if (isInHisWay) {
    yield* scene.walkTogether([RIVAL, ["right"]], ["player", ["right 2"]]);
    scene.face("player", "left");
  } else yield* scene.walk(RIVAL, ["right"]);
  scene.face(RIVAL, "up");
  scene.toggle("STARTER_BALL_1", false);
  scene.progress.rivalStarter = EEVEE.jolteon;
  yield* scene.say("OaksLabRivalTakesText1");
  yield* scene.say("OaksLabRivalTakesText2");
  scene.markRead();
  for (const line of [3, 4, 5] as const) yield* scene.say(`OaksLabRivalTakesText${line}`);
  yield* scene.walk("player", isInHisWay ? ["left", "down", "left 3", "up 2"] : ["left"]);
}

function* oakGivesPikachu(scene: Scene): Script {
  const own = scene.role("starter1").species;
  const species = scene.starter(own);
  scene.progress.playerStarter = scene.species(own).id;
  yield* scene.say("OaksLabOakGivesText");
  yield* scene.say("OaksLabReceivedText", { wNameBuffer: scene.species(species).displayName });
  scene.partner.keepInBall();
  yield* scene.addCreature(species, LEVEL);
  scene.progress.party[0].catchRate = LIGHT_BALL;
  scene.set("GOT_STARTER");
  scene.stage = STAGE.rivalWaits;
}

function* rivalChallenges(scene: Scene): Script {
  const hasWon = yield* fromRed(fightInTheLab)(scene, 1);
  scene.progress.rivalStarter = hasWon ? EEVEE.flareon : EEVEE.vaporeon;
  yield* fromRed(rivalWalksOut)(scene);

  scene.face("player", "up");
  scene.partner.letOut("behind");
  yield* scene.partner.speak("PikachuCry2");
  yield* scene.converse(
    "OaksLabPikachuDislikesPokeballsText1.Text",
    "OaksLabPikachuDislikesPokeballsText2.Text",
  );
  scene.stage = STAGE.done;
}
