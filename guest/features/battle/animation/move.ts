/** `MoveAnimation`: a move's animation, in its type's colours, and then the blow. */

import { type Wash, WASHES } from "../../../../schema/pictures.ts";
import type { Effect } from "../../../../schema/sound/names.ts";
import { delay, type Script, together } from "../../../base/script.ts";
import { ANIMATIONS, type BattleEvent, type Impact } from "../../../rules/battle/events.ts";
import { STANDING } from "../card.ts";
import type { Stage } from "../stage.ts";
import { blink, flash } from "./effects.ts";
import { type Flourish, playAnimation } from "./play.ts";
import { AnimationScene } from "./scene.ts";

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

const flashEvery = (frames: number, offset = 0): Flourish => ({
  afterFrame: ({ stage }, left) => left % frames === offset ? flash(stage) : undefined,
});
const explode: Flourish = {
  afterFrame: (scene, left) =>
    left === 1 ? scene.user.hide() : flashEvery(4).afterFrame!(scene, left),
};

/** `AnimationIdSpecialEffects` and `IsCryMove`, by move. */
const FLOURISHES: Record<string, Flourish | undefined> = {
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
    afterFrame: ({ stage }, left) => left >> 2 === 2 ? stage.shake(4, 6, 8) : undefined,
  },
  AGILITY: { encore: "shakeUser" },
  GROWL: { cries: true },
  ROAR: { cries: true },
};

/** `ShareMoveAnimations`: these have tiles only on the player's side. */
const ENEMY_STAND_INS: Record<string, number | undefined> = {
  AMNESIA: ANIMATIONS.confused + 1,
  REST: ANIMATIONS.asleep + 1,
};

const UNANIMATED_TICKS = 30;

export function* animate(stage: Stage, event: BattleEvent & { kind: "animation" }): Script {
  const { data: { battleData }, settings, speaker } = stage.game;
  const scene = new AnimationScene(stage, event.side);
  yield* speaker.finish();
  if (settings.battleAnimations) {
    const move = battleData.hasMove(event.id) ? battleData.move(event.id) : undefined;
    const name = move?.name ?? "";
    if (move) scene.wash = WASHES[TYPE_WASHES[battleData.type(move.type).name] ?? "plain"];
    const standIn = event.side === "enemy" ? ENEMY_STAND_INS[name] : undefined;
    yield* stage.dim(true);
    yield* playAnimation(scene, standIn ?? event.id, FLOURISHES[name]);
    scene.clear();
    scene.user.pose(STANDING);
    yield* stage.dim(false);
  } else yield* delay(UNANIMATED_TICKS);
  if (event.impact !== "none") yield* strike(scene, event.impact, event.tenths);
  yield* speaker.finish();
}

/** `PlayApplyingAttackAnimation`. */
function* strike({ stage, side, target }: AnimationScene, impact: Impact, tenths: number): Script {
  if (impact === "status") return yield* stage.shake(side === "player" ? 6 : 12, 0, 32, 6);
  const { speaker } = stage.game;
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
    impact === "hit" ? stage.shake(0, force, 24) : stage.shake(force, 0, 24),
    target.move(STANDING, 16),
    blink(target, 4, 3),
  );
}
