/** `Credits`: the cartridge's pages, at its pace, as captions over the diorama. */

import { CreditsRecord } from "../../../../schema/records/credits.ts";
import type { GameData } from "../../../data/game-data.ts";
import { FADE_BLACK } from "../../../ui/display/display.ts";
import { fade } from "../../../world/transitions.ts";
import { alongside, delay, type Script, together } from "../../../base/script.ts";
import type { Place } from "../../../rules/save/whereabouts.ts";
import type { Ui } from "../../../ui/context.ts";
import type { FieldContext } from "../../../world/context.ts";
import { captionsOf, SHADE, theEndView } from "./captions.ts";
import { Flight } from "./flight.ts";

const OVERTURE_TICKS = 128;
/** As on Red's cartridge. */
const PAGE_TICKS = { plain: 140, withCreature: 155 };
/** A page leaves the screen this long before the next comes. */
const GAP_TICKS = 10;
const THE_END_TICKS = 40;
const CUT_TICKS = 20;

/** Ends with the player at home under the last words, and says where that is. */
export function* rollCredits(game: FieldContext): Script<Place> {
  const { data, display: { screen }, speaker } = game;
  const flight = new Flight(game);
  const pages: CreditsRecord[] = [];
  for (let page; (page = data.optional("credits", pages.length, CreditsRecord));) pages.push(page);
  const pagesPerLeg = Math.ceil(pages.length / flight.legs.length);

  speaker.playSong("MUSIC_CREDITS");
  screen.show(SHADE);
  for (let leg = 0; leg * pagesPerLeg < pages.length; leg++) {
    flight.cutTo(leg);
    const shown = pages.slice(leg * pagesPerLeg, (leg + 1) * pagesPerLeg);
    const shot = showPages(game, shown, leg === 0 ? OVERTURE_TICKS : 0);
    yield* alongside(shot, () => flight.fly());
  }

  const home = flight.cutToHome();
  screen.clear();
  yield* together(fade(game, 0, 2 * CUT_TICKS), flight.land());
  screen.show(theEndView(data));
  yield* delay(THE_END_TICKS);
  return home;
}

export function clearCredits(game: Ui): void {
  game.display.screen.clear();
  game.display.pitch = undefined;
}

const ticksOf = ({ pack }: GameData, { species }: CreditsRecord) =>
  (pack.creditsTicks ?? PAGE_TICKS)[species ? "withCreature" : "plain"];

/** One shot, from a blank screen to black. */
function showPages(game: Ui, pages: readonly CreditsRecord[], leadTicks: number): Script {
  const ticks = pages.reduce((sum, page) => sum + ticksOf(game.data, page), leadTicks);
  function* captions(): Script {
    yield* delay(leadTicks);
    for (const [index, page] of pages.entries()) yield* showPage(game, page, pages[index + 1]);
  }
  function* fades(): Script {
    yield* fade(game, 0, CUT_TICKS + leadTicks);
    yield* delay(ticks - 2 * CUT_TICKS - leadTicks);
    yield* fade(game, FADE_BLACK, CUT_TICKS);
  }
  return together(captions(), fades());
}

/** The heading stays if the next page carries it over. */
function* showPage({ data, display }: Ui, page: CreditsRecord, next?: CreditsRecord): Script {
  const { heading, rest } = captionsOf(data, page);
  display.screen.views = [SHADE, heading, ...rest];
  yield* delay(ticksOf(data, page) - GAP_TICKS);
  display.screen.views = next && !next.fades ? [SHADE, heading] : [SHADE];
  yield* delay(GAP_TICKS);
}
