/** `MoveAnimation`: a move's animation, in its type's colours, and then the blow. */

import type { Motion } from "../../../../schema/arena.ts";
import { type Wash, WASHES } from "../../../../schema/pictures.ts";
import type { Effect } from "../../../../schema/sound/names.ts";
import { alongside, delay, type Script, together } from "../../../base/script.ts";
import { ANIMATIONS, type BattleEvent } from "../../../rules/battle/events.ts";
import { type Actor, type Pose, STANDING } from "../actor.ts";
import { type BattleView, DIM_TICKS, foeOf } from "../view.ts";
import { flash } from "./effects.ts";
import { type Extras, playAnimation } from "./play.ts";
import { AnimationContext } from "./context.ts";

type Animation = BattleEvent & { kind: "animation" };
type Style = readonly [Wash, Motion];

const PLAIN: Style = ["plain", "scatter"];
const TYPE_STYLES: Record<string, Style | undefined> = {
  FIRE: ["flame", "rise"],
  DRAGON: ["flame", "swirl"],
  WATER: ["water", "splash"],
  GRASS: ["leaf", "swirl"],
  BUG: ["leaf", "scatter"],
  ELECTRIC: ["spark", "crackle"],
  ICE: ["frost", "fall"],
  FLYING: ["frost", "swirl"],
  PSYCHIC_TYPE: ["mind", "gather"],
  POISON: ["venom", "rise"],
  GROUND: ["earth", "splash"],
  ROCK: ["earth", "fall"],
  GHOST: ["shadow", "swirl"],
};

const LUNGING: Pose = { ...STANDING, forward: 12, up: 2, lean: 12 };
export const REARING: Pose = { ...STANDING, width: 244, height: 276, lean: -5 };
const STEP_ASIDE_TICKS = 10;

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

export function* animate(view: BattleView, event: Animation): Script {
  const { data: { battleData }, settings, speaker } = view.game;
  const context = new AnimationContext(view, event.side);
  const move = battleData.hasMove(event.id) ? battleData.move(event.id) : undefined;
  const style = move && TYPE_STYLES[battleData.type(move.type).name] || PLAIN;
  yield* speaker.finish();
  if (settings.battleAnimations) {
    const { user } = context;
    const name = move?.name ?? "";
    const standIn = event.side === "enemy" ? ENEMY_STAND_INS[name] : undefined;
    const isBehindDoll = move && user.guise === "substitute" && name !== "SUBSTITUTE";
    if (isBehindDoll) yield* changePlaces(user, "itself");
    context.wash = WASHES[style[0]];
    if (style !== PLAIN) view.burst(event.side, style[0], "gather");
    const pose = !move ? STANDING : event.impact.startsWith("hit") ? LUNGING : REARING;
    yield* together(view.dim(true), user.move(pose, DIM_TICKS));
    yield* playAnimation(context, standIn ?? event.id, EXTRAS[name]);
    context.clear();
    yield* together(view.dim(false), user.move(STANDING, DIM_TICKS));
    if (isBehindDoll) yield* changePlaces(user, "substitute");
  } else yield* delay(UNANIMATED_TICKS);
  if (event.impact !== "none") yield* strike(context, event, style);
  yield* speaker.finish();
}

/** `HideSubstituteShowMonAnim` and `ReshowSubstituteAnim`: one goes off, and the other comes on. */
function* changePlaces(actor: Actor, guise: "itself" | "substitute"): Script {
  yield* actor.move(actor.offstage, STEP_ASIDE_TICKS);
  actor.dress({ species: actor.species, guise }, actor.offstage);
  yield* actor.move(STANDING, STEP_ASIDE_TICKS);
}

/** `PlayApplyingAttackAnimation`. */
function* strike(
  { view, side, target }: AnimationContext,
  { impact, tenths }: Animation,
  style: Style,
): Script {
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
  if (view.director.isHardBlow) view.director.cutTo(foeOf(side), "out");
  view.burst(foeOf(side), ...style);
  target.show(WASHES.white);
  target.pose({ forward: -force >> 1, lean: -4 - force, width: 272, height: 236 });
  yield* delay(3);
  yield* together(
    impact === "hit" ? view.shake(0, force, 24) : view.shake(force, 0, 24),
    target.move(STANDING, 16),
    alongside(delay(24), (tick) => tick === 3 && target.show()),
  );
}
