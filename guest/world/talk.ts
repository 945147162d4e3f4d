/** What A does in the field. */

import { opposite, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import {
  LATER_TEXTS,
  NO_TEXT,
  TALK_KINDS,
  type TalkKind,
  type TalkRecord,
} from "../../schema/records/talk.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import { examine } from "../features/hidden-events/hidden.ts";
import type { Game } from "../game.ts";
import { examineDoor } from "../script/doors.ts";
import type { Scene } from "../script/scene.ts";
import type { Script } from "../base/script.ts";
import { SERVICES } from "../features/services/mod.ts";
import type { Person } from "./person.ts";

type Talk = (scene: Scene, talk: TalkRecord) => Script;

function* sayFirstText(scene: Scene, { text }: TalkRecord): Script {
  if (text !== NO_TEXT) yield* scene.say(text);
}

/** The kinds of text id that do more than say their first text, when the story has no script. */
const DEFAULT_TALKS: Partial<Record<TalkKind, Talk>> = {
  trainer: (scene, talk) => scene.challenge(talk),
};

/** `IsSpriteOrSignInFrontOfPlayer`: the script of what the player faces, if anything. */
export function talkAhead(game: Game): Script | undefined {
  const { area, player } = game.world;
  const stepX = STEP_X[player.facing];
  const stepY = STEP_Y[player.facing];
  const aheadX = player.cellX + stepX;
  const aheadY = player.cellY + stepY;
  const found = examine(game, aheadX, aheadY) ?? examineDoor(game, aheadX, aheadY);
  if (found) return found;
  const sign = area.map.signs.find(({ cellX, cellY }) => cellX === aheadX && cellY === aheadY);
  if (sign) return talkTo(game, sign.textId);

  const person = area.has(aheadX, aheadY, TRAITS.counter)
    ? standingAt(game, aheadX + stepX, aheadY + stepY)
    : standingAt(game, aheadX, aheadY);
  if (!person) return;
  person.facing = opposite(player.facing);
  person.redraw();
  return talkTo(game, person.entry.textId, person);
}

/** Someone in mid-step cannot be spoken to, nor can someone on the next map. */
function standingAt({ world }: Game, cellX: number, cellY: number): Person | undefined {
  const person = world.crowd.at(cellX, cellY);
  return person?.pace === 0 && person.area === world.area ? person : undefined;
}

/** `DisplayTextID`. */
export function talkTo(game: Game, textId: number, person?: Person): Script | undefined {
  const { data, world, mapScript, scene } = game;
  const table = mapScript?.hasLaterTexts?.(scene) ? LATER_TEXTS : 0;
  const talk = data.talk(world.area.map.id, table | textId);
  if (!talk) return;
  const kind = TALK_KINDS[talk.kind];
  return mapScript?.talk?.[talk.label]?.(scene, talk) ?? SERVICES[kind]?.(game, talk, person) ??
    (DEFAULT_TALKS[kind] ?? sayFirstText)(scene, talk);
}
