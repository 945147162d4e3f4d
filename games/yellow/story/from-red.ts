/**
 * Red's scripts in Yellow's story. Names are only types, so all of this is a cast; the census checks
 * that what is shared uses no name that Yellow lacks.
 */

import { type Script, type Story, story } from "../../../guest/script/mod.ts";
import type { TalkRecord } from "../../../schema/records/talk.ts";
import type { Scene as RedScene } from "../../red-blue/story/map-script.ts";
import { cartridgeStory } from "../../red-blue/story/mod.ts";
import type { CartridgeNames as Red } from "../../red-blue/story/names.ts";
import type { Scene, YellowScript } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

/** The kind of name whose every member `T` is, if any. */
type KindOf<T> = { [Kind in keyof Red]: [T, Red[Kind]] extends [Red[Kind], T] ? Kind : never }[
  keyof Red
];
type InYellow<T> = [KindOf<NonNullable<T>>] extends [never] ? InEachPart<T>
  : Names[KindOf<NonNullable<T>>];
type InEachPart<T> = T extends RedScene ? Scene
  : T extends Script<unknown> | TalkRecord ? T
  : T extends (...args: infer Args) => infer Result
    ? (...args: Extract<InEachField<Args>, unknown[]>) => InYellow<Result>
  : T extends object ? InEachField<T>
  : T;
type InEachField<T> = { [Key in keyof T]: InYellow<T[Key]> };

/** A part of Red's story, which takes Yellow's scene and Yellow's names. */
export function fromRed<Part>(part: Part): InYellow<Part> {
  return part as InYellow<Part>;
}

/** Red's script of a map, for one of Yellow's that adds to a hook. */
export function inRed(map: Red["map"] & Names["map"]): YellowScript {
  return cartridgeStory.get(map) as unknown as YellowScript;
}

/** Red's story, with these hooks in place of its own. People and hidden events change one by one. */
export function changesToRed(maps: Parameters<typeof story>[0]): Story {
  const scripts = new Map(cartridgeStory);
  for (const [map, changes] of story(maps)) {
    const red = scripts.get(map);
    const [talk, hidden] = [{ ...red?.talk, ...changes.talk }, {
      ...red?.hidden,
      ...changes.hidden,
    }];
    scripts.set(map, { ...red, ...changes, talk, hidden });
  }
  return scripts;
}
