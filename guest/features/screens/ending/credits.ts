/** `Credits`: the cartridge's pages, at its pace, as captions over the diorama. */

import { WASHES } from "../../../../schema/pictures.ts";
import { CreditsRecord } from "../../../../schema/records/credits.ts";
import { TEXT_COMMANDS } from "../../../../schema/records/text.ts";
import { FADE_BLACK } from "../../../ui/display/display.ts";
import { fade } from "../../../world/transitions.ts";
import { alongside, delay, glide, type Script, together } from "../../../base/script.ts";
import { splitAt } from "../../../ui/text/menu-text.ts";
import type { Place } from "../../../rules/save/whereabouts.ts";
import type { Ui } from "../../../ui/context.ts";
import type { FieldContext } from "../../../world/context.ts";
import { BOTTOM_Y, Captions, HEADING, LEFT_X, LINE_PIXELS, PLAIN, SLOTS } from "./captions.ts";
import { Flight } from "./flight.ts";

const [CREATURE_X, CREATURE_Y, OFF_RIGHT] = [138, 84, 200];

const OVERTURE_TICKS = 128;
/** As on the cartridge, so that the pages end with the song. */
const PAGE_TICKS = { plain: 140, withCreature: 155 };
const SLIDE_TICKS = 20;
const CUT_TICKS = 20;

/** Ends with the player at home under the last words, and says where that is. */
export function* rollCredits(game: FieldContext): Script<Place> {
  const { data, display: { sprites }, speaker } = game;
  const flight = new Flight(game);
  const pages: CreditsRecord[] = [];
  for (let page; (page = data.optional("credits", pages.length, CreditsRecord));) pages.push(page);
  const pagesPerLeg = Math.ceil(pages.length / flight.legs.length);

  speaker.playSong("MUSIC_CREDITS");
  new Captions(game).shade();
  for (let leg = 0; leg * pagesPerLeg < pages.length; leg++) {
    flight.cutTo(leg);
    const shown = pages.slice(leg * pagesPerLeg, (leg + 1) * pagesPerLeg);
    const shot = showPages(game, shown, leg === 0 ? OVERTURE_TICKS : 0);
    yield* alongside(shot, () => flight.fly());
  }

  const home = flight.cutToHome();
  sprites.hide(0, SLOTS.end);
  yield* together(fade(game, 0, 2 * CUT_TICKS), flight.land());
  yield* glide(-16, 24, 2 * SLIDE_TICKS, (y) => emboss(game, "MenuTheEnd", 32, y));
  return home;
}

export function clearCredits(game: Ui): void {
  game.display.sprites.hide(0, SLOTS.end);
  game.display.pitch = undefined;
}

const ticksOf = ({ species }: CreditsRecord) => PAGE_TICKS[species ? "withCreature" : "plain"];

/** One shot, from a blank screen to black. */
function showPages(game: Ui, pages: readonly CreditsRecord[], leadTicks: number): Script {
  const ticks = pages.reduce((sum, page) => sum + ticksOf(page), leadTicks);
  function* captions(): Script {
    yield* delay(leadTicks);
    for (const page of pages) yield* showPage(game, page);
  }
  function* fades(): Script {
    yield* fade(game, 0, CUT_TICKS + leadTicks);
    yield* delay(ticks - 2 * CUT_TICKS - leadTicks);
    yield* fade(game, FADE_BLACK, CUT_TICKS);
  }
  return together(captions(), fades());
}

function* showPage(game: Ui, page: CreditsRecord): Script {
  const { data, display: { sprites } } = game;
  const picture = page.species && data.likeness(page.species, "front");
  if (page.lines.length === 0) emboss(game, "MenuOwners", LEFT_X, BOTTOM_Y - 40);
  const lettering = letter(new Captions(game), page);
  for (let tick = 0, ticks = ticksOf(page); tick < ticks; tick++) {
    lettering.next();
    const away = Math.max(0, SLIDE_TICKS - tick, SLIDE_TICKS - (ticks - tick)) / SLIDE_TICKS;
    const x = CREATURE_X + ((OFF_RIGHT - CREATURE_X) * away * away | 0);
    if (picture) sprites.picture(SLOTS.pictures + 2, picture, x, CREATURE_Y);
    yield;
  }
  sprites.hide(SLOTS.pictures, SLOTS.end - SLOTS.pictures);
}

/** Spells the lines side by side, a column a tick. A heading that carries over is there at once. */
function* letter(captions: Captions, { lines, fades }: CreditsRecord): Script {
  const rows = splitAt(lines, TEXT_COMMANDS.next);
  const put = (row: number, column: number) => {
    const y = BOTTOM_Y - (rows.length - row) * LINE_PIXELS - (row === 0 ? 2 : 0);
    captions.letter(rows[row][column], LEFT_X + 8 * column, y, row === 0 ? HEADING : PLAIN);
  };
  if (!fades) rows[0].forEach((_, column) => put(0, column));
  for (let column = 0; rows.some((row) => column < row.length); column++) {
    for (let row = fades ? 0 : 1; row < rows.length; row++) put(row, column);
    yield;
  }
}

/** Shows a picture in white, over its own shadow. */
function emboss({ data, display: { sprites } }: Ui, label: string, x: number, y: number): void {
  sprites.picture(SLOTS.pictures, data.picture(label), x + 1, y + 1, WASHES.black);
  sprites.picture(SLOTS.pictures + 1, data.picture(label), x, y, WASHES.white);
}
