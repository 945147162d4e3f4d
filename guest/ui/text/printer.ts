import { BUTTONS } from "../../../schema/host.ts";
import { decodeAscii } from "../../../schema/records/layout.ts";
import { FIRST_GLYPH, FIRST_NAMED_COMMAND, TEXT_COMMANDS } from "../../../schema/records/text.ts";
import type { Effect } from "../../../schema/sound/names.ts";
import { delay, type Script } from "../../base/script.ts";
import type { Joypad } from "../../base/joypad.ts";
import type { Progress } from "../../rules/progress.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { GameData } from "../../data/game-data.ts";
import type { TextValues } from "../../data/text-values.ts";
import type { Display } from "../display/display.ts";
import type { Settings } from "../../rules/settings.ts";
import { SCROLL_TICKS, TalkView } from "./talk-view.ts";

const A_OR_B = BUTTONS.A | BUTTONS.B;
const ZERO_TILE = 0xf6;

/** `ProtectedDelay3`: the arrow shows this long before a button counts. */
const ARROW_TICKS = 3;
const CLEAR_TICKS = 20;
const INSTANT_CLEAR_TICKS = 5;
const PAUSE_TICKS = 30;

export interface PrinterParts {
  readonly data: Pick<GameData, "hasPatch">;
  readonly display: Display;
  readonly joypad: Joypad;
  readonly progress: Progress;
  readonly settings: Settings;
  readonly speaker: Speaker;
}

/** Prints texts in the talk box a letter at a time: `TextCommandProcessor` and `PlaceString`. */
export class Printer {
  /** Whether it has stopped for a button. */
  waiting = false;
  endsInSound = false;
  /** The box that it prints in. */
  view = new TalkView();
  readonly #game: PrinterParts;
  #line = 0;
  #column = 0;

  constructor(game: PrinterParts) {
    this.#game = game;
  }

  /** Goes on in a new, empty box. The last one keeps its words, for a screen that is brought back. */
  begin(): void {
    this.#game.display.screen.show(this.view = new TalkView());
    this.#moveTo(0);
  }

  /** Prints a text's record from where the last stopped. Says whether its last act was to wait. */
  *print(text: Uint8Array, values: TextValues): Script<boolean> {
    let code: number | undefined;
    for (let at = 0; at < text.length && text[at] !== TEXT_COMMANDS.script;) {
      code = text[at++];
      if (code >= FIRST_GLYPH) yield* this.#letter(code);
      else if (code < FIRST_NAMED_COMMAND) yield* this.#command(code, values);
      else {
        const name = decodeAscii(text.subarray(at + 1, at += 1 + text[at]));
        if (code < TEXT_COMMANDS.sound) yield* this.#value(values[name]);
        else yield* this.#sound(code, name);
      }
    }
    this.endsInSound = code === TEXT_COMMANDS.sound || code === TEXT_COMMANDS.cry;
    return code === TEXT_COMMANDS.prompt || code === TEXT_COMMANDS.wait;
  }

  /** `WaitForTextScrollButtonPress`. */
  *waitForButton(): Script {
    const { joypad } = this.#game;
    this.waiting = true;
    joypad.skipsText = false;
    while (joypad.poll(), !(joypad.pressed & A_OR_B)) yield;
    this.waiting = false;
  }

  /** `ManualTextScroll`: the button that brings more text answers with a blip. */
  *waitToGoOn(): Script {
    yield* this.waitForButton();
    this.#game.speaker.play("SFX_PRESS_AB");
  }

  /** `TextCommand_SOUND`. */
  *#sound(code: number, name: string): Script {
    const { settings, speaker } = this.#game;
    // A text with no delay gets here while its blip, which would refuse the sound, is still playing.
    if (settings.instantText) yield* speaker.finish();
    if (code === TEXT_COMMANDS.cry) speaker.cry(name);
    else speaker.play(name as Effect);
    yield* speaker.finish();
  }

  *#command(code: number, values: TextValues): Script {
    const { progress, joypad } = this.#game;
    switch (code) {
      case TEXT_COMMANDS.line:
        return this.#moveTo(1);
      case TEXT_COMMANDS.next:
        return this.#moveTo(this.#line + 1);
      case TEXT_COMMANDS.cont:
        yield* this.#prompt();
        return yield* this.#scroll();
      case TEXT_COMMANDS.scroll:
        return yield* this.#scroll();
      case TEXT_COMMANDS.para:
      case TEXT_COMMANDS.page:
        return yield* this.#turnPage();
      case TEXT_COMMANDS.prompt:
        return yield* this.#prompt();
      case TEXT_COMMANDS.wait:
        return yield* this.waitToGoOn();
      case TEXT_COMMANDS.pause:
        joypad.poll();
        return yield* delay(joypad.held & A_OR_B ? 0 : PAUSE_TICKS);
      case TEXT_COMMANDS.player:
        return yield* this.#value(values.player ?? progress.playerName);
      case TEXT_COMMANDS.rival:
        return yield* this.#value(progress.rivalName);
      case TEXT_COMMANDS.user:
        return yield* this.#value(values.user);
      case TEXT_COMMANDS.target:
        return yield* this.#value(values.target);
    }
  }

  /** `PrintLetterDelay`: holding A or B cuts the wait to one tick. */
  *#letter(tile: number): Script {
    const { data, joypad, settings } = this.#game;
    this.#put(tile);
    if (settings.instantText || data.hasPatch("fastestText")) return joypad.poll();
    for (let left = settings.letterTicks; left > 0; left--) {
      joypad.poll();
      yield;
      if (joypad.held & A_OR_B || joypad.skipsText) break;
    }
  }

  *#value(value: TextValues[string]): Script {
    if (typeof value !== "number") {
      for (const tile of value ?? []) yield* this.#letter(tile);
      return;
    }
    // `PrintNumber` shows all its digits at once.
    for (const digit of String(value)) this.#put(ZERO_TILE + Number(digit));
  }

  *#prompt(): Script {
    this.#arrow(true);
    yield* delay(ARROW_TICKS);
    yield* this.waitToGoOn();
    this.#arrow(false);
  }

  *#turnPage(): Script {
    yield* this.#prompt();
    this.begin();
    yield* delay(this.#game.settings.instantText ? INSTANT_CLEAR_TICKS : CLEAR_TICKS);
  }

  /** `ScrollTextUpOneLine`, twice: a line is two of the cartridge's rows. */
  *#scroll(): Script {
    const { view } = this;
    while (view.scrolled < SCROLL_TICKS) {
      view.scrolled++;
      this.#repaint();
      yield;
    }
    view.scrolled = 0;
    view.lines = [view.lines[1], []];
    this.#repaint();
    this.#moveTo(1);
  }

  #arrow(shown: boolean): void {
    this.view.prompts = shown;
    this.#repaint();
  }

  #put(glyph: number): void {
    this.view.put(this.#line, this.#column++, glyph);
    this.#repaint();
  }

  #repaint(): void {
    this.#game.display.screen.repaint(this.view);
  }

  #moveTo(line: number): void {
    this.#line = line;
    this.#column = 0;
  }
}
