/** `InitBattleCommon` and `StartBattle`: from the music to the first menu. */

import type { BattleData } from "../../data/battle-data.ts";
import { newCreature, rollDvs } from "../party/creature.ts";
import { anyStanding, type Player } from "../party/player.ts";
import { statsFrom } from "../party/stats.ts";
import type { Battle, BattleOptions, Opponent, TrainerOpponent, WildOpponent } from "./battle.ts";
import { type BattleContext, rosterOf } from "./context.ts";
import { lose } from "./fainting.ts";
import { emptySide } from "./fighter.ts";
import { announceEnemy, bringEnemy, loadEnemy, sendOut } from "./switching.ts";
import { trainerParty } from "./trainer/party.ts";
import { feel } from "../party/feelings.ts";

export function newBattle(
  owner: Player,
  opponent: Opponent,
  options: BattleOptions,
  battleData: BattleData,
): Battle {
  return {
    opponent,
    options,
    owner,
    player: emptySide("player"),
    enemy: emptySide("enemy"),
    enemyParty: opponent.kind === "trainer" ? trainerParty(battleData, opponent, owner) : [],
    trainerName: trainerName(battleData, opponent, owner),
    request: null,
    pendingSteps: [],
    damage: 0,
    missed: false,
    blow: "plain",
    tenths: 10,
    turnSpent: false,
    lockedTurns: 0,
    runAttempts: 0,
    cursor: 0,
    cursorLimit: 1,
    trainerUses: 0,
    enemyTurns: 0,
    enemyHpAtSendOut: 0,
    enemyOwnDvs: 0,
    spoils: { effort: statsFrom(() => 0), experience: 0 },
    gainers: 0,
    veterans: 0,
    grown: 0,
    lastSpecies: 0,
    payDay: 0,
    catchRate: 0,
    eatingTurns: 0,
    angryTurns: 0,
    result: 0,
  };
}

function trainerName(battleData: BattleData, opponent: Opponent, owner: Player): Uint8Array {
  if (opponent.kind === "wild") return new Uint8Array();
  if (battleData.traitsOf(opponent.trainerClass).isRival) return owner.rivalName;
  return battleData.trainerClass(opponent.trainerClass).displayName;
}

/** `PlayBattleMusic`. */
export function battleMusic(battleData: BattleData, opponent: Opponent): string {
  if (opponent.kind === "wild") return "MUSIC_WILD_BATTLE";
  if (opponent.gym) return "MUSIC_GYM_LEADER_BATTLE";
  return battleData.traitsOf(opponent.trainerClass).song ?? "MUSIC_TRAINER_BATTLE";
}

export function open(context: BattleContext): void {
  const { opponent, owner } = context.battle;
  if (opponent.kind === "wild") appear(context, opponent);
  else challenge(context, opponent);
  if (opponent.kind === "trainer" && opponent.gym) feel(context.battleData, owner, "gymLeader");
  context.pause(40);
  const style = opponent.kind === "wild" ? opponent.style : undefined;
  if (style === "safari" || style === "lesson") context.battle.request = { kind: style };
  else if (!anyStanding(owner.party)) lose(context);
  else {
    sendOut(context, owner.party.findIndex(({ hp }) => hp > 0));
    context.instead({ do: "beginTurn" });
  }
}

function appear(context: BattleContext, opponent: WildOpponent): void {
  const { species, level, style, haunted, ghost, restless } = opponent;
  const { battleData, rng, battle: { owner, enemy, enemyParty } } = context;
  const load = () =>
    loadEnemy(
      context,
      enemyParty[0] = newCreature(battleData, species, level, rollDvs(rng), owner),
      0,
    );
  // GLITCH: the Pokédex sees through a ghost.
  load();
  // With the scope, the cartridge makes the creature a second time.
  if (haunted && !ghost && !restless) load();
  if (ghost || restless) enemy.name = context.battleData.word("ghost");
  context.emit({ kind: "appear", portrait: context.show(enemy), roster: rosterOf(owner.party) });
  if (ghost || restless) {
    context.say("EnemyAppearedText");
    context.say(ghost ? "GhostCantBeIDdText" : "UnveiledGhostText");
    if (ghost) return;
    load();
    context.showChanges();
  } else {
    // The lesson that catches the partner is the first time that it is heard.
    const speaks = style === "lesson" && species === battleData.partnerSpecies;
    context.emit({
      kind: "cry",
      species,
      ...speaks && { sample: battleData.partner!.voice.sentOut },
    });
  }
  context.say(style === "hooked" ? "HookedMonAttackedText" : "WildMonAppearedText");
  // `PrintBeginningBattleText` runs on into a trainer's sound.
  if (restless) context.sound("SFX_TRAINER_APPEARED");
}

function challenge(context: BattleContext, { trainerClass, party }: TrainerOpponent): void {
  const { battleData, battle: { owner, enemyParty } } = context;
  context.emit({
    kind: "challenge",
    picture: battleData.trainerParty(trainerClass, party).picture ||
      `${battleData.trainerClass(trainerClass).name} trainer`,
    roster: rosterOf(owner.party),
    enemyRoster: rosterOf(enemyParty),
  });
  context.sound("SFX_TRAINER_APPEARED");
  context.pause(20);
  context.say("TrainerWantsToFightText");
  bringEnemy(context);
  announceEnemy(context);
}
