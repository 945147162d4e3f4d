/** `ItemUseBall`. */

import { newCreature } from "../../party/creature.ts";
import { hasRoom, markOwned, receive } from "../../party/player.ts";
import { isHelpless } from "../../party/status.ts";
import type { WildOpponent } from "../battle.ts";
import type { BattleContext } from "../context.ts";
import { impress } from "../../party/feelings.ts";

interface Ball {
  /** The first roll is no higher than this. */
  readonly highestRoll: number;
  /** The smaller, the less that good health protects. */
  readonly grip: number;
  readonly neverFails?: boolean;
}

export const BALLS: Readonly<Record<string, Ball | undefined>> = {
  POKE_BALL: { highestRoll: 255, grip: 12 },
  GREAT_BALL: { highestRoll: 200, grip: 8 },
  // GLITCH: with the weaker grip, it does worse than a Great Ball on some healthy creatures.
  ULTRA_BALL: { highestRoll: 150, grip: 12 },
  SAFARI_BALL: { highestRoll: 150, grip: 12 },
  MASTER_BALL: { highestRoll: 255, grip: 12, neverFails: true },
};

const ESCAPE_TEXTS = [
  "ItemUseBallText01",
  "ItemUseBallText02",
  "ItemUseBallText03",
  "ItemUseBallText04",
];

/** Says whether the ball was thrown. A catch ends the battle, and so does any throw of a lesson. */
export function throwBall(context: BattleContext, item: number): boolean {
  const { opponent, owner } = context.battle;
  const { name, displayName } = context.battleData.item(item);
  if (opponent.kind === "trainer") {
    context.emit({ kind: "ball", item, end: "blocked", shakes: 0 });
    context.say("ThrowBallAtTrainerMonText1");
    context.say("ThrowBallAtTrainerMonText2");
    return true;
  }
  const isLesson = opponent.style === "lesson";
  if (!isLesson && !hasRoom(owner)) {
    context.say("BoxFullCannotThrowBallText");
    return false;
  }
  context.say("ItemUseText00", { wStringBuffer: displayName });
  context.pause(20);
  if (opponent.ghost || opponent.restless) {
    context.emit({ kind: "ball", item, end: "dodged", shakes: 0 });
    context.say("ItemUseBallText00");
    return true;
  }
  const ball = BALLS[context.battleData.hasPatch("sureCatch") ? "MASTER_BALL" : name]!;
  const shakes = !isLesson ? struggle(context, ball) : opponent.breaksOut ? 3 : "caught";
  if (shakes === "caught") {
    context.emit({ kind: "ball", item, end: "caught", shakes: 3 });
    keep(context, opponent);
  } else {
    context.emit({ kind: "ball", item, end: shakes === 0 ? "missed" : "broke", shakes });
    context.say(ESCAPE_TEXTS[shakes]);
    if (isLesson) {
      context.battle.result = 2;
      context.end("ran");
    }
  }
  return true;
}

/** The shakes before it breaks free, if it does. */
function struggle(
  context: BattleContext,
  { highestRoll, grip, neverFails }: Ball,
): number | "caught" {
  const { enemy: { hp, stats, status }, catchRate } = context.battle;
  const [ease, extraShaking] = status === 0 ? [0, 0] : isHelpless(status) ? [25, 10] : [12, 5];
  const roll = context.rollUntil((value) => value <= highestRoll) - ease;
  if (neverFails || roll < 0) return "caught";
  const weakness = (stats.hp * 255 / grip | 0) / Math.max(1, hp >> 2) | 0;
  if (roll <= catchRate && (weakness > 0xff || context.rng.byte() <= weakness)) return "caught";
  const nearness = ((catchRate * 100 / highestRoll | 0) * Math.min(0xff, weakness) / 255 | 0) +
    extraShaking;
  return nearness < 10 ? 0 : nearness < 30 ? 1 : nearness < 70 ? 2 : 3;
}

function keep(context: BattleContext, opponent: WildOpponent): void {
  const { battle, battleData } = context;
  const { enemy, owner } = battle;
  const { transformed } = enemy.volatile;
  // GLITCH: whatever has transformed is taken for a Ditto.
  const species = (transformed ? battleData.find("species", "DITTO") : undefined) ??
    opponent.species;
  const creature = newCreature(
    battleData,
    species,
    enemy.level,
    transformed ? battle.enemyOwnDvs : enemy.dvs,
    owner,
  );
  creature.hp = enemy.hp;
  creature.status = enemy.status;
  battle.enemyParty[0] = creature;
  battle.result = 2;
  enemy.name = creature.nickname;
  enemy.shown = null;
  context.end("caught");
  context.say("ItemUseBallText05");
  if (opponent.style === "lesson") return;
  if (markOwned(battleData, owner, species)) {
    context.say("ItemUseBallText06");
    context.emit({ kind: "dexEntry", species });
  }
  impress(battleData, owner, "catch");
  context.say("DoYouWantToNicknameText", { wNameBuffer: creature.nickname });
  battle.request = { kind: "nickname", species };
}

/** Takes the catch home, under `nickname` unless that is empty. */
export function adopt(context: BattleContext, nickname?: Uint8Array): void {
  const { owner, enemyParty: [creature], options } = context.battle;
  if (nickname?.length) creature.nickname = nickname;
  if (receive(context.battleData, owner, creature) === "party") return;
  context.say(options.knowsBoxKeeper ? "ItemUseBallText07" : "ItemUseBallText08", {
    wBoxMonNicks: creature.nickname,
  });
}
