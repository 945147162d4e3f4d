import { mapScript, type Scene, type Script } from "../map-script.ts";

const RECRUITER = "Route24CooltrainerM1Text";

export const nuggetBridge = mapScript("ROUTE_24", {
  triggers: [{
    at: [[10, 15]],
    when: (scene) => !scene.has("GOT_NUGGET"),
    *play(scene) {
      scene.meet(RECRUITER);
      yield* awardThePrize(scene);
      if (scene.has("GOT_NUGGET")) return;
      scene.set("NUGGET_REWARD_AVAILABLE", false);
      yield* scene.turnAway("down");
    },
  }],
  talk: { [RECRUITER]: awardThePrize },
});

/** He fights only as he hands the prize over, so a player who loses gets no second battle. */
function* awardThePrize(scene: Scene): Script {
  if (!scene.has("GOT_NUGGET")) {
    yield* scene.say(`${RECRUITER}.YouBeatOurContestText`);
    const given = yield* scene.give("NUGGET", {
      received: `${RECRUITER}.ReceivedNuggetText`,
      noRoom: `${RECRUITER}.NoRoomText`,
      onReceipt: "GOT_NUGGET",
    });
    scene.set("NUGGET_REWARD_AVAILABLE", !given);
    if (!given) return;
    yield* scene.say(`${RECRUITER}.JoinTeamRocketText`);
    yield* scene.fight(RECRUITER, `${RECRUITER}.DefeatedText`);
    scene.set("BEAT_ROUTE24_ROCKET");
  }
  yield* scene.say(`${RECRUITER}.YouCouldBecomeATopLeaderText`);
}
