import { delay, mapScript, type Scene, type Script } from "../map-script.ts";

const STAGE = { start: 0, followedOak: 4, daisy: 5 };
const OAK = "PalletTownOakText";

export const palletTown = mapScript("PALLET_TOWN", {
  enter: (scene) => enterPallet(scene, STAGE),
  triggers: [{
    row: 1,
    when: (scene) => scene.stage === STAGE.start && !scene.has("FOLLOWED_OAK_INTO_LAB"),
    play: oakStopsThePlayer,
  }],
});

export function enterPallet(scene: Scene, { followedOak, daisy }: typeof STAGE): void {
  const gotBalls = scene.has("GOT_POKEBALLS_FROM_OAK");
  if (gotBalls) scene.set("PALLET_AFTER_GETTING_POKEBALLS");
  if (scene.stage === followedOak) scene.stage = daisy;
  if (scene.stage !== daisy) return;
  if (gotBalls) scene.set("PALLET_AFTER_GETTING_POKEBALLS_2");
  if (scene.has("GOT_TOWN_MAP") && scene.has("ENTERED_BLUES_HOUSE")) {
    scene.set("DAISY_WALKING");
    scene.toggle("DAISY_SITTING", false);
    scene.toggle("DAISY_WALKING", true);
  }
}

function* oakStopsThePlayer(scene: Scene): Script {
  scene.speaker.playSong("MUSIC_MEET_PROF_OAK");
  scene.set("OAK_APPEARED_IN_PALLET");
  yield* scene.say("PalletTownOakText.HeyWaitDontGoOutText");
  yield* delay(10);
  yield* scene.emote("player", "shock");
  scene.dropText();
  scene.face("player", "down");
  scene.toggle("PALLET_TOWN_OAK", true);
  yield* scene.walkTo(OAK, scene.cellX, 2);
  scene.meet(OAK);
  yield* scene.say("PalletTownOakText.ItsUnsafeText");
  yield* leadToTheLab(scene, STAGE);
}

/** From the cell below the player's. */
export function* leadToTheLab(scene: Scene, { followedOak }: typeof STAGE): Script {
  const pastTheHouses = `down ${6 - scene.cellY}` as const;
  const toTheRoad = `left ${scene.cellX - 10}` as const;
  yield* scene.follow(OAK, [toTheRoad, pastTheHouses, "left", "down 5", "right 3", "up"]);
  scene.toggle("PALLET_TOWN_OAK", false);
  scene.toggle("OAKS_LAB_OAK_2", true);
  yield* scene.walk("player", ["up"]);
  scene.stage = followedOak;
  scene.speaker.keepsSong = true;
  yield* scene.takeWarp();
}
