/** Six gates, each of which opens for a right answer or for beating the trainer beside it. */

import type { HiddenEvent } from "../../../../guest/script/mod.ts";
import type { HiddenEntry } from "../../../../schema/records/hidden.ts";
import { gymLeader } from "../gym.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { SHUTTERS } from "../shutters.ts";
import { saysUntil } from "../small-talk.ts";

/** By the number of their events. The first has a trainer, but neither a gate nor a question. */
const ROOMS = [
  { number: 0, trainer: "CinnabarGymSuperNerd1" },
  { number: 1, trainer: "CinnabarGymSuperNerd2", gate: [9, 3], side: "north" },
  { number: 2, trainer: "CinnabarGymSuperNerd3", gate: [6, 3], side: "north" },
  { number: 3, trainer: "CinnabarGymSuperNerd4", gate: [6, 6], side: "north" },
  { number: 4, trainer: "CinnabarGymSuperNerd5", gate: [3, 8], side: "east" },
  { number: 5, trainer: "CinnabarGymSuperNerd6", gate: [2, 6], side: "north" },
  { number: 6, trainer: "CinnabarGymSuperNerd7", gate: [2, 3], side: "north" },
] as const;
export const [, ...GATED_ROOMS] = ROOMS;
type Room = typeof ROOMS[number];

const beaten = ({ number }: Room) => `BEAT_CINNABAR_GYM_TRAINER_${number}` as const;
const unlocked = ({ number }: Room) => `CINNABAR_GYM_GATE${number}_UNLOCKED` as const;

export const cinnabarGym = mapScript("CINNABAR_GYM", {
  doors: GATED_ROOMS.map((room) => {
    const event = unlocked(room);
    return { at: room.gate, ...SHUTTERS[room.side], isOpen: (scene) => scene.has(event) };
  }),
  hidden: { PrintCinnabarQuiz: quiz("CinnabarGymQuizIntroText") },
  talk: {
    ...Object.fromEntries(ROOMS.map((room) => [room.trainer, (scene: Scene) => meet(scene, room)])),
    CinnabarGymBlaineText: gymLeader({
      trainer: "BLAINE",
      approach: false,
      badge: "volcano",
      onWin: "BEAT_BLAINE",
      tm: "TM_FIRE_BLAST",
      onReceipt: "GOT_TM38",
      challenge: "CinnabarGymBlaineText.PreBattleText",
      defeated: "CinnabarGymBlaineText.ReceivedVolcanoBadgeText",
      badgeInfo: "CinnabarGymBlaineVolcanoBadgeInfoText",
      received: "CinnabarGymBlaineReceivedTM38Text",
      noRoom: "CinnabarGymBlaineTM38NoRoomText",
      advice: "CinnabarGymBlaineText.PostBattleAdviceText",
      aftermath: (scene) => ROOMS.forEach((room) => scene.set(beaten(room))),
    }),
    CinnabarGymGymGuideText: saysUntil(
      "BEAT_BLAINE",
      "CinnabarGymGymGuideText.ChampInMakingText",
      "CinnabarGymGymGuideText.BeatBlaineText",
    ),
  },
});

/** Whether neither its question nor its trainer has been got past. */
export function isUntried(scene: Scene, room: Room): boolean {
  return !scene.has(beaten(room)) && !scene.has(unlocked(room));
}

/** `laterIntro` opens every question but the first. */
export function quiz(laterIntro: Names["text"]): HiddenEvent<Names> {
  return (scene, event) => askQuestion(scene, event, laterIntro);
}

/** The argument's low half is the room's number, and its high half is 0 if the answer is yes. */
function* askQuestion(scene: Scene, { argument }: HiddenEntry, laterIntro: Names["text"]): Script {
  if (scene.facing !== "up") return;
  const room = GATED_ROOMS[(argument & 0xf) - 1];
  yield* scene.say(room.number === 1 ? "CinnabarGymQuizIntroText" : laterIntro);
  // It ends in a wait of its own, which in Yellow is a paragraph's.
  scene.markRead();
  if ((yield* scene.ask(`CinnabarQuizQuestionsText${room.number}`)) === (argument >> 4 === 0)) {
    yield* scene.say("CinnabarGymQuizCorrectText");
    scene.dropText();
    return yield* openGate(scene, room);
  }
  yield* scene.sound("SFX_DENIED");
  yield* scene.say("CinnabarGymQuizIncorrectText");
  scene.dropText();
  if (scene.has(beaten(room))) return;
  yield* scene.walk(room.trainer, room.number === 2 ? ["left", "up"] : ["left"]);
  scene.meet(room.trainer);
  yield* meet(scene, room);
}

function* meet(scene: Scene, room: Room): Script {
  const { trainer } = room;
  if (scene.has(beaten(room))) return yield* scene.say(`${trainer}.AfterBattleText`);
  yield* scene.say(`${trainer}.BattleText`);
  yield* scene.fight(trainer, `${trainer}.EndBattleText`);
  scene.set(beaten(room));
  yield* openGate(scene, room);
}

function openGate(scene: Scene, room: Room): Script {
  scene.set(unlocked(room));
  return scene.moveDoors();
}
