/** `SpecialEffectPointers`: what animations do to the fighters, the light and the camera. */

import { WASHES } from "../../../../schema/pictures.ts";
import type { AnimationEffect } from "../../../../schema/records/animation.ts";
import type { Tint } from "../../../ui/display/display.ts";
import { delay, type Script } from "../../../base/script.ts";
import { type Actor, PICTURE_PIXELS, type Pose, STANDING } from "../actor.ts";
import type { BattleView } from "../view.ts";
import { ballsRise, flutter, LEAF, PETAL, rain, spiralInward } from "./particles.ts";
import type { AnimationContext } from "./context.ts";
import { sine } from "./sine.ts";

const DARK: Tint = [120, 120, 170];
const BRIGHT: Tint = [430, 430, 400];
const PSYCHEDELIC: readonly Tint[] = [[400, 240, 360], [260, 220, 400], [200, 170, 300]];

/** The cartridge inverts its screen. This only brightens the scenery, which is easier on the eye. */
export function* flash({ game: { display } }: BattleView): Script {
  const { tint } = display;
  display.tint = [tint[0] + 110, tint[1] + 110, tint[2] + 130];
  yield* delay(3);
  display.tint = tint;
  yield;
}

export function* blink(actor: Actor, times = 6, ticks = 5): Script {
  for (let left = times; left > 0; left--) {
    actor.hide();
    yield* delay(ticks);
    actor.show();
    yield* delay(ticks);
  }
}

function* glint(actor: Actor): Script {
  actor.show(WASHES.white);
  yield* delay(5);
  actor.show();
  yield* delay(3);
}

function* vanish(actor: Actor, into: Partial<Pose>, ticks: number): Script {
  yield* actor.move(into, ticks);
  actor.hide();
  actor.pose(STANDING);
}

function* reappear(actor: Actor): Script {
  actor.pose(STANDING);
  actor.show();
  yield* delay(3);
}

/** Poses a actor by the tick, and then stands it straight. */
function* act(actor: Actor, ticks: number, poseAt: (tick: number) => Partial<Pose>): Script {
  for (let tick = 0; tick < ticks; tick++) {
    actor.pose(poseAt(tick));
    yield;
  }
  actor.pose(STANDING);
}

/** The change itself is the rules' to show, once the animation ends. */
function* changeShape({ user }: AnimationContext): Script {
  user.show(WASHES.white);
  yield* act(user, 32, (tick) => {
    const swell = sine(tick * 4) >> 2;
    return { width: 256 + swell, height: 256 - swell };
  });
  user.show();
}

function* shakeHud({ view: { huds: { enemy } } }: AnimationContext): Script {
  for (let left = 16; left >= 0 && enemy.portrait; left--) {
    enemy.show(enemy.portrait, left & 2 ? 4 : 0);
    yield;
  }
}

/** An effect that takes no time returns nothing. */
export const EFFECTS: Record<AnimationEffect, (context: AnimationContext) => Script | void> = {
  pause: () => delay(10),
  flash: ({ view }) => flash(view),
  darken: ({ view }) => view.light(DARK),
  lighten: ({ view }) => view.light(BRIGHT),
  darkenUser: ({ user }) => user.show(WASHES.shadow),
  restoreLight: ({ view }) => view.light(),
  *longFlash({ view }) {
    for (let step = 0; step < 9; step++) {
      view.light(PSYCHEDELIC[step % PSYCHEDELIC.length]);
      yield* delay(6);
    }
    view.light();
  },
  shakeScreen: ({ view }) => view.shake(14, 4, 48, 3),
  *wavyScreen({ view, target }) {
    yield* act(target, 96, (tick) => {
      view.jolt(sine(tick * 2) * 10 >> 8, 0);
      return { width: 256 + (sine(tick * 4) >> 2), height: 256 - (sine(tick * 4) >> 3) };
    });
    view.jolt(0, 0);
  },
  shakeHud,
  shakeHudAgain: shakeHud,

  showUser: ({ user }) => reappear(user),
  showTarget: ({ target }) => reappear(target),
  hideUser: ({ user }) => user.hide(),
  hideTarget: ({ target }) => target.hide(),
  blinkUser: ({ user }) => blink(user),
  blinkTarget: ({ target }) => blink(target),
  flashUser: ({ user }) => glint(user),
  flashTarget: ({ target }) => glint(target),

  stepForward: ({ user }) => user.move({ forward: 14, up: 3 }, 5),
  stepBack({ user }) {
    user.show();
    return user.move(STANDING, 6);
  },
  slideUserOff: ({ user }) => vanish(user, user.offstage, 24),
  slideTargetOff: ({ target }) => vanish(target, target.offstage, 24),
  slideUserHalfOff: ({ user }) => user.move({ forward: -32 }, 16),
  sink: ({ user }) => vanish(user, { up: -PICTURE_PIXELS }, 21),
  melt: ({ user }) => vanish(user, { width: 400, height: 8 }, 24),
  squish: ({ user }) => vanish(user, { width: 0, height: 320 }, 24),
  rise({ user }) {
    user.pose({ up: -PICTURE_PIXELS });
    user.show();
    return user.move(STANDING, 16);
  },
  bounce: ({ user }) => act(user, 64, (tick) => ({ up: Math.abs(sine(tick * 2)) * 14 >> 8 })),
  shakeUser: ({ user }) => act(user, 48, (tick) => ({ forward: tick & 2 ? 8 : -8 })),
  minimize: changeShape,
  substitute: changeShape,
  transform: changeShape,

  spiralInward,
  rain,
  ballsRise: (context) => ballsRise(context, 1),
  manyBallsRise: (context) => ballsRise(context, 5),
  leavesFall: (context) => flutter(context, LEAF, 10),
  petalsFall: (context) => flutter(context, PETAL, 28),
};
