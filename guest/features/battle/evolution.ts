/** `EvolveMon`: one shape flickers into another. */

import { BUTTONS } from "../../../schema/host.ts";
import { INKS } from "../../../schema/ops.ts";
import { FLIP_X, WASHES } from "../../../schema/pictures.ts";
import { panelFill } from "../../ui/display/sprites.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { evolve } from "../../rules/party/evolution.ts";
import { newMoveAt } from "../../rules/party/moves.ts";
import { markOwned } from "../../rules/party/player.ts";
import { delay, type Script } from "../../base/script.ts";
import { learnMove } from "../learn-move.ts";
import { resumeMapSong } from "../../world/travel.ts";
import type { Ui } from "../../ui/context.ts";
import type { WorldContext } from "../../world/world.ts";
import { SLOTS } from "./slots.ts";

const HALOS = 8;
const PICTURE_SLOT = SLOTS.evolution + 1 + HALOS;
const ROUNDS = 8;

function showShape({ data, display }: Ui, species: number, wash: number): void {
  display.sprites.picture(PICTURE_SLOT, data.likeness(species, "front"), 52, 22, wash | FLIP_X);
}

/** Says whether it ran its course. The creature stays on the screen until `hideMorph`. */
export function* morph(
  game: Ui,
  from: number,
  into: number,
  stoppable: boolean,
): Script<boolean> {
  const { display: { sprites }, joypad, speaker } = game;
  sprites.panel(SLOTS.evolution, -40, 8, 240, 136, panelFill(0, 3));
  for (let halo = 0; halo < HALOS; halo++) {
    const [reach, glow] = [42 - halo * 4, panelFill(INKS.indexOf("blue"), 2, 28)];
    sprites.panel(SLOTS.evolution + 1 + halo, -40, 52 - reach, 240, 2 * reach, glow);
  }
  showShape(game, from, WASHES.own);
  speaker.stop();
  speaker.cry(from);
  yield* speaker.finish();
  speaker.playSong("MUSIC_SAFARI_ZONE");
  yield* delay(80);

  let stopped = false;
  for (let round = 1; round <= ROUNDS && !stopped; round++) {
    showShape(game, from, WASHES.white);
    for (let left = 18 - 2 * round; left > 0 && !stopped; left--) {
      yield;
      joypad.poll();
      stopped = stoppable && (joypad.held & BUTTONS.B) !== 0;
    }
    for (let change = 0; change < 2 * round && !stopped; change++) {
      showShape(game, change & 1 ? from : into, WASHES.white);
      yield* delay(4);
    }
  }
  showShape(game, stopped ? from : into, WASHES.own);
  speaker.stop();
  speaker.cry(stopped ? from : into);
  yield* speaker.finish();
  return !stopped;
}

export function hideMorph({ display }: Ui): void {
  display.sprites.hide(SLOTS.evolution, 2 + HALOS);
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
  hideMorph(game);
  resumeMapSong(game);
}
