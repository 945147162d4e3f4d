import type { TalkRecord } from "../../schema/records/talk.ts";
import type { Scene } from "./scene.ts";
import type { Script } from "./script.ts";

/** The names that one cartridge has. A story narrows each to a union, so a wrong one fails to compile. */
export interface Names {
  readonly map: string;
  readonly text: string;
  /** The labels of what can be spoken to or read. They also name people. */
  readonly talk: string;
  readonly event: string;
  readonly toggle: string;
}

/** What the story adds to one map. Nothing here may hold state: a save keeps only `Progress`. */
export interface MapScript<N extends Names = Names> {
  /** Called when the map becomes the current one, before it is seen. It takes no time. */
  enter?(scene: Scene<N>): void;
  /**
   * Asked on every tick that the player stands free, before the buttons are read (`RunMapScript`).
   * It should only look, and allocate nothing until it has a script to return.
   */
  watch?(scene: Scene<N>): Script | undefined;
  /** What people and signs do in place of their default, by label. */
  readonly talk?: { readonly [Label in N["talk"]]?: (scene: Scene<N>, talk: TalkRecord) => Script };
}

export type ScriptedMap = readonly [map: string, script: MapScript];

/** The scripts of a cartridge, by the name of their map. */
export type Story = ReadonlyMap<string, MapScript>;

/** Makes the `mapScript` of a cartridge: `const mapScript = mapScriptsFor<DemoNames>()`. */
export function mapScriptsFor<N extends Names>() {
  return (map: N["map"], script: MapScript<N>): ScriptedMap => [map, script as MapScript];
}

export function story(maps: readonly ScriptedMap[]): Story {
  const scripts = new Map<string, MapScript>();
  for (const [map, script] of maps) {
    if (scripts.has(map)) throw new Error(`The story has two scripts for ${map}`);
    scripts.set(map, script);
  }
  return scripts;
}
