import { delay, mapScript, type Scene, type Script } from "../map-script.ts";

const PAUSE_TICKS = 120;
/** Far enough west that she and her smoke are out of sight. */
const VOYAGE = { east: -320, ticks: 720, funnels: [[217, 68, 40], [239, 68, 40]] } as const;

export const dock = mapScript("VERMILION_DOCK", {
  triggers: [{
    when: (scene) =>
      scene.cameFrom("SS_ANNE_1F") && scene.has("GOT_HM01") && !scene.has("SS_ANNE_LEFT"),
    play: seeHerOff,
  }],
});

function* seeHerOff(scene: Scene): Script {
  scene.set("SS_ANNE_LEFT");
  scene.face("player", "down");
  scene.speaker.playSong("MUSIC_SURFING");
  yield* delay(PAUSE_TICKS);
  scene.speaker.play("SFX_SS_ANNE_HORN");
  yield* scene.sail(VOYAGE);
  scene.speaker.play("SFX_SS_ANNE_HORN");
  yield* delay(PAUSE_TICKS);
  scene.set("STARTED_WALKING_OUT_OF_DOCK");
  yield* scene.walkTo("player", 14, 0);
  scene.speaker.play("SFX_COLLISION");
  yield* scene.takeWarp();
}
