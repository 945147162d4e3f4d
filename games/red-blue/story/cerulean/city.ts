import type { Trigger } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { byStarter, type RivalParty } from "../rival.ts";
import { saysAtRandom } from "../small-talk.ts";

const RIVAL = "CeruleanCityRivalText";
const THIEF = "CeruleanCityRocketText";
const BRIDGE_WEST = 20;

export const thief: Trigger<Names> = {
  at: [[30, 7], [30, 9]],
  when: (scene) => !scene.has("BEAT_CERULEAN_ROCKET_THIEF"),
  play: catchTheThief,
};

export const rivalOnTheBridge = (party: RivalParty): Trigger<Names> => ({
  at: [[BRIDGE_WEST, 6], [BRIDGE_WEST + 1, 6]],
  when: (scene) => !scene.has("BEAT_CERULEAN_RIVAL"),
  play: (scene) => meetTheRival(scene, party(scene)),
});

export const ceruleanCity = mapScript("CERULEAN_CITY", {
  triggers: [thief, rivalOnTheBridge(byStarter(7))],
  afterDefeat: (scene) => scene.toggle("CERULEAN_RIVAL", false),
  talk: {
    [THIEF]: catchTheThief,
    CeruleanCityCooltrainerF1Text: saysAtRandom(
      [100, "CeruleanCityCooltrainerF1Text.SlowbroWithdrawText"],
      [80, "CeruleanCityCooltrainerF1Text.SlowbroPunchText"],
      [76, "CeruleanCityCooltrainerF1Text.SlowbroUseSonicboomText"],
    ),
    CeruleanCitySlowbroText: saysAtRandom(
      [60, "CeruleanCitySlowbroText.IgnoredOrdersText"],
      [60, "CeruleanCitySlowbroText.TurnedAwayText"],
      [60, "CeruleanCitySlowbroText.IsLoafingAroundText"],
      [76, "CeruleanCitySlowbroText.TookASnoozeText"],
    ),
  },
});

/** The officer stands aside from the burgled house, whose back door is the way on. */
export function moveTheOfficer(scene: Scene): void {
  scene.toggle("CERULEAN_GUARD_1", true);
  scene.toggle("CERULEAN_GUARD_2", false);
}

function* meetTheRival(scene: Scene, party: number): Script {
  scene.speaker.playSong("MUSIC_MEET_RIVAL");
  yield* scene.blink(() => {
    scene.place(RIVAL, [scene.cellX, 2]);
    scene.toggle("CERULEAN_RIVAL", true);
  });
  yield* scene.walk(RIVAL, ["down 3"]);
  scene.meet(RIVAL);
  yield* scene.say("CeruleanCityRivalText.PreBattleText");
  yield* scene.battle({
    trainer: "RIVAL1",
    party,
    defeated: "CeruleanCityRivalDefeatedText",
    victory: "CeruleanCityRivalVictoryText",
  });
  scene.set("BEAT_CERULEAN_RIVAL");

  yield* scene.converse("CeruleanCityRivalIWentToBillsText");
  scene.speaker.playSong("MUSIC_MEET_RIVAL_ALTERNATE_START");
  yield* scene.walk(RIVAL, [scene.cellX === BRIDGE_WEST ? "right" : "left", "down 6"]);
  yield* scene.blink(() => scene.toggle("CERULEAN_RIVAL", false));
  scene.resumeMapSong();
}

function* catchTheThief(scene: Scene): Script {
  scene.meet(THIEF);
  if (!scene.has("BEAT_CERULEAN_ROCKET_THIEF")) {
    yield* scene.say(`${THIEF}.Text`);
    yield* scene.fight(THIEF, `${THIEF}.IGiveUpText`);
    scene.set("BEAT_CERULEAN_ROCKET_THIEF");
  }
  yield* scene.say(`${THIEF}.IllReturnTheTMText`);
  const returned = yield* scene.give("TM_DIG", {
    received: `${THIEF}.ReceivedTM28Text`,
    noRoom: `${THIEF}.TM28NoRoomText`,
  });
  if (!returned) return;
  scene.dropText();
  yield* scene.blink(() => {
    moveTheOfficer(scene);
    scene.toggle("CERULEAN_ROCKET", false);
  });
}
