/** `AnimateHallOfFame`, in the hall itself. */

import { encodeCharacters } from "../../../../schema/charmap.ts";
import { INKS } from "../../../../schema/ops.ts";
import { CARD_PIXELS } from "../../battle/card.ts";
import { FADE_WHITE } from "../../../ui/display/display.ts";
import { panelFill } from "../../../ui/display/sprites.ts";
import { fade } from "../../../world/transitions.ts";
import { Flags } from "../../../base/flags.ts";
import { alongside, delay, type Script } from "../../../base/script.ts";
import { verdictOn } from "../dex-rating.ts";
import { playTime } from "../save-summary.ts";
import { say, textOf } from "../../../ui/text/menu-text.ts";
import type { Ui } from "../../../ui/context.ts";
import type { WorldContext } from "../../../world/world.ts";
import { BOTTOM_Y, type Captions, HEADING, LINE_PIXELS, PLAIN, SLOTS, TOP_Y } from "./captions.ts";
import { HallOfFameView } from "./hall-of-fame-view.ts";

const GOLD = INKS.indexOf("yellow");
const FADE_TICKS = 24;
const MUSIC_FADE_INTERVAL = 10;
const DESCENT_TICKS = 120;
const APPLAUSE_TICKS = 240;
const READING_TICKS = 120;
const [TIME_X, MONEY_X] = [24, 136];

/** The middle of each one's feet in the team's picture: the player, then the party in its order. */
const PLACES = [[80, 95], [44, 86], [116, 86], [12, 94], [148, 94], [-10, 78], [170, 78]];

/** Presents each of the party and then all with the player, and leaves the screen white. */
export function* showHallOfFame(game: WorldContext): Script {
  const { speaker, textBox, world: { area: { map } } } = game;
  speaker.stop(MUSIC_FADE_INTERVAL);
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  yield* speaker.finishMusic();
  speaker.playSong("MUSIC_HALL_OF_FAME");
  const view = new HallOfFameView(game, map.widthBlocks, map.heightBlocks);
  yield* alongside(ceremony(game, view), (ticks) => driftConfetti(game, ticks));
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
    yield* view.present(member, textOf(game, "HallOfFameText"));
    yield* delay(APPLAUSE_TICKS);
    yield* view.recall();
  }

  // The flash of a camera.
  yield* fade(game, FADE_WHITE, FADE_TICKS / 4);
  view.raiseLights();
  poseTogether(game);
  tellOfPlayer(game, view.captions);
  yield* fade(game, 0, 2 * FADE_TICKS);
  yield* delay(APPLAUSE_TICKS);
  yield* rateDex(game);
}

function poseTogether({ data, display: { sprites }, progress }: Ui): void {
  const party = progress.party.map(({ species }) => data.likeness(species, "front"));
  [data.picture("RedPicFront"), ...party]
    .map((picture, index) => ({ picture, x: PLACES[index][0], y: PLACES[index][1] }))
    .sort((one, other) => one.y - other.y || one.x - other.x)
    .forEach(({ picture, x, y }, depth) => {
      sprites.panel(SLOTS.shadows + depth, x - 16, y - 5, 32, 7, panelFill(0, 3, 72, 3));
      sprites.picture(SLOTS.pictures + depth, picture, x - CARD_PIXELS / 2, y - CARD_PIXELS);
    });
}

/** `HoFDisplayPlayerStats`. */
function tellOfPlayer(game: Ui, captions: Captions): void {
  const { money, playerName } = game.progress;
  const [hours, minutes] = playTime(game.progress);
  const [labelY, valueY] = [BOTTOM_Y - 2 * LINE_PIXELS - 2, BOTTOM_Y - LINE_PIXELS];
  captions.erase();
  captions.centre(textOf(game, "HallOfFameText"), TOP_Y, HEADING);
  captions.centre(playerName, labelY - LINE_PIXELS - 4);
  captions.centre(textOf(game, "HoFPlayTimeText"), labelY, HEADING, TIME_X);
  captions.centre(encodeCharacters(`${hours}:${minutes.slice(-2)}`), valueY, PLAIN, TIME_X);
  captions.centre(textOf(game, "HoFMoneyText"), labelY, HEADING, MONEY_X);
  captions.centre(encodeCharacters(`¥${money}`), valueY, PLAIN, MONEY_X);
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

/** Flakes of gold, each at a pace of its own. They take no roll from the game's dice. */
function driftConfetti({ display: { sprites } }: Ui, ticks: number): void {
  for (let slot = SLOTS.confetti; slot < SLOTS.letters; slot++) {
    const fallen = ticks * (2 + slot % 3) >> 3;
    const sway = Math.abs((fallen + slot * 5) % 16 - 8) >> 1;
    const [x, y] = [slot * 89 % 236 - 40 + sway, (slot * 53 + fallen) % 140 + 4];
    sprites.panel(slot, x, y, 2, 1 + (fallen >> 2 & 1), panelFill(GOLD, slot % 2));
  }
}
