import { BUTTONS } from "../../../schema/host.ts";
import { TEXT_COMMANDS } from "../../../schema/records/text.ts";
import { delay, type Script } from "../../base/script.ts";
import type { TextValues } from "../../data/text-values.ts";
import { Printer, type PrinterParts } from "./printer.ts";
import { TALK } from "./talk-view.ts";

/** `DisplayTextIDInit` shows the empty box while it loads the font. */
const OPEN_TICKS = 20;
/** `PrintText`, in a box that is already open. */
const REDRAW_TICKS = 3;

/** The box at the foot of the screen. */
export class TextBox {
  isOpen = false;
  readonly #game: PrinterParts;
  readonly #printer: Printer;
  /** The box holds a text that has not waited for a button. */
  #unread = false;
  #closesUnasked = false;

  constructor(game: PrinterParts) {
    this.#game = game;
    this.#printer = new Printer(game);
  }

  /** Whether it has stopped for a button. */
  get waiting(): boolean {
    return this.#printer.waiting;
  }

  /** Whether the last thing in its text was a fanfare or a cry. */
  get endsInSound(): boolean {
    return this.#printer.endsInSound;
  }

  /** Prints a text's record, and leaves its end showing. */
  *say(text: Uint8Array, values: TextValues = {}): Script {
    yield* this.finishReading();
    const ticks = this.isOpen || this.#game.settings.instantText ? REDRAW_TICKS : OPEN_TICKS;
    this.blank();
    yield* delay(ticks);
    this.#unread = !(yield* this.#printer.print(text, values));
  }

  /** Waits for a button, unless the text in the box has done so already. */
  *finishReading(): Script {
    if (this.#unread) yield* this.#printer.waitToGoOn();
    this.#unread = false;
  }

  /** The same with no blip, where the cartridge's code waits and not its text. */
  *finishSilently(): Script {
    if (this.#unread) yield* this.waitForButton();
  }

  /** `WaitForTextScrollButtonPress`. */
  *waitForButton(): Script {
    yield* this.#printer.waitForButton();
    this.#unread = false;
  }

  /** Goes on from where the last text stopped, as after code within a text. */
  *sayOn(text: Uint8Array, values: TextValues = {}): Script {
    this.#unread = !(yield* this.#printer.print(text, values));
  }

  /** Shows the box, empty, at once. */
  blank(): void {
    this.#printer.begin();
    this.isOpen = true;
    this.#unread = this.#closesUnasked = false;
  }

  /** Shows a text of one page at once, as a menu's prompt. It needs no reading. */
  show(text: Uint8Array, values: TextValues = {}): void {
    this.blank();
    const printing = this.#printer.print(text, values);
    while (!printing.next().done && !this.#printer.waiting);
    this.#printer.waiting = false;
  }

  /** As `show`. In some languages such a text has more lines than the box, and is read to its end. */
  *present(text: Uint8Array, values: TextValues = {}): Script {
    if (!text.includes(TEXT_COMMANDS.cont) && !text.includes(TEXT_COMMANDS.para)) {
      return this.show(text, values);
    }
    this.blank();
    yield* this.#printer.print(text, values);
  }

  /** Takes the box away without waiting. */
  dismiss(): void {
    this.#game.display.screen.hide(TALK);
    this.isOpen = this.#unread = this.#game.joypad.skipsText = false;
  }

  /** Counts the text as read, as when a question under it has been answered. */
  markRead(): void {
    this.#unread = false;
  }

  /** `wDoNotWaitForButtonPressAfterDisplayingText`: unless more is said, `close` asks for no button. */
  skipLastWait(): void {
    this.#closesUnasked = true;
  }

  /** `AfterDisplayingTextID`: waits for a button, and stays open for as long as A is held. */
  *close(): Script {
    if (!this.isOpen) return;
    if (!this.#closesUnasked) yield* this.#printer.waitForButton();
    yield* this.closeOnRelease();
  }

  /** `HoldTextDisplayOpen`: closes without a press, as soon as A is let go. */
  *closeOnRelease(): Script {
    const { joypad } = this.#game;
    joypad.poll();
    while (joypad.held & BUTTONS.A) {
      yield;
      joypad.poll();
    }
    this.dismiss();
  }
}
