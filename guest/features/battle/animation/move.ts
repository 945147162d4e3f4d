/** `MoveAnimation`: a move's animation, in its type's colours, and then the blow. */

import { type Wash, WASHES } from "../../../../schema/pictures.ts";
import type { Effect } from "../../../../schema/sound/names.ts";
import { delay, type Script, together } from "../../../base/script.ts";
import { ANIMATIONS, type BattleEvent, type Impact } from "../../../rules/battle/events.ts";
import { STANDING } from "../card.ts";
import type { BattleView } from "../view.ts";
import { blink, flash } from "./effects.ts";
import { type Extras, playAnimation } from "./play.ts";
import { AnimationContext } from "./context.ts";

const TYPE_WASHES: Record<string, Wash | undefined> = {
  FIRE: "flame",
  DRAGON: "flame",
  WATER: "water",
  GRASS: "leaf",
  BUG: "leaf",
  ELECTRIC: "spark",
  ICE: "frost",
  FLYING: "frost",
  PSYCHIC_TYPE: "mind",
  POISON: "venom",
  GROUND: "earth",
  ROCK: "earth",
  GHOST: "shadow",
};

const flashEvery = (frames: number, offset = 0): Extras => ({
  afterFrame: ({ view }, left) => left % frames === offset ? flash(view) : undefined,
});
const explode: Extras = {
  afterFrame: (context, left) =>
    left === 1 ? context.user.hide() : flashEvery(4).afterFrame!(context, left),
};

/** `AnimationIdSpecialEffects` and `IsCryMove`, by move. */
const EXTRAS: Record<string, Extras | undefined> = {
  MEGA_PUNCH: flashEvery(1),
  MEGA_KICK: flashEvery(1),
  GUILLOTINE: flashEvery(1),
  HEADBUTT: flashEvery(1),
  DISABLE: flashEvery(1),
  REFLECT: flashEvery(1),
  BUBBLEBEAM: flashEvery(4),
  SPORE: flashEvery(4),
  HYPER_BEAM: flashEvery(4),
  THUNDERBOLT: flashEvery(8),
  BLIZZARD: flashEvery(4, 1),
  SELFDESTRUCT: explode,
  EXPLOSION: explode,
  ROCK_SLIDE: {
    afterFrame: ({ view }, left) => left >> 2 === 2 ? view.shake(4, 6, 8) : undefined,
  },
  AGILITY: { lastEffect: "shakeUser" },
  GROWL: { cries: true },
  ROAR: { cries: true },
};

/** `ShareMoveAnimations`: these have tiles only on the player's side. */
const ENEMY_STAND_INS: Record<string, number | undefined> = {
  AMNESIA: ANIMATIONS.confused + 1,
  REST: ANIMATIONS.asleep + 1,
};

const UNANIMATED_TICKS = 30;

export function* animate(view: BattleView, event: BattleEvent & { kind: "animation" }): Script {
  const { data: { battleData }, settings, speaker } = view.game;
  const context = new AnimationContext(view, event.side);
  yield* speaker.finish();
  if (settings.battleAnimations) {
    const move = battleData.hasMove(event.id) ? battleData.move(event.id) : undefined;
    const name = move?.name ?? "";
    if (move) context.wash = WASHES[TYPE_WASHES[battleData.type(move.type).name] ?? "plain"];
    const standIn = event.side === "enemy" ? ENEMY_STAND_INS[name] : undefined;
    yield* view.dim(true);
    yield* playAnimation(context, standIn ?? event.id, EXTRAS[name]);
    context.clear();
    context.user.pose(STANDING);
    yield* view.dim(false);
  } else yield* delay(UNANIMATED_TICKS);
  if (event.impact !== "none") yield* strike(context, event.impact, event.tenths);
  yield* speaker.finish();
}

/** `PlayApplyingAttackAnimation`. */
function* strike({ view, side, target }: AnimationContext, impact: Impact, tenths: number): Script {
  if (impact === "status") return yield* view.shake(side === "player" ? 6 : 12, 0, 32, 6);
  const { speaker } = view.game;
  yield* speaker.finish();
  const [sound, pitch, tempo]: [Effect, number, number] = tenths === 10
    ? ["SFX_DAMAGE", 0x20, 0x30]
    : tenths > 10
    ? ["SFX_SUPER_EFFECTIVE", 0xe0, 0xff]
    : ["SFX_NOT_VERY_EFFECTIVE", 0x50, 0x01];
  if (tenths > 0) speaker.playShifted(sound, pitch, tempo);

  const force = tenths > 10 ? 14 : tenths < 10 ? 4 : 8;
  target.show(WASHES.white);
  target.pose({ forward: -force >> 1 });
  yield* delay(3);
  yield* together(
    impact === "hit" ? view.shake(0, force, 24) : view.shake(force, 0, 24),
    target.move(STANDING, 16),
    blink(target, 4, 3),
  );
}
