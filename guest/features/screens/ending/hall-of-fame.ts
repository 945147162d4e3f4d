/** `AnimateHallOfFame`, in the hall itself. */

import { Flags } from "../../../base/flags.ts";
import { alongside, delay, type Script } from "../../../base/script.ts";
import type { Ui } from "../../../ui/context.ts";
import { FADE_WHITE } from "../../../ui/display/display.ts";
import { say, textOf } from "../../../ui/text/menu-text.ts";
import { fade } from "../../../world/transitions.ts";
import type { WorldContext } from "../../../world/world.ts";
import { verdictOn } from "../dex-rating.ts";
import { Confetti } from "./confetti.ts";
import { HallOfFameView } from "./hall-of-fame-view.ts";
import { sampleOf } from "../../../rules/party/partner.ts";

const FADE_TICKS = 24;
const MUSIC_FADE_INTERVAL = 10;
const DESCENT_TICKS = 120;
const APPLAUSE_TICKS = 240;
const READING_TICKS = 120;

/** Presents each of the party and then all with the player, and leaves the screen white. */
export function* showHallOfFame(game: WorldContext): Script {
  const { speaker, textBox, world: { area: { map } } } = game;
  speaker.stop(MUSIC_FADE_INTERVAL);
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  yield* speaker.finishMusic();
  speaker.playSong("MUSIC_HALL_OF_FAME");
  const view = new HallOfFameView(game, map.widthBlocks, map.heightBlocks);
  const confetti = new Confetti(game.display.screen);
  yield* alongside(ceremony(game, view), () => confetti.drift());
  speaker.stop(MUSIC_FADE_INTERVAL);
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  textBox.dismiss();
  view.close();
  yield* speaker.finishMusic();
}

function* ceremony(game: Ui, view: HallOfFameView): Script {
  view.film("wide", 1);
  yield* fade(game, 0, FADE_TICKS);
  view.film("close", DESCENT_TICKS);
  yield* delay(DESCENT_TICKS);
  for (const member of game.progress.party) {
    const sample = sampleOf(game.data.battleData, game.progress, member, "honoured");
    yield* view.present(member, textOf(game, "HallOfFameText"), sample);
    yield* delay(APPLAUSE_TICKS);
    yield* view.recall();
  }

  // The flash of a camera.
  yield* fade(game, FADE_WHITE, FADE_TICKS / 4);
  view.poseTogether();
  yield* fade(game, 0, 2 * FADE_TICKS);
  yield* delay(APPLAUSE_TICKS);
  view.makeRoomForTalk();
  yield* rateDex(game);
}

function* rateDex(game: Ui): Script {
  const { progress, textBox } = game;
  const owned = new Flags(progress.dexOwned).count;
  const values = {
    wDexRatingNumMonsSeen: new Flags(progress.dexSeen).count,
    wDexRatingNumMonsOwned: owned,
  };
  for (const text of ["DexSeenOwnedText", "DexRatingText", verdictOn(owned)]) {
    yield* say(game, text, values);
    textBox.markRead();
    yield* delay(READING_TICKS);
  }
}
