/** All that comes before the field: the film, the title, the main menu and the introduction. */

import type { Mode } from "../../../../schema/host.ts";
import { OPS } from "../../../../schema/ops.ts";
import type { Facing } from "../../../../schema/records/facing.ts";
import { FilmRecord } from "../../../../schema/records/film.ts";
import { FADE_WHITE } from "../../../ui/display/display.ts";
import { fade } from "../../../world/transitions.ts";
import { addItem } from "../../../rules/party/bag.ts";
import type { Script } from "../../../base/script.ts";
import type { State } from "../../../base/state-stack.ts";
import type { FieldContext } from "../../../world/context.ts";
import { Backdrop } from "./backdrop.ts";
import { FILM, playFilm } from "./film/mod.ts";
import { introduce } from "./introduction.ts";
import { mainMenu } from "./main-menu.ts";
import { titleScreen } from "./title-screen.ts";

const FADE_TICKS = 24;

/** Lies over the field until a game begins there. */
export class Title implements State {
  readonly #game: FieldContext;
  readonly #script: Script;
  /** Nothing once the field has the camera. */
  #backdrop: Backdrop | undefined;

  constructor(game: FieldContext, showsFilm = false) {
    this.#game = game;
    game.display.fade = FADE_WHITE;
    this.#script = this.#play(this.#backdrop = new Backdrop(game), showsFilm);
  }

  get mode(): Mode {
    const { joypad: { menu }, textBox } = this.#game;
    if (menu && menu.name !== "title" && menu.name !== FILM) return "menu";
    return textBox.isOpen ? "text" : "title";
  }

  get waiting(): boolean {
    return this.#game.textBox.waiting || this.#game.joypad.menu !== undefined;
  }

  update(): void {
    this.#backdrop?.tick();
    if (this.#script.next().done) this.#game.stack.pop(this);
  }

  *#play(backdrop: Backdrop, showsFilm: boolean): Script {
    const game = this.#game;
    const film = showsFilm && game.data.optional("film", 0, FilmRecord);
    // Whoever left off in the middle of a game wants to get back to it.
    if (film && !game.saves.find().point) yield* playFilm(game, backdrop, film);
    let choice;
    do yield* titleScreen(game); while (!(choice = yield* mainMenu(game)));
    if (choice === "new") yield* introduce(game, backdrop);
    else game.speaker.stop(2);
    const { map } = choice === "new" ? game.data.newGame() : choice.whereabouts;
    game.display.ops.write(OPS.expectMap, map);
    yield* fade(game, FADE_WHITE, FADE_TICKS);
    yield* game.speaker.finishMusic();
    game.textBox.dismiss();
    game.display.screen.clear();
    backdrop.close();
    this.#backdrop = undefined;
    game.saves.rememberPlaythrough();
    if (choice === "new") begin(game);
    else game.saves.resume({ ...choice, options: game.settings });
    yield* fade(game, 0, FADE_TICKS);
  }
}

/** `InitPlayerData`, and the item that `OakSpeech` leaves in the PC. */
function begin({ data, field, progress, rng }: FieldContext): void {
  const start = data.newGame();
  progress.playerId = rng.byte() << 8 | rng.byte();
  progress.playTicks = 0;
  if (start.pcItem !== 0) addItem(progress.pcItems, start.pcItem, 1);
  field.start(start, start.facing as Facing);
}
