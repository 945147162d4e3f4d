import { enterPallet, leadToTheLab } from "../../../red-blue/story/pallet/town.ts";
import { fromRed } from "../from-red.ts";
import { delay, mapScript, type Scene, type Script } from "../map-script.ts";

const STAGE = { start: 0, followedOak: 7, daisy: 8 };
const OAK = "PalletTownOakText";
const WEST_OF_THE_GAP = 10;

export const palletTown = mapScript("PALLET_TOWN", {
  enter: (scene) => fromRed(enterPallet)(scene, STAGE),
  triggers: [{
    row: 0,
    when: (scene) => scene.stage === STAGE.start && !scene.has("FOLLOWED_OAK_INTO_LAB"),
    play: oakCatchesPikachu,
  }],
});

function* oakCatchesPikachu(scene: Scene): Script {
  const isEast = scene.cellX !== WEST_OF_THE_GAP;
  scene.set("PLAYER_AT_RIGHT_EXIT_TO_PALLET_TOWN", isEast);
  scene.speaker.playSong("MUSIC_MEET_PROF_OAK");
  scene.set("OAK_APPEARED_IN_PALLET");
  yield* scene.say("PalletTownOakText.HeyWaitDontGoOutText");
  yield* delay(10);
  scene.face("player", "down");
  yield* scene.emote("player", "shock");
  scene.dropText();
  scene.toggle("PALLET_TOWN_OAK", true);
  yield* scene.walkTo(OAK, scene.cellX, 1);
  scene.meet(OAK);
  yield* scene.converse("PalletTownOakText.ThatWasCloseText");

  scene.face(OAK, isEast ? "left" : "right");
  yield* scene.battle({
    species: scene.starter(scene.role("starter1").species),
    level: 5,
    style: "lesson",
    teacher: "PROF_OAK",
  });
  yield* scene.converse("PalletTownOakText.WhewText");
  scene.face(OAK, "up");
  yield* scene.converse("PalletTownOakComeWithMe");
  scene.speaker.playSong("MUSIC_MUSEUM_GUY");
  yield* fromRed(leadToTheLab)(scene, STAGE);
}
