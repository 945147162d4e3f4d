/** How fighters and trainers come and go. */

import { WASHES } from "../../../schema/pictures.ts";
import { fade } from "../../world/transitions.ts";
import { delay, type Script, together } from "../../base/script.ts";
import type { Portrait, Side } from "../../rules/battle/events.ts";
import { puff } from "./animation/ball.ts";
import { blink } from "./animation/effects.ts";
import { type Actor, PICTURE_PIXELS, SPECK, STANDING, THROWING } from "./actor.ts";
import { type BattleView, foeOf } from "./view.ts";

const SWOOP_TICKS = 72;
const REVEAL_TICKS = 16;
const WALK_TICKS = 24;
const FAINT_TICKS = 32;

/** `SlidePlayerAndEnemySilhouettesOnScreen`, as the camera comes down. `foe` must be dressed. */
export function* enter(view: BattleView, playerPicture: string, foe: Actor): Script {
  const { game, director, trainers: { player } } = view;
  player.wear(game.data.picture(playerPicture));
  for (const actor of [player, foe]) {
    actor.show(WASHES.black);
    actor.pose(actor.offstage);
  }
  director.film("wide", 0);
  yield;
  director.film("waiting", SWOOP_TICKS + REVEAL_TICKS);
  yield* together(
    fade(game, 0, REVEAL_TICKS),
    player.move(STANDING, SWOOP_TICKS),
    foe.move(STANDING, SWOOP_TICKS),
  );
  player.show();
  foe.show();
}

/** The trainer steps back and throws, and a fighter grows out of a puff of smoke. */
export function* sendOut(view: BattleView, side: Side, portrait: Portrait): Script {
  const { game: { speaker }, fighters: { [side]: actor }, huds: { [side]: hud } } = view;
  const trainer = view.trainers[side];
  hud.hide();
  if (actor.species === 0) {
    view.toss(side, WALK_TICKS);
    yield* trainer.retreat(true, WALK_TICKS);
  }
  actor.wear(0);
  trainer.pose(THROWING);
  view.burst(side, "plain", "splash");
  yield* together(puff(view, foeOf(side), side === "player"), trainer.move(STANDING, 10));
  actor.dress(portrait, SPECK);
  actor.show(WASHES.white);
  if (view.game.data.hasFix("cryOverAlarm")) speaker.setAlarm(false);
  yield* actor.move({ width: 272, height: 288 }, 10);
  actor.show();
  yield* speaker.finish();
  speaker.cry(portrait.species);
  yield* together(actor.move(STANDING, 6), hud.slideIn(portrait));
  yield* speaker.finish();
  view.watchHealth();
}

const EXITS = {
  *withdraw({ fighters }: BattleView, side: Side): Script {
    fighters[side].show(WASHES.white);
    yield* fighters[side].move(SPECK, 14);
  },
  *faint(view: BattleView, side: Side): Script {
    const fighter = view.fighters[side];
    yield* fighter.move({ forward: -5, lean: -22, height: 236 }, FAINT_TICKS / 2);
    view.burst(side, "earth", "splash");
    for (let tick = 1; tick <= FAINT_TICKS / 2; tick++) {
      fighter.pose({
        up: -(PICTURE_PIXELS * 4 * tick * tick / (FAINT_TICKS * FAINT_TICKS) | 0),
        lean: tick - 22,
      });
      yield;
    }
  },
  *flee({ fighters, game }: BattleView, side: Side): Script {
    game.speaker.play("SFX_RUN");
    yield* fighters[side].move(fighters[side].offstage, WALK_TICKS);
  },
};

export function* leave(view: BattleView, side: Side, how: keyof typeof EXITS): Script {
  yield* EXITS[how](view, side);
  view.fighters[side].wear(0);
  view.huds[side].hide();
  view.watchHealth();
  yield* delay(4);
}

/** `ScrollTrainerPicAfterBattle`. */
export function* trainerReturns(view: BattleView): Script {
  view.huds.enemy.hide();
  yield* view.trainers.enemy.retreat(false, WALK_TICKS + 8);
}

/** `MarowakAnim`: the ghost flickers and thins away, and what it hid takes shape. */
export function* unveil(view: BattleView, portrait: Portrait): Script {
  const { enemy } = view.fighters;
  view.director.cutTo("enemy", "in");
  view.burst("enemy", "shadow", "swirl");
  yield* blink(enemy, 4, 4);
  enemy.show(WASHES.white);
  yield* enemy.move({ width: 24, height: 300 }, 20);
  view.burst("enemy", "mind", "scatter");
  enemy.dress(portrait, { ...STANDING, width: 24 });
  enemy.show(WASHES.white);
  yield* enemy.move(STANDING, 24);
  enemy.show();
  yield* delay(30);
}
