/** `PlayIntro`: the owners' names, the shooting star and the fight, over the diorama. */

import { BUTTONS } from "../../../../../schema/host.ts";
import type { FilmRecord } from "../../../../../schema/records/film.ts";
import type { Script } from "../../../../base/script.ts";
import type { Ui } from "../../../../ui/context.ts";
import { FADE_BLACK, FADE_WHITE } from "../../../../ui/display/display.ts";
import type { FieldContext } from "../../../../world/context.ts";
import { fade } from "../../../../world/transitions.ts";
import type { Backdrop } from "../backdrop.ts";
import { fight } from "./fight.ts";
import { shootingStar } from "./shooting-star.ts";

const { A, B, SELECT, START, UP } = BUTTONS;
const CHORD = UP | SELECT | B;
/** `GBFadeOutToWhite`, and the frame after it. */
const FADE_TICKS = 25;

/** What tools see in place of a menu's name. */
export const FILM = "film";

/** Ends on a white screen. It draws no random number, so the game that follows is the same without it. */
export function* playFilm(game: FieldContext, backdrop: Backdrop, film: FilmRecord): Script {
  const { display, hooks: { screens } } = game;
  display.fade = FADE_BLACK;
  backdrop.cutTo("sky");
  yield* untilInterrupted(game, shootingStar(game, film));
  if (screens.film) yield* untilInterrupted(game, screens.film(game, backdrop), A | B | START);
  else {
    backdrop.cutTo("fight");
    yield* untilInterrupted(game, fight(game, backdrop, film));
  }
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  display.screen.clear();
  backdrop.cutTo("title");
}

/** `CheckForUserInterruption`, on every tick. */
function* untilInterrupted({ joypad }: Ui, part: Script, buttons = A | START): Script {
  joypad.menu = { name: FILM, cursor: 0 };
  while (!part.next().done) {
    yield;
    joypad.poll();
    if (joypad.pressed & buttons || joypad.held === CHORD) break;
  }
  joypad.menu = undefined;
}
