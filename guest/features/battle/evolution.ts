/** `EvolveMon`: one shape flickers into another. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { evolve } from "../../rules/party/evolution.ts";
import { newMoveAt } from "../../rules/party/moves.ts";
import { markOwned } from "../../rules/party/player.ts";
import { delay, type Script } from "../../base/script.ts";
import { learnMove } from "../learn-move.ts";
import { resumeMapSong } from "../../world/travel.ts";
import type { Ui } from "../../ui/context.ts";
import type { WorldContext } from "../../world/world.ts";
import { hideShape, showShape } from "./evolution-view.ts";

/** The cartridge unpacks both pictures in this time. */
const LOADING_TICKS = 50;
const ROUNDS = 8;
const CHANGE_TICKS = 4;

/** Says whether it ran its course. The creature stays on the screen until `hideShape`. */
export function* morph(
  game: Ui,
  from: number,
  into: number,
  stoppable: boolean,
): Script<boolean> {
  const { display: { screen }, joypad, speaker } = game;
  showShape(game, from);
  speaker.stop();
  speaker.play("SFX_TINK");
  yield* delay(LOADING_TICKS);
  speaker.cry(from);
  yield* speaker.finish();
  speaker.playSong("MUSIC_SAFARI_ZONE");
  yield* delay(80);

  let stopped = false, ticks = 0;
  function* glow(species: number, length: number, heedsB: boolean): Script {
    for (let left = length; left > 0 && !stopped; left--) {
      if (left === length || ticks % 2 === 0) showShape(game, species, ticks >> 1);
      ticks++;
      yield;
      if (!heedsB) continue;
      joypad.poll();
      stopped = stoppable && (joypad.held & BUTTONS.B) !== 0;
    }
  }
  joypad.heeded = stoppable ? BUTTONS.B : 0;
  for (let round = 1; round <= ROUNDS; round++) {
    yield* glow(from, 18 - 2 * round, true);
    // The cartridge heeds B only between the flickers, but a tap cannot be held until then.
    for (let change = 0; change < 2 * round; change++) {
      yield* glow(change & 1 ? from : into, CHANGE_TICKS, screen.hasPointer);
    }
  }
  joypad.heeded = 0;
  showShape(game, stopped ? from : into);
  speaker.stop();
  speaker.cry(stopped ? from : into);
  yield* speaker.finish();
  return !stopped;
}

/** Evolves one of the party outside a battle, with its texts and any new move. */
export function* showEvolution(
  game: WorldContext,
  creature: Creature,
  into: number,
  stoppable = false,
): Script {
  const { data: { battleData }, progress, speech, speaker, textBox } = game;
  const values = {
    wStringBuffer: creature.nickname,
    wNameBuffer: battleData.species(into).displayName,
  };
  yield* speech.say("IsEvolvingText", values);
  textBox.markRead();
  yield* delay(50);
  if (yield* morph(game, creature.species, into, stoppable)) {
    evolve(battleData, creature, into);
    markOwned(battleData, progress, into);
    yield* textBox.say(game.data.joinedText(["EvolvedText", "IntoText"]), values);
    textBox.markRead();
    speaker.play("SFX_GET_ITEM_2");
    yield* speaker.finish();
    yield* delay(40);
    const move = newMoveAt(battleData.species(into), creature.level, creature);
    if (move !== undefined) yield* learnMove(game, creature, move);
  } else yield* speech.say("StoppedEvolvingText", values);
  yield* textBox.finishReading();
  textBox.dismiss();
  hideShape(game);
  resumeMapSong(game);
}
