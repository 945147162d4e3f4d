import type { Trigger } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { byStarter, type RivalParty } from "../rival.ts";

const STAGE = { waiting: 0, done: 7 };

/** The rival waits here twice: after the Pokédex, and after the last badge. */
const MEETINGS = [
  {
    due: "1ST_ROUTE22_RIVAL_BATTLE",
    won: "BEAT_ROUTE22_RIVAL_1ST_BATTLE",
    rival: "Route22Rival1Text",
    toggle: "ROUTE_22_RIVAL_1",
    trainer: "RIVAL1",
    before: "Route22RivalBeforeBattleText1",
    defeated: "Route22Rival1DefeatedText",
    victory: "Route22Rival1VictoryText",
    after: "Route22RivalAfterBattleText1",
    arrivalSong: "MUSIC_MEET_RIVAL",
    partingSong: "MUSIC_MEET_RIVAL_ALTERNATE_START",
    exitFromBelow: ["right 2", "down 5"],
    exitFromBeside: ["up", "right 3", "down 6"],
    nextStage: STAGE.waiting,
  },
  {
    due: "2ND_ROUTE22_RIVAL_BATTLE",
    won: "BEAT_ROUTE22_RIVAL_2ND_BATTLE",
    rival: "Route22Rival2Text",
    toggle: "ROUTE_22_RIVAL_2",
    trainer: "RIVAL2",
    before: "Route22RivalBeforeBattleText2",
    defeated: "Route22Rival2DefeatedText",
    victory: "Route22Rival2VictoryText",
    after: "Route22RivalAfterBattleText2",
    arrivalSong: "MUSIC_MEET_RIVAL_ALTERNATE_TEMPO",
    partingSong: "MUSIC_MEET_RIVAL_ALTERNATE_START_AND_TEMPO",
    exitFromBelow: ["left 4"],
    exitFromBeside: ["left 3"],
    nextStage: STAGE.done,
  },
] as const;
type Meeting = typeof MEETINGS[number];

interface Stakes {
  readonly party: RivalParty;
  onWin?(scene: Scene): void;
}

export const rivalOnRoute22 = (first: Stakes, second: Stakes): Trigger<Names>[] =>
  MEETINGS.map((meeting, index) => ({
    at: [[29, 4], [29, 5]],
    when: (scene) =>
      scene.stage === STAGE.waiting && scene.has("ROUTE22_RIVAL_WANTS_BATTLE") &&
      scene.has(meeting.due),
    play: (scene) => meetTheRival(scene, meeting, [first, second][index]),
  }));

export const route22 = mapScript("ROUTE_22", {
  triggers: rivalOnRoute22({ party: byStarter(4) }, { party: byStarter(10) }),
});

function* meetTheRival(scene: Scene, meeting: Meeting, stakes: Stakes): Script {
  const { rival, trainer, defeated, victory } = meeting;
  const fromBelow = scene.cellY === 4;
  scene.face("player", "left");
  yield* scene.emote(rival, "shock");
  scene.speaker.playSong(meeting.arrivalSong);
  yield* scene.walkTo(rival, fromBelow ? 29 : 28, 5);
  scene.meet(rival);
  yield* scene.say(meeting.before);
  yield* scene.battle({ trainer, party: stakes.party(scene), defeated, victory });
  scene.set(meeting.won);
  stakes.onWin?.(scene);

  yield* scene.converse(meeting.after);
  scene.speaker.playSong(meeting.partingSong);
  yield* scene.walk(rival, fromBelow ? meeting.exitFromBelow : meeting.exitFromBeside);
  yield* scene.blink(() => scene.toggle(meeting.toggle, false));
  scene.resumeMapSong();
  scene.set(meeting.due, false);
  scene.set("ROUTE22_RIVAL_WANTS_BATTLE", false);
  scene.stage = meeting.nextStage;
}
