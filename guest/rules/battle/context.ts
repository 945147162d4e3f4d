import { encodeCharacters } from "../../../schema/charmap.ts";
import { withAffix } from "../../data/affix.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { Creature } from "../party/creature.ts";
import type { Rng } from "../../base/rng.ts";
import type { TextValues } from "../../data/text-values.ts";
import type { Battle, Step } from "./battle.ts";
import {
  type BattleEvent,
  FULL_EXPERIENCE,
  type Impact,
  type Outcome,
  type Portrait,
  type Roster,
} from "./events.ts";
import { experienceAt } from "../party/experience-curve.ts";
import type { Fighter } from "./fighter.ts";

export function spell(word: string): Uint8Array {
  return Uint8Array.from(encodeCharacters(word));
}

/** One update of a battle: what every rule is handed, and the events that they have made so far. */
export class BattleContext {
  readonly events: BattleEvent[] = [];
  #gauged = { species: -1, level: 0, experience: 0, share: 0 };

  constructor(readonly battle: Battle, readonly battleData: BattleData, readonly rng: Rng) {}

  get isWild(): boolean {
    return this.battle.opponent.kind === "wild";
  }

  get isGhost(): boolean {
    const { opponent } = this.battle;
    return opponent.kind === "wild" && opponent.ghost === true;
  }

  /** The party's copy of the player's fighter. */
  get active(): Creature {
    return this.battle.owner.party[this.battle.player.slot];
  }

  /** The active creature's `Portrait.experience`, which is worked out only when it may have changed. */
  get experience(): number {
    const { active } = this, { species, level, experience } = active, last = this.#gauged;
    if (species !== last.species || level !== last.level || experience !== last.experience) {
      this.#gauged = { species, level, experience, share: experienceOf(this.battleData, active) };
    }
    return this.#gauged.share;
  }

  foe({ side }: Fighter): Fighter {
    return side === "player" ? this.battle.enemy : this.battle.player;
  }

  /** Whether the move in use is the one so named. */
  uses({ move }: Fighter, name: string): boolean {
    return move.id === this.battleData.find("move", name);
  }

  hasType({ types }: Fighter, name: string): boolean {
    const type = this.battleData.find("type", name);
    return types[0] === type || types[1] === type;
  }

  /** Takes one roll: true for `odds` of the 256. */
  chance(odds: number): boolean {
    return this.rng.byte() < odds;
  }

  /** Rolls, passing each through `shape`, until one is accepted. */
  rollUntil(accept: (value: number) => boolean, shape = (roll: number) => roll): number {
    for (;;) {
      const value = shape(this.rng.byte());
      if (accept(value)) return value;
    }
  }

  /** Puts steps before all that is planned. */
  next(...steps: Step[]): void {
    this.battle.pendingSteps.unshift(...steps);
  }

  /** Drops all that is planned. */
  instead(...steps: Step[]): void {
    this.battle.pendingSteps = steps;
  }

  end(outcome: Outcome): void {
    this.instead({ do: "finish", outcome });
  }

  emit(event: BattleEvent): void {
    this.events.push(event);
  }

  sound(name: string): void {
    this.emit({ kind: "sound", name });
  }

  pause(ticks: number): void {
    this.emit({ kind: "pause", ticks });
  }

  /** Says a text that names no `{user}` or `{target}`. */
  say(label: string | readonly string[], values?: TextValues): void {
    const { player, enemy, trainerName } = this.battle;
    this.emit({
      kind: "say",
      labels: typeof label === "string" ? [label] : label,
      values: {
        wBattleMonNick: player.name,
        wEnemyMonNick: enemy.name,
        wTrainerName: trainerName,
        ...values,
      },
    });
  }

  /** Says a text in `user`'s turn. */
  tell(user: Fighter, label: string | readonly string[], values?: TextValues): void {
    this.say(label, {
      user: title(this.battleData, user),
      target: title(this.battleData, this.foe(user)),
      ...values,
    });
  }

  animate({ side }: Fighter, id: number, impact: Impact = "none"): void {
    this.emit({ kind: "animation", side, id, impact, tenths: this.battle.tenths });
  }

  /** Plays the one of a pair of animations that is for `user`'s side. */
  animatePair(user: Fighter, playerId: number, impact?: Impact): void {
    this.animate(user, playerId + (user.side === "enemy" ? 1 : 0), impact);
  }

  /** Plays the animation of the move in use, and shows what it has changed. */
  animateMove(user: Fighter, impact?: Impact): void {
    if (this.battleData.hasMove(user.move.id)) this.animate(user, user.move.id, impact);
    this.showChanges();
  }

  /** Adds to a fighter's HP or takes from it, down to nothing or up to its most. */
  changeHp(fighter: Fighter, by: number): void {
    const { side, hp: from, stats: { hp: maxHp } } = fighter;
    fighter.hp = by > 0 ? Math.min(maxHp, from + by) : Math.max(0, from + by);
    this.emit({ kind: "hp", side, from, to: fighter.hp, maxHp });
    fighter.shown &&= { ...fighter.shown, hp: fighter.hp };
  }

  /** `ReadPlayerMonCurHPAndStatus`: copies the player's fighter back to the party. */
  writeBack(): void {
    this.active.hp = this.battle.player.hp;
    this.active.status = this.battle.player.status;
  }

  /** Takes the portrait with which a fighter comes on the screen. */
  show(fighter: Fighter): Portrait {
    return fighter.shown = portraitOf(this, fighter);
  }

  /** Emits the portrait of each fighter that is no longer as it was shown. */
  showChanges(): void {
    this.#showChange(this.battle.player);
    this.#showChange(this.battle.enemy);
  }

  #showChange(fighter: Fighter): void {
    if (!fighter.shown || isAsShown(this, fighter, fighter.shown)) return;
    this.emit({ kind: "portrait", side: fighter.side, portrait: this.show(fighter) });
  }

  leave(fighter: Fighter, kind: "withdraw" | "faint" | "flee"): void {
    fighter.shown = null;
    this.emit({ kind, side: fighter.side });
  }
}

export function rosterOf(party: readonly Creature[]): Roster {
  return party.map(({ hp, status }) => hp === 0 ? "fainted" : status === 0 ? "healthy" : "ailing");
}

function title(battleData: BattleData, { side, name }: Fighter): Uint8Array {
  return side === "player" ? name : withAffix(name, battleData.word("enemy"));
}

function portraitOf(context: BattleContext, fighter: Fighter): Portrait {
  const { species, name, level, hp, status, stats } = fighter;
  const experience = fighter.side === "player" ? context.experience : 0;
  return {
    species,
    guise: guiseOf(context.battleData, fighter),
    name,
    level,
    hp,
    maxHp: stats.hp,
    status,
    experience,
  };
}

/** As comparing with `portraitOf`, which a console is too slow to make after every step. */
function isAsShown(context: BattleContext, fighter: Fighter, shown: Portrait): boolean {
  return fighter.hp === shown.hp && fighter.status === shown.status &&
    fighter.species === shown.species && fighter.name === shown.name &&
    fighter.level === shown.level && fighter.stats.hp === shown.maxHp &&
    guiseOf(context.battleData, fighter) === shown.guise &&
    (fighter.side === "enemy" || context.experience === shown.experience);
}

function experienceOf(battleData: BattleData, { species, level, experience }: Creature): number {
  if (!battleData.hasSpecies(species)) return 0;
  const record = battleData.species(species);
  const from = experienceAt(record, level), to = experienceAt(record, level + 1);
  const share = (experience - from) * FULL_EXPERIENCE / Math.max(1, to - from) | 0;
  return Math.max(0, Math.min(FULL_EXPERIENCE, share));
}

function guiseOf(battleData: BattleData, { name, volatile }: Fighter): Portrait["guise"] {
  if (name === battleData.word("ghost")) return "ghost";
  if (volatile.hidden) return "hidden";
  if (volatile.substitute) return "substitute";
  return volatile.minimized ? "minimized" : "itself";
}
