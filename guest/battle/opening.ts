/** `InitBattleCommon` and `StartBattle`: from the music to the first menu. */

import type { Almanac } from "../party/almanac.ts";
import { newCreature, rollDvs } from "../party/creature.ts";
import { anyStanding, type Player } from "../party/player.ts";
import { statsFrom } from "../party/stats.ts";
import type { Battle, BattleOptions, Opponent, TrainerOpponent, WildOpponent } from "./battle.ts";
import { type Bout, GHOST_NAME, rosterOf } from "./bout.ts";
import { lose } from "./fainting.ts";
import { emptySide } from "./fighter.ts";
import { announceEnemy, bringEnemy, loadEnemy, sendOut } from "./switching.ts";
import { trainerParty } from "./trainer/party.ts";

export function newBattle(
  owner: Player,
  opponent: Opponent,
  options: BattleOptions,
  almanac: Almanac,
): Battle {
  const trainer = opponent.kind === "trainer"
    ? almanac.trainerClass(opponent.trainerClass)
    : undefined;
  return {
    opponent,
    options,
    owner,
    player: emptySide("player"),
    enemy: emptySide("enemy"),
    enemyParty: opponent.kind === "trainer" ? trainerParty(almanac, opponent, owner) : [],
    trainerName: trainer?.name.startsWith("RIVAL")
      ? owner.rivalName
      : trainer?.displayName ?? new Uint8Array(),
    request: null,
    agenda: [],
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

/** `PlayBattleMusic`. */
export function battleMusic(almanac: Almanac, opponent: Opponent): string {
  if (opponent.kind === "wild") return "MUSIC_WILD_BATTLE";
  const { name } = almanac.trainerClass(opponent.trainerClass);
  if (opponent.gym || name === "LANCE") return "MUSIC_GYM_LEADER_BATTLE";
  return name === "RIVAL3" ? "MUSIC_FINAL_BATTLE" : "MUSIC_TRAINER_BATTLE";
}

export function open(bout: Bout): void {
  const { opponent, owner } = bout.battle;
  if (opponent.kind === "wild") appear(bout, opponent);
  else challenge(bout, opponent);
  bout.pause(40);
  const style = opponent.kind === "wild" ? opponent.style : undefined;
  if (style === "safari" || style === "lesson") bout.battle.request = { kind: style };
  else if (!anyStanding(owner.party)) lose(bout);
  else {
    sendOut(bout, owner.party.findIndex(({ hp }) => hp > 0));
    bout.instead({ do: "beginTurn" });
  }
}

function appear(bout: Bout, opponent: WildOpponent): void {
  const { species, level, style, haunted, ghost, restless } = opponent;
  const { almanac, rng, battle: { owner, enemy, enemyParty } } = bout;
  const load = () =>
    loadEnemy(bout, enemyParty[0] = newCreature(almanac, species, level, rollDvs(rng), owner), 0);
  // GLITCH: the Pokédex sees through a ghost.
  load();
  // With the scope, the cartridge makes the creature a second time.
  if (haunted && !ghost && !restless) load();
  if (ghost || restless) enemy.name = GHOST_NAME;
  bout.emit({ kind: "appear", portrait: bout.show(enemy), roster: rosterOf(owner.party) });
  if (ghost || restless) {
    bout.say("EnemyAppearedText");
    bout.say(ghost ? "GhostCantBeIDdText" : "UnveiledGhostText");
    if (ghost) return;
    load();
    bout.showChanges();
  } else bout.emit({ kind: "cry", species });
  bout.say(style === "hooked" ? "HookedMonAttackedText" : "WildMonAppearedText");
}

function challenge(bout: Bout, { trainerClass }: TrainerOpponent): void {
  const { owner, enemyParty } = bout.battle;
  bout.emit({
    kind: "challenge",
    trainerClass,
    roster: rosterOf(owner.party),
    enemyRoster: rosterOf(enemyParty),
  });
  bout.sound("SFX_TRAINER_APPEARED");
  bout.pause(20);
  bout.say("TrainerWantsToFightText");
  bringEnemy(bout);
  announceEnemy(bout);
}
