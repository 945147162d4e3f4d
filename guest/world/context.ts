import type { StateStack } from "../base/state-stack.ts";
import type { Opponent } from "../rules/battle/battle.ts";
import type { Outcome } from "../rules/battle/events.ts";
import type { Script } from "../base/script.ts";
import type { TitleShot } from "../data/pack-data.ts";
import type { WorldContext } from "./world.ts";
import type { Saves } from "./saving/saves.ts";
import type { FieldCamera } from "./camera/mod.ts";
import type { FieldCreatures } from "./creatures/mod.ts";
import type { Field } from "./field.ts";
import type { Person } from "./area.ts";

/** What the field asks of the layers that are built on it. */
export interface FieldHooks {
  startMenu(): Script;
  useRegistered(): Script;
  /** For the tree, the water or the boulder that the player faces. */
  offerMove(): Script | undefined;
  /** A whole battle, which ends behind a white screen. `lastWords` is a beaten trainer's text. */
  fight(opponent: Opponent, lastWords?: number): Script<Outcome>;
  story(): StoryHooks;
  /** On a host that measures its frames. */
  selfTest?(): Script;
  readonly screens: PackScreens;
}

/** Screens that only one game has, so that no other's bundle holds them. */
export interface PackScreens {
  /** What follows the shooting star, in place of the fight. It may be cut short on any tick. */
  film?(game: WorldContext, scenery: Scenery): Script;
  /** In place of the title. */
  title?(game: WorldContext): Script;
  /** For the entry that prints, if the Pokédex and the boxes have one. */
  print?(game: WorldContext, species?: number): Script;
}

/** The home town and the maps next to it, behind the opening film. */
export interface Scenery {
  cutTo(shot: TitleShot): void;
}

/** What it asks of the story, for the current map. `MapScript` says more of each. */
export interface StoryHooks {
  enterMap(): void;
  dueScene(): Script | undefined;
  /** What A finds on a cell before it looks for signs and people. */
  examine(cellX: number, cellY: number): Script | undefined;
  /** `DisplayTextID`. */
  talk(textId: number, person?: Person): Script | undefined;
  isCalm(): boolean | undefined;
  isUnwatched(): boolean | undefined;
  afterBattle(): void;
  afterDefeat(): void;
  moveDoors(): Script;
  /** What plays when a boulder has come to a cell. */
  boulderGoal(cellX: number, cellY: number): (() => Script) | undefined;
}

/** For whatever moves the player, starts a battle or saves. */
export interface FieldContext extends WorldContext {
  readonly camera: FieldCamera;
  readonly creatures: FieldCreatures;
  readonly field: Field;
  readonly saves: Saves;
  readonly stack: StateStack;
  readonly hooks: FieldHooks;
}
