/** The names that a story's scripts hand to the scene, found by playing each with random answers. */

import { seededRng } from "../../../../guest/base/rng.ts";
import type { MapScript, Pack, Scene } from "../../../../guest/script/mod.ts";
import type { GameMap } from "../../../../schema/gen/map.ts";
import { DIRECTIONS } from "../../../../schema/records/facing.ts";
import { gen, Playthrough } from "../kanto.ts";

const PLAYS = 200;
/** A menu that is answered at random may open again and again. */
const MOST_TICKS = 1000;
const GENERATOR_VERBS = /^(ask|agrees|give|giveCreature|chooseFromParty)$/;
const QUESTIONS = /^(has|hasItem|hasBadge|take|pay|addItem|playerAt|cameFrom)$/;
const LOOK_UPS = /^(species|starter|itemId|itemName|words)$/;

export function namesInUse(pack: Pack): Set<string> {
  const names = new Set<string>();
  const { scene: real, data } = new Playthrough({ party: "PIKACHU:5" }).game;
  const rng = seededRng(1);
  const toss = () => rng.byte() < 128;
  const note = (value: unknown): void => {
    if (typeof value === "string") names.add(value);
    else if (typeof value === "function" && value.length === 0) value();
    else if (value && typeof value === "object") Object.values(value).forEach(note);
  };
  const ending = function* (result?: unknown) {
    yield;
    return result;
  };

  const sceneOn = ({ name }: GameMap) => {
    const own: Partial<Scene> = {
      map: name,
      facing: DIRECTIONS[rng.byte() & 3],
      speciesOwned: toss() ? 0 : gen.species.length,
      random: () => rng.byte(),
      role: () => ({ species: "PIKACHU", level: 1 }),
    };
    const answers = new Map<string, boolean>();
    return new Proxy(real, {
      get(_, key: keyof Scene) {
        const value = own[key] ?? real[key];
        if (key === "speaker") return new Proxy({}, { get: () => () => ending() });
        if (key === "partner") return { ...real.partner, speak: ending };
        if (key in own || typeof value !== "function") return value;
        return (...args: unknown[]) => {
          note(args);
          if (LOOK_UPS.test(key)) return Reflect.apply(value, real, args);
          if (QUESTIONS.test(key)) {
            const question = `${key} ${args}`;
            if (!answers.has(question)) answers.set(question, toss());
            return answers.get(question);
          }
          if (key === "choose" || key === "chooseFromList") {
            return ending(toss() ? (args[0] as string[])[0] : undefined);
          }
          return ending(GENERATOR_VERBS.test(key) ? toss() : undefined);
        };
      },
      set: () => true,
    });
  };

  for (const map of gen.maps) {
    const script: MapScript = pack.story.get(map.name) ?? {};
    const { enter, watch, afterBattle, afterDefeat, triggers = [], doors = [], boulders = [] } =
      script;
    const hooks = [
      ...[enter, watch, afterBattle, afterDefeat, script.isCalm, script.isUnwatched],
      ...triggers.flatMap(({ when, play }) => [when, play]),
      ...doors.flatMap(({ isOpen, examine }) => [isOpen, examine]),
      ...boulders.map(({ play }) => play),
      ...map.texts.map(({ label }, index) => {
        const talk = script.talk?.[label];
        return talk &&
          ((scene: Scene) => talk(scene, data.talk(map.id, index + 1)!, () => ending() as never));
      }),
      ...gen.hiddenEvents.filter((event) => event.map === map.name).map((event) => {
        const hidden = script.hidden?.[event.routine] ?? pack.hidden?.[event.routine];
        return hidden && ((scene: Scene) => hidden(scene, event as never));
      }),
    ];
    for (const hook of hooks.filter((hook) => hook !== undefined)) {
      for (let play = 0; play < PLAYS; play++) {
        const played: unknown = hook(sceneOn(map));
        if (played instanceof Iterator) played.take(MOST_TICKS).forEach(() => {});
      }
    }
  }
  return names;
}
