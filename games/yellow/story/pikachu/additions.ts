/** Ways to add Pikachu's part to the script that a map has already. */

import type { MapScript, Story } from "../../../../guest/script/mod.ts";
import type { Scene, Script, YellowScript } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

/** A map, and what takes the place of some hooks of its script. */
export type Addition = readonly [Names["map"], (script: YellowScript) => YellowScript];

export type Walked = Parameters<Scene["walk"]>[0];

export function withAdditions(story: Story, additions: readonly Addition[]): Story {
  const scripts = new Map(story);
  for (const [map, add] of additions) {
    const script = (scripts.get(map) ?? {}) as unknown as YellowScript;
    scripts.set(map, { ...script, ...add(script) as unknown as MapScript } as MapScript);
  }
  return scripts;
}

/** In any scene of the map, `first` plays whenever somebody is about to be walked. */
export function beforeWalks(
  script: YellowScript,
  first: (scene: Scene, who: Walked) => Script,
): YellowScript {
  const hooked = (scene: Scene): Scene =>
    Object.assign(
      Object.create(scene),
      {
        *walk(who, path) {
          yield* first(scene, who);
          yield* scene.walk(who, path);
        },
        *walkTo(who, cellX, cellY) {
          yield* first(scene, who);
          yield* scene.walkTo(who, cellX, cellY);
        },
      } satisfies Partial<Scene>,
    );
  type Hook = (scene: Scene, ...rest: never[]) => unknown;
  const each = <Hooks extends object>(hooks: Hooks | undefined) =>
    Object.fromEntries(
      Object.entries<Hook>({ ...hooks }).map(([label, hook]) => [
        label,
        ((scene, ...rest) => hook(hooked(scene), ...rest)) satisfies Hook,
      ]),
    ) as Hooks;
  return {
    talk: each(script.talk),
    hidden: each(script.hidden),
    triggers: script.triggers?.map((one) => ({ ...one, play: (scene) => one.play(hooked(scene)) })),
  };
}

/** A step counts again once the player is outside one of Pikachu's haunts, or stops counting inside. */
export const visiting = (isVisiting: boolean) => (script: YellowScript): YellowScript => ({
  enter(scene) {
    script.enter?.(scene);
    scene.partner.isVisiting = isVisiting;
  },
});
