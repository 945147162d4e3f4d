import { LATER_TEXTS, NO_TEXT, TALK_KINDS, type TalkRecord } from "../../schema/records/talk.ts";
import { examine } from "../features/hidden-events/hidden.ts";
import { SERVICES } from "../features/services/mod.ts";
import type { FieldContext, StoryHooks } from "../world/context.ts";
import type { Script } from "../base/script.ts";
import { moveDoors, setDoors } from "./doors.ts";
import type { Scene } from "./scene.ts";
import { dueScene, type MapScript, type Pack } from "./story.ts";
import { PARTNER_TEXT_ID } from "../world/partner.ts";

/** Answers the field from the current map's script, or else with what the engine does by default. */
export function storyHooks(game: FieldContext, scene: Scene, pack: Pack): StoryHooks {
  const { data, world } = game;
  let script: MapScript = {};

  function examineDoor(cellX: number, cellY: number): Script | undefined {
    const door = script.doors?.find(({ at }) => at[0] === cellX >> 1 && at[1] === cellY >> 1);
    if (!door || door.isOpen(scene) || world.area.isWalkable(cellX, cellY)) return;
    return door.examine?.(scene);
  }

  function* sayFirstText({ text }: TalkRecord): Script {
    if (text !== NO_TEXT) yield* scene.say(text);
  }

  return {
    enterMap() {
      script = pack.story.get(world.area.map.name) ?? {};
      script.enter?.(scene);
      setDoors(game, scene, script.doors ?? []);
    },
    dueScene: () => dueScene(script, scene),
    examine: (cellX, cellY) =>
      examine(game, cellX, cellY, {
        hidden: (label, event) => (script.hidden?.[label] ?? pack.hidden?.[label])?.(scene, event),
        shelf: (label) => pack.shelves?.[label]?.(scene),
      }) ?? examineDoor(cellX, cellY),
    talk(textId, person) {
      if (textId === PARTNER_TEXT_ID) return scene.partner.express(script.partnerEmotion?.(scene));
      const table = script.hasLaterTexts?.(scene) ? LATER_TEXTS : 0;
      const talk = data.talk(world.area.map.id, table | textId);
      if (!talk) return;
      const kind = TALK_KINDS[talk.kind];
      const byDefault = () =>
        SERVICES[kind]?.(game, talk, person) ??
          (kind === "trainer" ? scene.challenge(talk) : sayFirstText(talk));
      return script.talk?.[talk.label]?.(scene, talk, byDefault) ?? byDefault();
    },
    isCalm: () => script.isCalm?.(scene),
    isUnwatched: () => script.isUnwatched?.(scene),
    afterBattle: () => script.afterBattle?.(scene),
    afterDefeat: () => script.afterDefeat?.(scene),
    moveDoors: () => moveDoors(game, scene, script.doors ?? []),
    boulderGoal(cellX, cellY) {
      const goal = script.boulders?.find(({ at }) => at[0] === cellX && at[1] === cellY);
      return goal && (() => goal.play(scene));
    },
  };
}
