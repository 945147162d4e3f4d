/** The town map, in its three uses. */

import { BUTTONS } from "../../../schema/host.ts";
import type { PlaceRecord } from "../../../schema/records/menus.ts";
import { alongside, type Script } from "../../base/script.ts";
import { TOWNS } from "../../rules/progress.ts";
import type { Ui } from "../../ui/context.ts";
import { openMenu, showUntilButton } from "../../ui/menu/menu.ts";
import type { Words } from "../../ui/view/font.ts";
import { inset, rect } from "../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { COLOURS, TEXT } from "../../ui/view/theme.ts";
import { SCREEN_WORDS } from "../../ui/words/screens.ts";
import type { WorldContext } from "../../world/world.ts";
import { captionsOf } from "./captions.ts";
import { alone } from "./spread.ts";
import {
  around,
  chartOf,
  mapView,
  type Mark,
  marksView,
  paintArrow,
  paintName,
  widenedFor,
} from "./town-map-view.ts";

const { A, UP, DOWN } = BUTTONS;
const BLINK_TICKS = 25;
const MAP_IDS = 256;
const PLACE_CARD_HEIGHT = 106;
const NEST_LINE_HEIGHT = 12;

/** Places that up and down go round. */
interface Tour {
  readonly name: string;
  readonly title: Words;
  readonly stops: readonly PlaceRecord[];
  /** Where it opens, if not on the first stop. It is left as that would be. */
  readonly opening?: PlaceRecord;
  readonly marker: string;
  /** The marker is steady, and a tap on its place chooses that. */
  readonly isChoice: boolean;
}

/** `DisplayTownMap`. */
export function* showTownMap(game: WorldContext): Script {
  const { data } = game;
  yield* tourMap(game, {
    name: "townMap",
    title: SCREEN_WORDS.townMap,
    stops: Array.from(data.menus().tour).flatMap((map) => data.place(map) ?? []),
    opening: here(game),
    marker: "MenuMapCursor",
    isChoice: false,
  });
}

/** `LoadTownMap_Fly`: the id of one of the towns visited, or nothing for B. */
export function* chooseTown(game: WorldContext): Script<number | undefined> {
  const { data, progress } = game;
  const towns = Array.from({ length: TOWNS }, (_, id) => id)
    .filter((id) => progress.visitedTowns.has(id) && data.place(id) && data.landing(id));
  if (towns.length === 0) return;
  // In some languages it is only an arrow.
  const [to] = captionsOf(game, "ToText");
  const { index, button } = yield* tourMap(game, {
    name: "fly",
    title: to.length > 0 ? to : SCREEN_WORDS.townMap,
    stops: towns.map((id) => data.place(id)!),
    marker: "MenuMapBird",
    isChoice: true,
  });
  return button === A ? towns[index] : undefined;
}

function* tourMap(game: WorldContext, tour: Tour): Script<{ index: number; button: number }> {
  const { name, stops, opening, isChoice } = tour;
  const places = opening ? [...stops, opening] : stops;
  const start = opening ? stops.length : 0;
  const player = playerMark(game), picture = game.data.picture(tour.marker);
  let at = start, isLit = true;
  const marks = marksView(
    () => [player, { picture, texels: 16, spot: isLit ? places[at] : undefined }],
  );
  let litSince = 0, now = 0;
  const menu = () =>
    openMenu(game, {
      name,
      count: places.length,
      start,
      isSilent: true,
      neighbour(index, direction) {
        if (!(direction & (UP | DOWN)) || stops.length === 0) return index;
        game.speaker.play("SFX_TINK");
        return (index + (direction === UP ? 1 : stops.length - 1)) % stops.length;
      },
      hover(index) {
        [at, litSince] = [index, now];
        game.display.screen.repaint(marks);
      },
      paint: (painter, cursor) => paintTour(painter, tour, places[cursor.index], cursor),
    });
  const answer = yield* onMap(game, marks, menu, (ticks) => {
    const wasLit = isLit;
    isLit = isChoice || isLitAt((now = ticks) - litSince);
    return isLit !== wasLit;
  });
  game.speaker.play(isChoice && answer.button === A ? "SFX_HEAL_AILMENT" : "SFX_TINK");
  return answer;
}

function paintTour(
  painter: Painter,
  tour: Tour,
  place: PlaceRecord | undefined,
  cursor: Cursor,
): void {
  const chart = chartOf(painter.layout, place);
  const side = tour.isChoice && place ? widenedFor(painter, chart.side, place.title) : chart.side;
  const card = { ...side, height: PLACE_CARD_HEIGHT };
  tour.stops.forEach((stop, index) => {
    const button = tour.isChoice && index === cursor.index ? A : 0;
    painter.button(around(chart, stop, tour.isChoice ? 16 : 10), button, index);
  });
  painter.button(card, 0);
  const { x, y, width } = inset(painter.titledCard(card, COLOURS.teal, tour.title), 6);
  const plate = rect(x, y, width, 42), half = width - 4 >> 1;
  if (tour.isChoice) painter.entry(plate, cursor.index, cursor);
  if (place) paintName(painter, plate, place.title);
  paintArrow(painter, rect(x, y + 46, half, 26), "▼", DOWN);
  paintArrow(painter, rect(x + width - half, y + 46, half, 26), "▲", UP);
}

/** `LoadTownMap_Nest`: where a species lives in grass, caves or open water. */
export function* showNests(game: WorldContext, species: number): Script {
  const { data } = game;
  const nests = nestsOf(game, species);
  const picture = data.picture("MenuMapNest");
  const player = nests.length > 0 ? [playerMark(game)] : [];
  const lit = [...nests.map((spot) => ({ picture, texels: 8, spot })), ...player];
  const title = data.battleData.species(species).displayName;
  const [caption] = captionsOf(game, "MonsNestText");
  const names = nests.length > 0
    ? nests.map((nest) => nest.title)
    : captionsOf(game, "AreaUnknownText");
  const paint = (painter: Painter) => {
    const { side } = chartOf(painter.layout, nests[0]);
    const rows = Math.min(names.length, (side.height - 52) / NEST_LINE_HEIGHT | 0);
    const card = { ...side, height: 52 + rows * NEST_LINE_HEIGHT };
    const { x, y } = inset(painter.titledCard(card, COLOURS.red, title), 12, 9);
    painter.text(caption, x, y, TEXT.caption);
    for (let row = 0; row < rows; row++) {
      const isRest = row === rows - 1 && rows < names.length;
      const words = isRest ? SCREEN_WORDS.morePlaces(names.length - row) : names[row];
      painter.text(words, x, y + 15 + row * NEST_LINE_HEIGHT, TEXT.small);
    }
  };
  let isLit = true;
  const waiting = () => showUntilButton(game, { name: "nests", paint });
  yield* onMap(game, marksView(() => isLit ? lit : player), waiting, (ticks) => {
    const wasLit = isLit;
    isLit = isLitAt(ticks);
    return isLit !== wasLit;
  });
}

/** `DisplayWildLocations`, which keeps one place secret. Each tile is given once. */
export function nestsOf({ data }: Ui, species: number): PlaceRecord[] {
  const tileOf = (spot?: PlaceRecord) => spot && (spot.row << 8 | spot.column);
  const secret = data.find("map", data.pack.secretNest ?? "");
  const nests = new Map<number | undefined, PlaceRecord>();
  for (let map = 0; map < MAP_IDS; map++) {
    const wildlife = data.battleData.wildlife(map);
    const lives = wildlife &&
      [...wildlife.grass, ...wildlife.water].some((slot) => slot.species === species);
    const spot = lives ? data.place(map) : undefined;
    if (spot) nests.set(tileOf(spot), spot);
  }
  if (secret !== undefined) nests.delete(tileOf(data.place(secret)));
  return [...nests.values()];
}

/** Plays a menu over the map. `blink` says on each tick whether the marks have changed. */
function onMap<Result>(
  game: Ui,
  marks: View,
  menu: () => Script<Result>,
  blink: (ticks: number) => boolean,
): Script<Result> {
  const { screen } = game.display;
  return alone(game, () => {
    screen.show(mapView(game));
    screen.show(marks);
    return alongside(menu(), (ticks) => blink(ticks) && screen.repaint(marks));
  });
}

const here = ({ data, world }: WorldContext) => data.place(world.area.map.id);
const isLitAt = (ticks: number) => ticks % (2 * BLINK_TICKS) < BLINK_TICKS;

function playerMark(game: WorldContext): Mark {
  return { picture: game.data.picture("MenuMapPlayer"), texels: 16, spot: here(game) };
}
