/** `TossBallAnimation`. */

import { type Wash, WASHES } from "../../../../schema/pictures.ts";
import { delay, type Script, together } from "../../../base/script.ts";
import type { BattleEvent, Side } from "../../../rules/battle/events.ts";
import { SPECK, STANDING } from "../card.ts";
import type { Stage } from "../stage.ts";
import { playAnimation } from "./play.ts";
import { AnimationScene } from "./scene.ts";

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
export function* puff(stage: Stage, side: Side): Script {
  const scene = new AnimationScene(stage, side);
  stage.game.speaker.play("SFX_BALL_POOF");
  yield* playAnimation(scene, BALL_ANIMATIONS.puff);
  scene.clear();
}

/** A ball that holds is left lying there. */
export function* throwBall(stage: Stage, event: BattleEvent & { kind: "ball" }): Script {
  const { data, speaker } = stage.game;
  const { item, end, shakes } = event;
  const scene = new AnimationScene(stage, "player");
  const { target } = scene;
  const [toss, wash] = BALLS[data.battleData.item(item).name] ??
    [BALL_ANIMATIONS.ultraToss, "gold"];
  scene.wash = WASHES[wash];

  speaker.play("SFX_BALL_TOSS");
  yield* playAnimation(scene, toss, {
    afterFrame: (_, left) =>
      end === "dodged" && left === 3 ? target.move({ forward: -28 }, 4) : undefined,
  });
  if (end === "blocked") {
    speaker.play("SFX_FAINT_THUD");
    yield* playAnimation(scene, BALL_ANIMATIONS.block);
  }
  scene.clear();
  if (end === "blocked" || end === "dodged") return yield* target.move(STANDING, 12);
  if (end === "missed") return yield* puff(stage, "player");

  target.show(WASHES.white);
  yield* together(puff(stage, "player"), target.move(SPECK, 20));
  target.hide();
  for (let left = shakes; left > 0; left--) {
    yield* playAnimation(scene, BALL_ANIMATIONS.shake, {
      afterFrame(_, left) {
        if (left !== SHAKE_FRAMES) return;
        speaker.play("SFX_TINK");
        return delay(STILL_TICKS);
      },
    });
  }
  if (end === "caught") return stage.huds.enemy.hide();
  scene.clear();
  target.show(WASHES.white);
  yield* together(puff(stage, "player"), target.move(STANDING, 20));
  target.show();
}
