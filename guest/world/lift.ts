import { chooseNamed } from "../ui/menu/item-menus.ts";
import { delay, type Script } from "../base/script.ts";
import { resumeMapSong } from "./travel.ts";
import type { WorldContext } from "./world.ts";

const JOLTS = 100;
const JOLT_TICKS = 2;

/** `DisplayElevatorFloorMenu`: points the doors of the lift that the player is in at a floor. */
export function* rideLift(game: WorldContext): Script {
  const { speech, world: { area } } = game;
  const { floors } = area.map;
  yield* speech.say("WhichFloorText");
  const chosen = yield* chooseNamed(game, floors.map(({ item }) => item));
  yield* game.textBox.closeOnRelease();
  if (chosen === undefined) return;
  const { map, warp } = floors[chosen];
  area.pointWarps({ map, warp });
  yield* shake(game);
}

/** `ShakeElevator`. */
function* shake(game: WorldContext): Script {
  const { display, speaker, world } = game;
  const level = display.cameraY;
  speaker.stop();
  for (let jolt = 0; jolt < JOLTS; jolt++) {
    display.cameraY = level + (jolt & 1 ? 1 : -1);
    speaker.play("SFX_COLLISION");
    yield* delay(JOLT_TICKS);
  }
  world.drawPlayer();
  yield* speaker.playWhole("SFX_SAFARI_ZONE_PA");
  resumeMapSong(game);
}
