/** `TossBallAnimation`. */

import { type Wash, WASHES } from "../../../../schema/pictures.ts";
import { delay, type Script, together } from "../../../base/script.ts";
import type { BattleEvent, Side } from "../../../rules/battle/events.ts";
import { SPECK, STANDING, THROWING } from "../actor.ts";
import type { BattleView } from "../view.ts";
import { playAnimation } from "./play.ts";
import { AnimationContext } from "./context.ts";

export const BALL_ANIMATIONS = {
  toss: 0xc1,
  shake: 0xc2,
  puff: 0xc3,
  block: 0xc4,
  greatToss: 0xc5,
  ultraToss: 0xc6,
} as const;

const BALLS: Record<string, readonly [toss: number, wash: Wash] | undefined> = {
  POKE_BALL: [BALL_ANIMATIONS.toss, "redBall"],
  GREAT_BALL: [BALL_ANIMATIONS.greatToss, "blueBall"],
  MASTER_BALL: [BALL_ANIMATIONS.ultraToss, "venom"],
  SAFARI_BALL: [BALL_ANIMATIONS.ultraToss, "leaf"],
};

const SHAKE_FRAMES = 4;
const STILL_TICKS = 40;

/** A ball opens where the foe of `side` stands. */
export function* puff(view: BattleView, side: Side, isHeard = true): Script {
  const context = new AnimationContext(view, side);
  if (isHeard) view.game.speaker.play("SFX_BALL_POOF");
  yield* playAnimation(context, BALL_ANIMATIONS.puff);
  context.clear();
}

/** A ball that holds is left lying there. */
export function* throwBall(view: BattleView, event: BattleEvent & { kind: "ball" }): Script {
  const { data, speaker } = view.game;
  const { item, end, shakes } = event;
  const context = new AnimationContext(view, "player");
  const { target } = context;
  const [toss, wash] = BALLS[data.battleData.item(item).name] ??
    [BALL_ANIMATIONS.ultraToss, "gold"];
  context.wash = WASHES[wash];

  view.trainers.player.pose(THROWING);
  speaker.play("SFX_BALL_TOSS");
  yield* playAnimation(context, toss, {
    afterFrame: (_, left) =>
      end === "dodged" && left === 3 ? target.move({ forward: -28 }, 4) : undefined,
  });
  view.trainers.player.pose(STANDING);
  if (end === "blocked") {
    speaker.play("SFX_FAINT_THUD");
    yield* playAnimation(context, BALL_ANIMATIONS.block);
  }
  context.clear();
  if (end === "blocked" || end === "dodged") return yield* target.move(STANDING, 12);
  if (end === "missed") return yield* puff(view, "player");

  view.burst("enemy", wash, "gather");
  target.show(WASHES.white);
  yield* together(puff(view, "player"), target.move(SPECK, 20));
  target.hide();
  for (let left = shakes; left > 0; left--) {
    yield* playAnimation(context, BALL_ANIMATIONS.shake, {
      afterFrame(_, left) {
        if (left !== SHAKE_FRAMES) return;
        speaker.play("SFX_TINK");
        return delay(STILL_TICKS);
      },
    });
  }
  if (end === "caught") return view.huds.enemy.hide();
  context.clear();
  target.show(WASHES.white);
  yield* together(puff(view, "player"), target.move(STANDING, 20));
  target.show();
}
