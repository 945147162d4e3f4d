import { mapScript, type Scene, type Script } from "../map-script.ts";

const COLLECTOR = "MtMoonB2FSuperNerdText";

const DOME = {
  item: "DOME_FOSSIL",
  question: "MtMoonB2FDomeFossilText.YouWantText",
  onReceipt: "GOT_DOME_FOSSIL",
  toggle: "MT_MOON_B2F_FOSSIL_1",
  cellX: 12,
} as const;
const HELIX = {
  item: "HELIX_FOSSIL",
  question: "MtMoonB2FHelixFossilText.YouWantText",
  onReceipt: "GOT_HELIX_FOSSIL",
  toggle: "MT_MOON_B2F_FOSSIL_2",
  cellX: 13,
} as const;
type Fossil = typeof DOME | typeof HELIX;
const ROW_BEFORE_FOSSILS = 7;

export const fossilCave = mapScript("MT_MOON_B2F", {
  isCalm: (scene) =>
    scene.cellX >= 11 && scene.cellX <= 14 && scene.cellY >= 5 && scene.cellY <= 8 &&
    scene.has("BEAT_MT_MOON_EXIT_SUPER_NERD"),
  isUnwatched: hasFossil,
  triggers: [{
    at: [[13, 8]],
    when: (scene) => !scene.has("BEAT_MT_MOON_EXIT_SUPER_NERD"),
    play: fightForTheFossils,
  }],
  talk: {
    [COLLECTOR](scene) {
      if (!scene.has("BEAT_MT_MOON_EXIT_SUPER_NERD")) return fightForTheFossils(scene);
      if (!hasFossil(scene)) return scene.say("MtMoonB2fSuperNerdEachTakeOneText");
      return scene.say("MtMoonB2FSuperNerdTheresAPokemonLabText");
    },
    MtMoonB2FDomeFossilText: (scene) => takeOne(scene, DOME, HELIX),
    MtMoonB2FHelixFossilText: (scene) => takeOne(scene, HELIX, DOME),
  },
});

function hasFossil(scene: Scene): boolean {
  return scene.has(DOME.onReceipt) || scene.has(HELIX.onReceipt);
}

function* fightForTheFossils(scene: Scene): Script {
  scene.meet(COLLECTOR);
  yield* scene.say("MtMoonB2FSuperNerdTheyreBothMineText");
  yield* scene.fight(COLLECTOR, "MtMoonB2FSuperNerdOkIllShareText");
  scene.set("BEAT_MT_MOON_EXIT_SUPER_NERD");
}

function* takeOne(scene: Scene, chosen: Fossil, other: Fossil): Script {
  if (!(yield* scene.ask(chosen.question))) return scene.dropText();
  const taken = yield* scene.give(chosen.item, {
    received: "MtMoonB2FReceivedFossilText.Text",
    noRoom: "MtMoonB2FYouHaveNoRoomText.Text",
    onReceipt: chosen.onReceipt,
    hide: chosen.toggle,
  });
  scene.dropText();
  if (!taken) return;
  yield* scene.walkTo(COLLECTOR, other.cellX, ROW_BEFORE_FOSSILS);
  scene.face(COLLECTOR, "up");
  yield* scene.say("MtMoonB2FSuperNerdThenThisIsMineText");
  scene.dropText();
  scene.toggle(other.toggle, false);
}
