import { giveRole } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

const MASTER = "FightingDojoKarateMasterText";
const GOT = { hitmonlee: "GOT_HITMONLEE", hitmonchan: "GOT_HITMONCHAN" } as const;

export const dojo = mapScript("FIGHTING_DOJO", {
  triggers: [{ at: [[4, 3]], when: (scene) => !scene.has("BEAT_KARATE_MASTER"), play: meetMaster }],
  talk: {
    [MASTER]: meetMaster,
    FightingDojoHitmonleePokeBallText: prize(
      "hitmonlee",
      "FightingDojoHitmonleePokeBallText.Text",
      "FIGHTING_DOJO_GIFT_1",
    ),
    FightingDojoHitmonchanPokeBallText: prize(
      "hitmonchan",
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

function prize(role: keyof typeof GOT, offer: Names["text"], ball: Names["toggle"]) {
  return function* (scene: Scene): Script {
    if (scene.has("GOT_HITMONLEE") || scene.has("GOT_HITMONCHAN")) {
      return yield* scene.say("FightingDojoBetterNotGetGreedyText");
    }
    yield* scene.showDexEntry(scene.role(role).species);
    if (!(yield* scene.ask(offer))) return scene.dropText();
    if (!(yield* giveRole(scene, role))) return;
    scene.toggle(ball, false);
    scene.set(GOT[role]);
    scene.set("DEFEATED_FIGHTING_DOJO");
  };
}
