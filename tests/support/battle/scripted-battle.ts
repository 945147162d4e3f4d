/** A battle in the battle fixture whose every roll a test lists. A roll too few or too many fails it. */

import assert from "node:assert/strict";
import { battleFixture } from "../../../fixtures/battle-fixture.ts";
import { BattleContext, spell } from "../../../guest/rules/battle/context.ts";
import type { Fighter } from "../../../guest/rules/battle/fighter.ts";
import {
  type Battle,
  type Choice,
  startBattle,
  update,
  type WildOpponent,
} from "../../../guest/rules/battle/mod.ts";
import { takeTurn } from "../../../guest/rules/battle/move.ts";
import { type Creature, newCreature } from "../../../guest/rules/party/creature.ts";
import { freshPp } from "../../../guest/rules/party/moves.ts";
import { newPlayer, type Player } from "../../../guest/rules/party/player.ts";
import type { Rng } from "../../../guest/base/rng.ts";
import type { BattleDataKind } from "../../../schema/records/names.ts";
import type { BattleEvent } from "../../../guest/rules/battle/events.ts";
import { gameDataOf } from "./game-data.ts";

export const battleData = gameDataOf(battleFixture()).battleData;

export const NO_CRITICAL = 255;
export const FULL_DAMAGE = 255;
export const HIT = 0;
export const MISS = 255;
/** The rolls of a plain hit, which takes 24 HP between two level-50 newts. */
export const STRIKE = [NO_CRITICAL, FULL_DAMAGE, HIT];

/** `deepEqual` by a short name, since these tests are little else. */
export const is: (actual: unknown, expected: unknown) => void = assert.deepEqual;

export function id(kind: BattleDataKind, name: string): number {
  return battleData.find(kind, name) ?? assert.fail(`The battle fixture has no ${kind} ${name}`);
}

/** Runs `act` on exactly these rolls. */
export function withRolls<T>(rolls: readonly number[], act: (rng: Rng) => T): T {
  const left = [...rolls];
  const result = act({ byte: () => left.shift() ?? assert.fail("One more roll was wanted") });
  assert.deepEqual(left, [], "Rolls were left over");
  return result;
}

export function somePlayer(): Player {
  return newPlayer(spell("ASHBY"), spell("RUFUS"));
}

function moveIds(names: readonly string[]): number[] {
  return [...names.map((name) => id("move", name)), 0, 0, 0].slice(0, 4);
}

export function creature(species = "NEWT", level = 50, moves?: readonly string[]): Creature {
  const made = newCreature(battleData, id("species", species), level, 0, somePlayer());
  if (moves) made.pp = freshPp(battleData, made.moves = moveIds(moves));
  return made;
}

interface Setup {
  /** A level-50 newt, if not given. So is a wild enemy. */
  readonly party?: Creature[];
  readonly wild?: Partial<Omit<WildOpponent, "species">> & { readonly species?: string };
  readonly trainer?: readonly [name: string, party: number];
  /** It only splashes, if not given. */
  readonly enemyMoves?: readonly string[];
  readonly bag?: readonly string[];
  readonly badges?: number;
  readonly shift?: boolean;
}

export class ScriptedBattle {
  readonly battle: Battle;
  readonly owner = somePlayer();
  readonly player: Fighter;
  readonly enemy: Fighter;
  /** Those of the last step. */
  events: BattleEvent[];

  constructor(
    {
      party = [creature()],
      wild,
      trainer,
      enemyMoves = ["SPLASH_EFFECT"],
      bag = [],
      badges = 0,
      shift = false,
    }: Setup = {},
  ) {
    Object.assign(this.owner, { party, badges, safariBalls: 2 });
    this.owner.bag = bag.map((name) => ({ item: id("item", name), count: 1 }));
    const opponent = trainer
      ? { kind: "trainer", trainerClass: id("trainer", trainer[0]), party: trainer[1] } as const
      : {
        kind: "wild",
        level: 50,
        ...wild,
        species: id("species", wild?.species ?? "NEWT"),
      } as const;
    const { battle, events } = startBattle(
      this.owner,
      opponent,
      { shift, knowsBoxKeeper: false },
      battleData,
      { byte: () => 0 },
    );
    [this.battle, this.events, this.player, this.enemy] = [
      battle,
      events,
      battle.player,
      battle.enemy,
    ];
    for (const holder of [battle.enemy, ...battle.enemyParty]) {
      holder.pp = freshPp(battleData, holder.moves = moveIds(enemyMoves));
    }
  }

  /** The texts of the last step, each by its first label without "Text", but for "used". */
  get said(): string[] {
    return this.events.flatMap((event) =>
      event.kind === "say" ? [event.labels[0].replace("Text", "")] : []
    )
      .filter((label) => label !== "UsedMove");
  }

  /** A whole update. Returns what was said. */
  choose(choice: Choice, ...rolls: number[]): string[] {
    this.events = withRolls(rolls, (rng) => update(this.battle, choice, battleData, rng));
    return this.said;
  }

  /** One fighter's move alone, known to it or not. Returns what was said. */
  move(user: Fighter, name: string, ...rolls: number[]): string[] {
    user.selected = id("move", name);
    return this.goOn(user, ...rolls);
  }

  /** One fighter's next turn, with no new choice. */
  goOn(user: Fighter, ...rolls: number[]): string[] {
    withRolls(rolls, (rng) => {
      const context = new BattleContext(this.battle, battleData, rng);
      takeTurn(context, user);
      this.events = context.events;
    });
    return this.said;
  }
}
