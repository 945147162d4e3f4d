/** `DisplayStartMenu`. */

import { BUTTONS } from "../../../schema/host.ts";
import { isInSafariZone } from "../../world/safari.ts";
import { write, writeNumber } from "../../ui/menu/write.ts";
import { openPanel } from "../../ui/menu/panel.ts";
import type { Script } from "../../base/script.ts";
import { hasEvent } from "../../world/story-flags.ts";
import type { Ui } from "../../ui/context.ts";
import type { MenuContext } from "../context.ts";
import { bagMenu } from "./bag.ts";
import { optionsMenu } from "./options.ts";
import { partyMenu } from "./party.ts";
import { pokedex } from "./pokedex.ts";
import { saveMenu } from "./save.ts";
import { trainerCard } from "./trainer-card.ts";
import { place, textOf } from "../../ui/text/menu-text.ts";

const { A, B, START } = BUTTONS;
/** No box that opens over this menu has words on its second row. */
const FOLDED_ROW = 1;

/** A screen ends with nothing, to come back here, or with what to play once the menu has closed. */
type Entry = readonly [title: Uint8Array, open: (game: MenuContext) => Script<Script | void>];

function* nothing(): Script {}

function* closing(screen: Script): Script<Script> {
  yield* screen;
  return nothing();
}

export function* startMenu(game: MenuContext): Script {
  const { grid } = game.display;
  const entries = entriesOf(game);
  const titles = entries.map(([title]) => title);
  const box = [10, 0, 10, 2 * entries.length + 2] as const;
  const hover = (index: number) => game.bookmarks.start = index;
  const panel = {
    name: "start",
    box,
    column: 11,
    row: 2,
    wraps: true,
    buttons: A | B | START,
    hover,
  };
  game.speaker.play("SFX_START_MENU");
  let followUp: Script | void = undefined;
  while (!followUp) {
    grid.clear();
    grid.foldedRow = FOLDED_ROW;
    if (isInSafariZone(game)) drawSafariSteps(game);
    const index = yield* openPanel(game, { ...panel, start: game.bookmarks.start }, titles);
    followUp = index === undefined ? nothing() : yield* entries[index][1](game);
    game.textBox.dismiss();
  }
  grid.clear();
  grid.foldedRow = 0;
  yield* followUp;
}

function entriesOf(game: MenuContext): Entry[] {
  const entries: Entry[] = [
    [textOf(game, "StartMenuPokedexText"), pokedex],
    [textOf(game, "StartMenuPokemonText"), partyMenu],
    [textOf(game, "StartMenuItemText"), bagMenu],
    [game.progress.playerName, trainerCard],
    [textOf(game, "StartMenuSaveText"), () => closing(saveMenu(game))],
    [textOf(game, "StartMenuOptionText"), optionsMenu],
    [textOf(game, "StartMenuExitText"), () => closing(nothing())],
  ];
  // A cartridge with no such event has its Pokédex from the start.
  const gotPokedex = game.data.find("event", "GOT_POKEDEX");
  return gotPokedex === undefined || hasEvent(game, gotPokedex) ? entries : entries.slice(1);
}

/** `PrintSafariZoneSteps`, with its first line moved below the fold. */
function drawSafariSteps(game: Ui): void {
  const { display: { grid }, progress } = game;
  grid.box(0, 0, 9, 5);
  place(game, writeNumber(grid, 1, 2, progress.safariSteps, 3), 2, "SafariSteps");
  write(grid, 1, 3, textOf(game, "SafariBallText"));
  if (progress.safariBalls < 10) write(grid, 5, 3, " ");
  write(grid, progress.safariBalls < 10 ? 7 : 6, 3, String(progress.safariBalls));
}
