import { delay, type Scene, type Script } from "../map-script.ts";
import { OAK, RIVAL, STAGE } from "./lab-cast.ts";

const LEVEL = 5;
const BEFORE_THE_TABLE_ROW = 4;

/** The rival always takes the one that is strong against the player's. */
const STARTERS = {
  starter1: {
    ball: "STARTER_BALL_1",
    cellX: 6,
    question: "OaksLabYouWantCharmanderText.Text",
    rivals: "starter2",
  },
  starter2: {
    ball: "STARTER_BALL_2",
    cellX: 7,
    question: "OaksLabYouWantSquirtleText.Text",
    rivals: "starter3",
  },
  starter3: {
    ball: "STARTER_BALL_3",
    cellX: 8,
    question: "OaksLabYouWantBulbasaurText.Text",
    rivals: "starter1",
  },
} as const;
type Starter = keyof typeof STARTERS;

/** `OaksLabSelectedPokeBallScript`. */
export const starterBall = (starter: Starter) =>
  function* (scene: Scene): Script {
    if (scene.has("GOT_STARTER")) {
      scene.face(OAK, "down");
      return yield* scene.say("OaksLabLastMonText");
    }
    if (!scene.has("OAK_ASKED_TO_CHOOSE_MON")) {
      return yield* scene.say("OaksLabThoseArePokeBallsText");
    }
    const { ball, question, rivals } = STARTERS[starter];
    scene.face(OAK, "down");
    scene.face(RIVAL, "right");
    const own = scene.role(starter).species;
    const species = scene.starter(own);
    yield* scene.showDexEntry(species, true);
    yield* delay(10);
    if (!(yield* scene.ask(question))) return scene.dropText();

    const { displayName } = scene.species(species);
    scene.progress.playerStarter = scene.species(own).id;
    scene.toggle(ball, false);
    yield* scene.say("OaksLabMonEnergeticText");
    yield* scene.say("OaksLabReceivedMonText", { wNameBuffer: displayName });
    yield* scene.addCreature(species, LEVEL);
    yield* rivalTakes(scene, rivals);
  };

function* rivalTakes(scene: Scene, starter: Starter): Script {
  const { ball, cellX } = STARTERS[starter];
  const own = scene.role(starter).species;
  const { displayName } = scene.species(scene.starter(own));
  yield* scene.walkTo(RIVAL, cellX, BEFORE_THE_TABLE_ROW);
  scene.face(RIVAL, "up");
  yield* scene.converse("OaksLabRivalIllTakeThisOneText.Text");
  scene.toggle(ball, false);
  scene.progress.rivalStarter = scene.species(own).id;
  yield* scene.say("OaksLabRivalReceivedMonText.Text", { wNameBuffer: displayName });
  scene.set("GOT_STARTER");
  scene.stage = STAGE.rivalWaits;
}
