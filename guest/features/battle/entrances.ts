/** How fighters and trainers come and go. */

import { WASHES } from "../../../schema/pictures.ts";
import { fade } from "../../world/transitions.ts";
import { delay, glide, type Script, together } from "../../base/script.ts";
import type { Portrait, Side } from "../../rules/battle/events.ts";
import { puff } from "./animation/ball.ts";
import { blink } from "./animation/effects.ts";
import { type Actor, PICTURE_PIXELS, SPECK, STANDING, THROWING } from "./actor.ts";
import { type BattleView, foeOf } from "./view.ts";

const SWOOP_TICKS = 72;
const REVEAL_TICKS = 16;
const WALK_TICKS = 24;
const FAINT_TICKS = 32;
const BOUNDS = 3;
const BOUND_TICKS = 10;
const BOUND_PIXELS = 10;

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

/** `StarterPikachuBattleEntranceAnimation`: the partner has no ball, and bounds in past the player. */
export function* runIn(view: BattleView, portrait: Portrait, sample: string): Script {
  const { game: { speaker }, fighters: { player: actor }, huds, trainers } = view;
  huds.player.hide();
  if (actor.species === 0) yield* trainers.player.retreat(true, WALK_TICKS);
  actor.wear(0);
  actor.dress(portrait, actor.offstage);
  yield* bound(actor, 0);
  yield* together(speaker.playSample(sample), huds.player.slideIn(portrait));
  view.watchHealth();
}

function bound(actor: Actor, forward: number): Script {
  const from = forward === 0 ? actor.offstage.forward : 0;
  return glide(0, BOUNDS * BOUND_TICKS, BOUNDS * BOUND_TICKS, (tick) => {
    const phase = tick % BOUND_TICKS;
    actor.pose({
      ...STANDING,
      forward: from + ((forward - from) * tick / (BOUNDS * BOUND_TICKS) | 0),
      up: 4 * BOUND_PIXELS * phase * (BOUND_TICKS - phase) / (BOUND_TICKS * BOUND_TICKS) | 0,
    });
  });
}

const EXITS = {
  *withdraw({ fighters, isPartnerOut }: BattleView, side: Side): Script {
    if (isPartnerOut && side === "player") {
      return yield* bound(fighters.player, fighters.player.offstage.forward);
    }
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
