import { type Direction, DIRECTIONS } from "../../../schema/records/facing.ts";
import { NO_STAGE } from "../../../schema/records/map.ts";
import type { NameKind } from "../../../schema/records/names.ts";
import type { Game } from "../../game.ts";
import { BADGES } from "../../rules/party/player.ts";
import type { Progress } from "../../rules/progress.ts";
import type { Names } from "../story.ts";

export type Badge = keyof typeof BADGES;

/** A name, or the number that a record gives for it. */
export type Ref<Name> = Name | number;

/** Where the player is, and what the save remembers of the story. */
export class FlagVerbs<N extends Names> {
  constructor(protected readonly game: Game) {}

  get cellX(): number {
    return this.game.world.player.cellX;
  }

  get cellY(): number {
    return this.game.world.player.cellY;
  }

  get facing(): Direction {
    return DIRECTIONS[this.game.world.player.facing];
  }

  playerAt(cellX: number, cellY: number): boolean {
    return this.cellX === cellX && this.cellY === cellY;
  }

  /** Whether the last warp that the player took was on this map. */
  cameFrom(map: N["map"]): boolean {
    return this.game.field.cameFrom?.map === this.id("map", map);
  }

  /** `Random`: from 0 to 255. */
  random(): number {
    return this.game.rng.byte();
  }

  /** The save's own money, badges, party and starters, which a script may change. */
  get progress(): Progress {
    return this.game.progress;
  }

  /** The current map's script index, from which a scene resumes after a save. */
  get stage(): number {
    return this.game.progress.stages[this.#stageOffset()];
  }

  set stage(index: number) {
    this.game.progress.stages[this.#stageOffset()] = index;
  }

  /** Sets the script index of another map. */
  setStageOf(map: N["map"], index: number): void {
    const { data, progress } = this.game;
    progress.stages[this.#stageOffset(data.map(this.id("map", map)))] = index;
  }

  has(event: Ref<N["event"]>): boolean {
    return this.game.progress.events.has(this.id("event", event));
  }

  set(event: Ref<N["event"]>, on = true): void {
    this.game.progress.events.set(this.id("event", event), on);
  }

  /** Shows or hides a toggled person, on any map. */
  toggle(toggle: Ref<N["toggle"]>, visible: boolean): void {
    this.game.progress.hiddenToggles.set(this.id("toggle", toggle), !visible);
    this.game.world.crowd.refresh();
  }

  hasBadge(badge: Badge): boolean {
    return (this.progress.badges & BADGES[badge]) !== 0;
  }

  awardBadge(badge: Badge): void {
    this.progress.badges |= BADGES[badge];
  }

  protected id(kind: NameKind, ref: Ref<string>): number {
    return typeof ref === "number" ? ref : this.game.data.id(kind, ref);
  }

  #stageOffset({ stage, name } = this.game.world.area.map): number {
    if (stage === NO_STAGE) throw new Error(`${name} has no script index`);
    return stage;
  }
}
