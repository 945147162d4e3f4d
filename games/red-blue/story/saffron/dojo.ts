import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

const MASTER = "FightingDojoKarateMasterText";
const PRIZE_LEVEL = 30;

export const dojo = mapScript("FIGHTING_DOJO", {
  triggers: [{ at: [[4, 3]], when: (scene) => !scene.has("BEAT_KARATE_MASTER"), play: meetMaster }],
  talk: {
    [MASTER]: meetMaster,
    FightingDojoHitmonleePokeBallText: prize(
      "HITMONLEE",
      "FightingDojoHitmonleePokeBallText.Text",
      "FIGHTING_DOJO_GIFT_1",
    ),
    FightingDojoHitmonchanPokeBallText: prize(
      "HITMONCHAN",
      "FightingDojoHitmonchanPokeBallText.Text",
      "FIGHTING_DOJO_GIFT_2",
    ),
  },
});

function* meetMaster(scene: Scene): Script {
  scene.meet(MASTER);
  if (scene.has("DEFEATED_FIGHTING_DOJO")) {
    return yield* scene.say("FightingDojoKarateMasterText.StayAndTrainWithUsText");
  }
  if (!scene.has("BEAT_KARATE_MASTER")) {
    yield* scene.say("FightingDojoKarateMasterText.Text");
    yield* scene.fight(MASTER, "FightingDojoKarateMasterText.DefeatedText");
    scene.set("BEAT_KARATE_MASTER");
    scene.retireTrainers();
  }
  yield* scene.say("FightingDojoKarateMasterText.IWillGiveYouAPokemonText");
}

function prize(species: "HITMONLEE" | "HITMONCHAN", offer: Names["text"], ball: Names["toggle"]) {
  return function* (scene: Scene): Script {
    if (scene.has("GOT_HITMONLEE") || scene.has("GOT_HITMONCHAN")) {
      return yield* scene.say("FightingDojoBetterNotGetGreedyText");
    }
    yield* scene.showDexEntry(species);
    if (!(yield* scene.ask(offer))) return scene.dropText();
    if (!(yield* scene.giveCreature(species, PRIZE_LEVEL))) return;
    scene.toggle(ball, false);
    scene.set(`GOT_${species}`);
    scene.set("DEFEATED_FIGHTING_DOJO");
  };
}
