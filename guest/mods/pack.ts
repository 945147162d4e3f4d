/** Lays mods' scripts and rules over a pack, each over those before it. */

import type { LinkedMod } from "../../schema/mods/linked.ts";
import type { RuleHooks, Rules } from "../../schema/mods/rules.ts";
import type { ModScene, ModScript } from "../script/mod-scripts.ts";
import type { Scene } from "../script/scene.ts";
import type { MapScript, Pack, Talk } from "../script/story.ts";
import { blamed, blamedScript } from "./blame.ts";

/** The part of a mod, or of one of its switches, that is code. */
interface Code {
  readonly scripts?: Readonly<Record<string, ModScript>>;
  readonly rules?: Rules;
  readonly switches?: Readonly<Record<string, Code>>;
}

/** The most that the battle's counts hold. */
const MOST_POINTS = 0xffff;

export function withMods(pack: Pack, mods: readonly LinkedMod[]): Pack {
  const story = new Map(pack.story);
  let rules: Rules = {};
  for (const { name, switches, load } of mods) {
    blamed(name, () => {
      const [whole, sceneFor] = [load() as Code, ownScenes(name)];
      for (const part of [whole, ...switches.map((each) => whole.switches![each])]) {
        for (const [map, script] of Object.entries(part.scripts ?? {})) {
          story.set(map, layScript(story.get(map) ?? {}, script, name, sceneFor));
        }
        rules = layRules(rules, part.rules ?? {}, name);
      }
    })();
  }
  return { ...pack, story, rules };
}

/** Gives a scene the mod's `state`. Only the first time makes an object. */
function ownScenes(mod: string): (scene: Scene) => ModScene {
  const made = new WeakMap<Scene, ModScene>();
  function make(scene: Scene): ModScene {
    const state = { get: () => scene.progress.mods!.states[mod] };
    return made.set(scene, Object.create(scene, { state })).get(scene)!;
  }
  return (scene) => made.get(scene) ?? make(scene);
}

function layScript(
  under: MapScript,
  over: ModScript,
  mod: string,
  own: (scene: Scene) => ModScene,
): MapScript {
  function inTurn(hook: "enter" | "afterBattle") {
    if (!over[hook]) return under[hook];
    const added = blamed(mod, (scene: Scene) => over[hook]!(own(scene)));
    return (scene: Scene) => (under[hook]?.(scene), added(scene));
  }
  const talks = Object.entries(over.talk ?? {}).map(([label, play]): [string, Talk] => [
    label,
    (scene, talk, byDefault) => {
      function usual(verbs?: Partial<Scene>) {
        const changed: Scene = verbs ? Object.assign(Object.create(scene), verbs) : scene;
        return under.talk?.[label]?.(changed, talk, byDefault) ?? byDefault!();
      }
      return blamedScript(mod, () => play!(own(scene), usual, talk));
    },
  ]);
  const triggers = (over.triggers ?? []).map((trigger) => ({
    at: trigger.at?.map(([cellX, cellY]) => [Number(cellX), Number(cellY)] as const),
    row: trigger.row,
    when: blamed(mod, (scene: Scene) => trigger.when(own(scene))),
    play: (scene: Scene) => blamedScript(mod, () => trigger.play(own(scene))),
  }));
  return {
    ...under,
    enter: inTurn("enter"),
    afterBattle: inTurn("afterBattle"),
    talk: { ...under.talk, ...Object.fromEntries(talks) },
    triggers: [...under.triggers ?? [], ...triggers],
  };
}

type Hook = (facts: unknown, usual: boolean | number) => boolean | number;

function layRules(under: Rules, { mends = [], ...hooks }: Rules, mod: string): Rules {
  const laid = Object.entries(hooks).map(([name, hook]) => {
    const before = under[name as keyof RuleHooks] as Hook | undefined;
    const added: Hook = blamed(mod, (facts, usual) => {
      const answer = (hook as Hook)(facts, usual);
      if (typeof answer !== typeof usual || Number.isNaN(answer)) {
        throw new Error(`rules.${name} must give a ${typeof usual}, but gave ${answer}`);
      }
      return typeof answer === "number" ? Math.max(0, Math.min(MOST_POINTS, answer)) | 0 : answer;
    });
    return [name, ((facts, usual) => added(facts, before?.(facts, usual) ?? usual)) as Hook];
  });
  return { ...under, ...Object.fromEntries(laid), mends: [...under.mends ?? [], ...mends] };
}
