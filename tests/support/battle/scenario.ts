/** Made-up battles, skewed towards the corners of the rules. */

import type { BattleDataSource } from "../../../cooker/records/directory.ts";
import { spell } from "../../../guest/rules/battle/context.ts";
import { BALLS } from "../../../guest/rules/battle/items/ball.ts";
import type { Battle, BattleOptions, Opponent } from "../../../guest/rules/battle/mod.ts";
import type { BattleData } from "../../../guest/data/battle-data.ts";
import { addItem } from "../../../guest/rules/party/bag.ts";
import { type Creature, newCreature } from "../../../guest/rules/party/creature.ts";
import { refreshStats } from "../../../guest/rules/party/growth.ts";
import { MEDICINES } from "../../../guest/rules/party/medicine.ts";
import { freshPp, mostPp, setPp } from "../../../guest/rules/party/moves.ts";
import { BOX_SIZE, newPlayer, PARTY_SIZE, type Player } from "../../../guest/rules/party/player.ts";
import { statsFrom } from "../../../guest/rules/party/stats.ts";
import { STATUS } from "../../../guest/rules/party/status.ts";
import { experienceAt } from "../../../guest/rules/party/experience-curve.ts";
import { Dice } from "./dice.ts";

export interface Scenario {
  readonly owner: Player;
  readonly opponent: Opponent;
  readonly options: BattleOptions;
  /** Moves for each of the enemy's creatures in place of their own, so that enemies use them all. */
  readonly enemyMoves?: readonly (readonly number[])[];
}

const OTHER_ITEMS =
  /^(X_|GUARD_SPEC|DIRE_HIT|POKE_DOLL|POKE_FLUTE|EXP_ALL|NUGGET|RARE_CANDY|OAKS_PARCEL)/;
const STATUSES = [1, 3, 7, STATUS.poison, STATUS.burn, STATUS.freeze, STATUS.paralysis];

export class Scenarios {
  readonly #trainers;
  readonly #balls;
  readonly #items;
  /** One move of each effect, since a draw from all the moves seldom gives the rare ones. */
  readonly #oddMoves;

  constructor(readonly gen: BattleDataSource, readonly battleData: BattleData) {
    this.#trainers = gen.trainers.filter(({ parties }) => parties.length > 0);
    this.#balls = gen.items.filter(({ name }) => BALLS[name]);
    this.#items = gen.items.filter(({ name }) => MEDICINES[name] || OTHER_ITEMS.test(name));
    this.#oddMoves = [...new Map(gen.moves.map((move) => [move.effect, move])).values()];
  }

  /** Even seeds go through the trainer classes in turn, and odd ones meet wild creatures. */
  make(seed: number): Scenario {
    const dice = new Dice(seed);
    const opponent = seed % 2 === 0 ? this.#trainer(dice, seed / 2) : this.#wild(dice);
    const level = opponent.kind === "wild"
      ? opponent.level
      : this.battleData.trainerParty(opponent.trainerClass, opponent.party).members[0].level;
    const options = { shift: dice.oneIn(2), knowsBoxKeeper: dice.oneIn(2) };
    const enemyMoves = dice.oneIn(3)
      ? undefined
      : Array.from({ length: PARTY_SIZE }, () => this.#moves(dice));
    const owner = this.#owner(dice, level);
    const scope = this.battleData.find("item", "SILPH_SCOPE");
    if (
      scope && opponent.kind === "wild" && (opponent.restless || opponent.haunted) &&
      !opponent.ghost
    ) {
      owner.bag.splice(dice.between(0, owner.bag.length), 0, { item: scope, count: 1 });
    }
    return { owner, opponent, options, enemyMoves };
  }

  #trainer(dice: Dice, turn: number): Opponent {
    const { id, name, parties } = this.#trainers[turn % this.#trainers.length];
    const party = dice.between(1, parties.length);
    const gyms = this.gen.leaderMoves.map(({ member }, index) => ({ member, gym: index + 1 }))
      .filter(({ member }) => member < parties[party - 1].members.length);
    const starter = dice.pick(["starter3", "starter1", "starter2"] as const);
    return {
      kind: "trainer",
      trainerClass: id,
      party,
      gym: gyms.length > 0 && dice.oneIn(4) ? dice.pick(gyms).gym : undefined,
      rivalStarter: this.battleData.role(starter)?.species,
      friendly: name === "RIVAL1" && dice.oneIn(2),
    };
  }

  #wild(dice: Dice): Opponent {
    const { id: species } = dice.pick(this.gen.species);
    const wild = { kind: "wild", species, level: dice.between(2, 100) } as const;
    const marowak = this.battleData.role("ghost")?.species;
    // The cartridge takes any Marowak that a script starts a battle with for the tower's.
    if (species === marowak) return { ...wild, restless: true };
    if (dice.oneIn(12)) return { ...wild, style: "safari" };
    if (dice.oneIn(30)) return { ...wild, style: "hooked" };
    if (dice.oneIn(20)) return { ...wild, haunted: true, ghost: dice.oneIn(2) };
    return marowak && dice.oneIn(50) ? { ...wild, species: marowak, restless: true } : wild;
  }

  #owner(dice: Dice, level: number): Player {
    const owner = newPlayer(spell("ASHBY"), spell("RUFUS"));
    owner.playerId = dice.below(0x10000);
    owner.badges = dice.oneIn(4) ? 0 : dice.below(256);
    owner.money = dice.oneIn(10) ? 999_000 : dice.below(50_000);
    owner.safariBalls = dice.between(1, 8);
    owner.party = Array.from(
      { length: dice.between(1, PARTY_SIZE) },
      () => this.#creature(dice, owner, level),
    );
    const { partnerSpecies } = this.battleData;
    if (partnerSpecies !== undefined && dice.oneIn(4)) {
      owner.party[dice.below(owner.party.length)] = this.#creature(
        dice,
        owner,
        level,
        partnerSpecies,
      );
      Object.assign(owner.partner, { happiness: dice.below(256), mood: dice.below(256) });
    }
    dice.pick(owner.party).hp ||= 1;
    if (dice.oneIn(8)) owner.box = Array(BOX_SIZE).fill(structuredClone(owner.party[0]));
    for (let left = 8; left > 0; left--) {
      addItem(owner.bag, dice.pick(left > 2 ? this.#items : this.#balls).id, dice.between(1, 3));
    }
    return owner;
  }

  #creature(dice: Dice, owner: Player, enemyLevel: number, species?: number): Creature {
    const { battleData } = this;
    const level = Math.max(
      2,
      Math.min(100, dice.oneIn(8) ? dice.between(2, 100) : enemyLevel + dice.between(-6, 8)),
    );
    const creature = newCreature(
      battleData,
      species ?? dice.pick(this.gen.species).id,
      level,
      dice.below(0x10000),
      owner,
    );
    if (dice.oneIn(2)) {
      creature.statExperience = statsFrom(() => dice.oneIn(4) ? 65_500 : dice.below(0x10000));
    }
    refreshStats(battleData, creature);
    if (level < 100 && dice.oneIn(2)) {
      creature.experience = experienceAt(battleData.species(creature.species), level + 1) - 1;
    }
    if (dice.oneIn(5)) creature.trainerId ^= 1;
    if (dice.oneIn(3)) creature.nickname = spell("PET");
    if (dice.oneIn(4)) creature.hp = dice.oneIn(4) ? 0 : dice.between(1, creature.hp);
    if (creature.hp > 0 && dice.oneIn(6)) creature.status = dice.pick(STATUSES);
    creature.moves = this.#moves(dice);
    creature.pp = freshPp(battleData, creature.moves);
    const weary = dice.oneIn(6);
    creature.moves.forEach((move, slot) => {
      if (move !== 0 && dice.oneIn(6)) creature.pp[slot] |= dice.between(1, 3) << 6;
      if (move !== 0) {
        setPp(creature, slot, weary ? dice.below(3) : mostPp(battleData, creature, slot));
      }
    });
    return creature;
  }

  #moves(dice: Dice): number[] {
    const draw = () => dice.pick(dice.oneIn(2) ? this.gen.moves : this.#oddMoves).id;
    const moves = new Set(Array.from({ length: dice.oneIn(4) ? dice.between(1, 3) : 4 }, draw));
    return [...moves, 0, 0, 0].slice(0, 4);
  }
}

/** Gives the enemies of a battle that has just opened the scenario's moves. */
export function armEnemies(battleData: BattleData, battle: Battle, { enemyMoves }: Scenario): void {
  if (!enemyMoves) return;
  [battle.enemy, ...battle.enemyParty].forEach((holder, index) => {
    holder.moves = [...enemyMoves[Math.max(0, index - 1)]];
    holder.pp = freshPp(battleData, holder.moves);
  });
}
