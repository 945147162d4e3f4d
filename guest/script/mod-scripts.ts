/** The scripts of a mod, which are laid over a story's. */

import type { TalkRecord } from "../../schema/records/talk.ts";
import type { Script } from "../base/script.ts";
import type { Names } from "./names.ts";
import type { Scene } from "./scene.ts";
import type { Trigger } from "./story.ts";

export type ModScene<N extends Names = Names, State = unknown> = Scene<N> & {
  /** The mod's own values, which are saved with the game. */
  readonly state: State;
};

/** Plays what would have been played without this mod, with any `verbs` in place of the scene's. */
export type Usual<N extends Names = Names> = (verbs?: Partial<Scene<N>>) => Script;

export interface ModTrigger<N extends Names, State> extends Pick<Trigger, "at" | "row"> {
  when(scene: ModScene<N, State>): boolean;
  play(scene: ModScene<N, State>): Script;
}

export interface ModScript<N extends Names = Names, State = unknown> {
  /** What people and signs do, by label. */
  readonly talk?: {
    readonly [Label in N["talk"]]?: (
      scene: ModScene<N, State>,
      usual: Usual<N>,
      talk: TalkRecord,
    ) => Script;
  };
  /** Tried after the map's own. Each must move the player or make `when` false, or it repeats. */
  readonly triggers?: readonly ModTrigger<N, State>[];
  /** These two run after the map's own, before it is seen, and take no time. */
  enter?(scene: ModScene<N, State>): void;
  afterBattle?(scene: ModScene<N, State>): void;
}
