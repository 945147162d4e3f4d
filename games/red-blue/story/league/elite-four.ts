import { type MapScript, STATUS_FLAGS, type Talk } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { resetFirstFloor } from "./victory-road.ts";

/** The script index of the Champion's room. He is there only once Agatha has been beaten. */
export const CHAMPION = { away: 0, waiting: 1, beaten: 10 };

/** The rooms that are alike: no way back, and no way on before the battle. */
const ROOMS = {
  LORELEIS: { warning: "LoreleisRoomLoreleiDontRunAwayText", shut: 0x24, open: 0x05 },
  BRUNOS: { warning: "BrunosRoomBrunoDontRunAwayText", shut: 0x24, open: 0x05 },
  AGATHAS: { warning: "AgathasRoomAgathaDontRunAwayText", shut: 0x3b, open: 0x0e },
} as const;
type Room = keyof typeof ROOMS;
const DOORWAY_ROW = 11;

const lobby = mapScript("INDIGO_PLATEAU_LOBBY", {
  enter(scene) {
    const { statusFlags } = scene.progress;
    resetFirstFloor(scene);
    if (statusFlags.has(STATUS_FLAGS.startedEliteFour)) restartChallenge(scene);
    statusFlags.set(STATUS_FLAGS.startedEliteFour, false);
  },
});

/** All four wait to be beaten again. */
export function restartChallenge(scene: Scene): void {
  for (const room of Object.keys(ROOMS) as Room[]) {
    scene.set(`BEAT_${room}_ROOM_TRAINER_0`, false);
    scene.set(`AUTOWALKED_INTO_${room}_ROOM`, false);
  }
  scene.set("BEAT_LANCES_ROOM_TRAINER_0", false);
  scene.set("BEAT_LANCE", false);
  scene.set("LANCES_ROOM_LOCK_DOOR", false);
}

/** Unlike other trainers, the four go straight on to what they say once beaten. */
function member(onWin?: (scene: Scene) => void): Talk<Names> {
  return function* (scene, talk) {
    const wasBeaten = scene.has(talk.beatenEvent);
    yield* scene.challenge(talk);
    if (wasBeaten || !scene.has(talk.beatenEvent)) return;
    onWin?.(scene);
    yield* scene.say(talk.afterText);
  };
}

function room(name: Room, script: MapScript<Names>) {
  const { warning, shut, open } = ROOMS[name];
  const beaten = `BEAT_${name}_ROOM_TRAINER_0` as const;
  const entered = `AUTOWALKED_INTO_${name}_ROOM` as const;
  return mapScript(`${name}_ROOM`, {
    ...script,
    doors: [{ at: [2, 0], shut, open, isOpen: (scene) => scene.has(beaten) }],
    triggers: [{
      at: [[4, 10], [5, 10], [4, DOORWAY_ROW], [5, DOORWAY_ROW]],
      when: () => true,
      *play(scene) {
        if (scene.cellY === DOORWAY_ROW && !scene.has(entered)) {
          scene.set(entered);
          return yield* scene.walk("player", ["up 6"]);
        }
        yield* scene.say(warning);
        yield* scene.turnAway("up");
      },
    }],
  });
}

const lorelei = room("LORELEIS", {
  enter: (scene) => scene.progress.statusFlags.set(STATUS_FLAGS.startedEliteFour, true),
  talk: { LoreleisRoomLoreleiText: member() },
});

const bruno = room("BRUNOS", { talk: { BrunosRoomBrunoText: member() } });

const agatha = room("AGATHAS", {
  talk: {
    AgathasRoomAgathaText: member((scene) => scene.setStageOf("CHAMPIONS_ROOM", CHAMPION.waiting)),
  },
});

const lanceWaits = (scene: Scene) => !scene.has("BEAT_LANCE");
const isUnlocked = (scene: Scene) => !scene.has("LANCES_ROOM_LOCK_DOOR");

const lance = mapScript("LANCES_ROOM", {
  doors: [
    { at: [2, 6], shut: 0x72, open: 0x31, isOpen: isUnlocked },
    { at: [3, 6], shut: 0x73, open: 0x32, isOpen: isUnlocked },
  ],
  triggers: [
    {
      at: [[24, 16]],
      when: lanceWaits,
      play: (scene) => scene.walk("player", ["left 6", "down 7", "left 12", "up 12"]),
    },
    {
      at: [[5, 11], [6, 11]],
      when: (scene) => lanceWaits(scene) && isUnlocked(scene),
      play: lockIn,
    },
    { at: [[5, 1], [6, 2]], when: lanceWaits, play: meetLance },
  ],
  talk: { LancesRoomLanceText: meetLance },
});

function* meetLance(scene: Scene): Script {
  scene.meet("LancesRoomLanceText");
  if (!scene.has("BEAT_LANCES_ROOM_TRAINER_0")) {
    yield* scene.say("LancesRoomLanceBeforeBattleText");
    yield* scene.fight("LancesRoomLanceText", "LancesRoomLanceEndBattleText");
    scene.set("BEAT_LANCES_ROOM_TRAINER_0");
  }
  yield* scene.say("LancesRoomLanceAfterBattleText");
  scene.set("BEAT_LANCE");
}

function lockIn(scene: Scene): Script {
  scene.set("LANCES_ROOM_LOCK_DOOR");
  return scene.moveDoors();
}

export const eliteFour = [lobby, lorelei, bruno, agatha, lance];
