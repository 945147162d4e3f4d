import { STATUS_FLAGS, type Trigger } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { byStarter, type RivalParty } from "../rival.ts";
import { CHAMPION, restartChallenge } from "./elite-four.ts";

const [RIVAL, OAK] = ["ChampionsRoomRivalText", "ChampionsRoomOakText"] as const;
const MUSIC_FADE_INTERVAL = 10;

export const championWaits = (party: RivalParty): Trigger<Names> => ({
  when: (scene) => scene.stage === CHAMPION.waiting,
  *play(scene) {
    scene.stage = CHAMPION.away;
    yield* lastBattle(scene, party(scene));
    yield* oakArrives(scene);
  },
});

export const championsRoom = mapScript("CHAMPIONS_ROOM", {
  triggers: [championWaits(byStarter(1))],
  talk: { [RIVAL]: rivalSpeaks },
});

function rivalSpeaks(scene: Scene): Script {
  return scene.say(
    scene.has("BEAT_CHAMPION_RIVAL")
      ? "ChampionsRoomRivalAfterBattleText"
      : "ChampionsRoomRivalText.IntroText",
  );
}

function* lastBattle(scene: Scene, party: number): Script {
  yield* scene.walk("player", ["up 3", "right", "up"]);
  yield* rivalSpeaks(scene);
  scene.turnAnimationsOn();
  yield* scene.battle({
    trainer: "RIVAL3",
    party,
    defeated: "RivalDefeatedText",
    victory: "RivalVictoryText",
  });
  scene.set("BEAT_CHAMPION_RIVAL");
  yield* rivalSpeaks(scene);
  yield* scene.closeText();
}

function* oakArrives(scene: Scene): Script {
  scene.speaker.playSong("MUSIC_CITIES1_ALTERNATE_TEMPO", MUSIC_FADE_INTERVAL);
  scene.speaker.keepsSong = true;
  yield* scene.converse(OAK);
  scene.toggle("CHAMPIONS_ROOM_OAK", true);
  yield* scene.walk(OAK, ["up 5"]);
  scene.face("player", "left");
  scene.face(RIVAL, "left");
  scene.face(OAK, "down");
  const wNameBuffer = scene.species(scene.progress.playerStarter || "BULBASAUR").displayName;
  yield* scene.say("ChampionsRoomOakCongratulatesPlayerText.Text", { wNameBuffer });
  yield* scene.closeText();
  scene.face(OAK, "right");
  yield* scene.converse("ChampionsRoomOakDisappointedWithRivalText");
  scene.face(OAK, "down");
  yield* scene.say("ChampionsRoomOakComeWithMeText");
  yield* scene.walk(OAK, ["up 2"]);
  scene.toggle("CHAMPIONS_ROOM_OAK", false);
  yield* scene.walk("player", ["left", "up 3"]);
  scene.stage = CHAMPION.beaten;
  yield* scene.takeWarp();
}

export const hallOfFame = mapScript("HALL_OF_FAME", {
  triggers: [{ when: () => true, play: ceremony }],
});

function* ceremony(scene: Scene): Script {
  yield* scene.walkTo("player", 4, 2);
  scene.meet("HallOfFameOakText");
  yield* scene.converse("HallOfFameOakText");
  scene.toggle("CERULEAN_CAVE_GUY", false);
  scene.progress.statusFlags.set(STATUS_FLAGS.beatEliteFour, true);
  scene.set("BEAT_CHAMPION_RIVAL", false);
  restartChallenge(scene);
  yield* scene.endGame();
}
