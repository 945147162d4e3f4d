/** A whole battle, from the field and back to it. See docs/internals/battles.md. */

import { FADE_WHITE } from "../../ui/display/display.ts";
import { fade } from "../../world/transitions.ts";
import { delay, type Script } from "../../base/script.ts";
import type { Song } from "../../../schema/sound/names.ts";
import { battleMusic, type Opponent, startBattle, update } from "../../rules/battle/mod.ts";
import type { Outcome } from "../../rules/battle/events.ts";
import type { FieldContext } from "../../world/context.ts";
import { hasEventIfAny } from "../../world/story-flags.ts";
import { playTransition } from "./transition.ts";
import { play } from "./events.ts";
import { BattleMenus } from "./menus.ts";
import { BattleView } from "./view.ts";

const FAREWELL_TICKS = 28;

/**
 * Leaves the field in place behind a screen faded to white, with the battle's song still playing.
 * `lastWords` is the id of what a beaten trainer says.
 */
export function* fight(
  game: FieldContext,
  opponent: Opponent,
  lastWords?: number,
): Script<Outcome> {
  const { data, progress, rng, settings, speaker, textBox, world } = game;
  const { battleData } = data;
  const options = {
    shift: settings.battleShift,
    knowsBoxKeeper: hasEventIfAny(game, data.pack.metBoxKeeper),
  };

  let { battle, events } = startBattle(progress, opponent, options, battleData, rng);
  game.field.battle = battle;
  speaker.playSong(battleMusic(battleData, opponent) as Song);
  const pattern = opponent.kind === "trainer"
    ? "closing"
    : world.area.outside
    ? "sweep"
    : "stripes";
  yield* playTransition(game, pattern);

  const view = new BattleView(game);
  const menus = new BattleMenus(view, battle);
  textBox.blank();
  while (true) {
    for (const [index, event] of events.entries()) {
      view.director.prepare(events, index);
      yield* play(view, battle, event, lastWords);
    }
    view.director.relax();
    view.partyList = void view.partyList?.close();
    const request = battle.request!;
    if (request.kind !== "over") {
      events = update(battle, yield* menus.ask(request), battleData, rng);
      continue;
    }
    yield* speaker.finish();
    view.director.film("wide", 3 * FAREWELL_TICKS);
    yield* delay(4);
    yield* fade(game, FADE_WHITE, FAREWELL_TICKS);
    view.close();
    game.field.battle = undefined;
    return request.outcome;
  }
}
