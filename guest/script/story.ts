import type { Rules } from "../../schema/mods/rules.ts";
import type { HiddenEntry } from "../../schema/records/hidden.ts";
import type { TalkRecord } from "../../schema/records/talk.ts";
import type { Cell, PackData } from "../data/pack-data.ts";
import type { PackScreens } from "../world/context.ts";
import type { Scene } from "./scene.ts";
import type { Script } from "../base/script.ts";
import type { Names } from "./names.ts";

/** A scene that starts by itself. It must move the player or make `when` false, or it repeats. */
export interface Trigger<N extends Names = Names> {
  /** Where the player must stand: on one of these cells, on this row, or else anywhere. */
  readonly at?: readonly Cell[];
  readonly row?: number;
  when(scene: Scene<N>): boolean;
  play(scene: Scene<N>): Script;
}

/** A switch or a hole: a cell where a boulder matters (`CheckBoulderCoords`). */
export interface BoulderGoal<N extends Names = Names> {
  readonly at: Cell;
  /** Plays when a boulder has been pushed there. By then, one on a hole has sunk out of sight. */
  play(scene: Scene<N>): Script;
}

export interface Door<N extends Names = Names> {
  readonly at: readonly [blockX: number, blockY: number];
  /** Its two blocks. One that is left out is the map's own. */
  readonly shut?: number;
  readonly open?: number;
  isOpen(scene: Scene<N>): boolean;
  /** What A does to it while it is shut. */
  examine?(scene: Scene<N>): Script;
}

/** What a person or sign does. `byDefault` is what it would do with no script. */
export type Talk<N extends Names = Names> = (
  scene: Scene<N>,
  talk: TalkRecord,
  byDefault?: () => Script,
) => Script;

/** What A finds on a cell. With nothing to play, it leaves the cell to the engine. */
export type HiddenEvent<N extends Names = Names> = (
  scene: Scene<N>,
  event: HiddenEntry,
) => Script | undefined;

/** What the story adds to one map. Nothing here may hold state: a save keeps only `Progress`. */
export interface MapScript<N extends Names = Names> {
  /** Called when the map becomes the current one, before it is seen. It takes no time. */
  enter?(scene: Scene<N>): void;
  /**
   * Asked on every tick that the player stands free, before the buttons are read (`RunMapScript`).
   * It should only look, and allocate nothing until it has a script to return.
   */
  watch?(scene: Scene<N>): Script | undefined;
  /** Called after each battle but a black-out, before the map is seen again. It takes no time. */
  afterBattle?(scene: Scene<N>): void;
  /** Called after a battle that is a black-out, before the player wakes. It takes no time. */
  afterDefeat?(scene: Scene<N>): void;
  /** Whether no wild creature comes to where the player stands. */
  isCalm?(scene: Scene<N>): boolean;
  /** Whether the map's trainers have stopped looking out for the player. They still fight if spoken to. */
  isUnwatched?(scene: Scene<N>): boolean;
  /** The partner's emotion when it is spoken to, if the map has one for it now. */
  partnerEmotion?(scene: Scene<N>): number | undefined;
  /** Tried in order after `watch`. */
  readonly triggers?: readonly Trigger<N>[];
  readonly boulders?: readonly BoulderGoal<N>[];
  /** They follow the story after `enter`, after each battle, and at `scene.moveDoors`. */
  readonly doors?: readonly Door<N>[];
  /** Whether the map's second table of texts is in use, for one that has two. */
  hasLaterTexts?(scene: Scene<N>): boolean;
  /** What people and signs do in place of their default, by label. */
  readonly talk?: { readonly [Label in N["talk"]]?: Talk<N> };
  /** What hidden events do in place of their default, by the label of their routine. */
  readonly hidden?: Readonly<Record<string, HiddenEvent<N>>>;
}

export type ScriptedMap = readonly [map: string, script: MapScript];

/** The scripts of a cartridge, by the name of their map. */
export type Story = ReadonlyMap<string, MapScript>;

/** All that is particular to one game, which its entry point hands to the engine. */
export interface Pack<N extends Names = Names> {
  readonly story: Story;
  readonly data?: PackData;
  readonly screens?: PackScreens;
  /** Only mods have any. */
  readonly rules?: Rules;
  /** As a map's `hidden`, for every map. */
  readonly hidden?: MapScript<N>["hidden"];
  /** What shelves do in place of saying their text, by its label. */
  readonly shelves?: Readonly<Record<string, (scene: Scene<N>) => Script>>;
}

/** Makes the `mapScript` of a cartridge: `const mapScript = mapScriptsFor<DemoNames>()`. */
export function mapScriptsFor<N extends Names>() {
  // The names are only types, so the one scene serves every story.
  return (
    map: N["map"],
    script: MapScript<N>,
  ): ScriptedMap => [map, script as unknown as MapScript];
}

/** `RunMapScript`: the scene that should start now, if any. Looking makes no object. */
export function dueScene(script: MapScript, scene: Scene): Script | undefined {
  const { triggers } = script;
  const watched = script.watch?.(scene);
  if (watched || !triggers) return watched;
  for (let index = 0; index < triggers.length; index++) {
    const trigger = triggers[index];
    if (standsIn(trigger, scene) && trigger.when(scene)) return trigger.play(scene);
  }
}

function standsIn({ at, row }: Trigger, scene: Scene): boolean {
  if (!at) return row === undefined || row === scene.cellY;
  for (let index = 0; index < at.length; index++) {
    if (scene.playerAt(at[index][0], at[index][1])) return true;
  }
  return false;
}

export function story(maps: readonly ScriptedMap[]): Story {
  const scripts = new Map<string, MapScript>();
  for (const [map, script] of maps) {
    if (scripts.has(map)) throw new Error(`The story has two scripts for ${map}`);
    scripts.set(map, script);
  }
  return scripts;
}
