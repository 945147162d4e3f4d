import type { Status } from "../../schema/host.ts";

/**
 * The buttons, as the cartridge's `Joypad` gives them: a press is new if it was not down at the
 * previous poll. So A, pressed during a step and still held, is seen when the step ends.
 */
export class Joypad {
  /** What is down this tick. The game sets it; states read `held` and `pressed` after a poll. */
  down = 0;
  /** What was down on the tick before. */
  downBefore = 0;
  /** The directions that are down, as the map has them, wherever the camera looks. */
  onMap = 0;
  held = 0;
  pressed = 0;
  /** How long a menu has seen the same buttons held. */
  steadyTicks = 0;
  /** Set while a menu waits for a button. */
  menu: Status["menu"];
  /** The buttons that it waits for. */
  heeded = 0;
  /** `BIT_NO_MENU_BUTTON_SOUND`: no menu blips. */
  isSilent = false;
  /** The entry of that menu that a tap has pointed at. */
  tappedEntry: number | undefined;
  /** A tap has asked for the rest of a page of text, as holding A would. */
  skipsText = false;

  /** The code point of the key that is typed on this tick, or 0. */
  typed = 0;

  poll(): void {
    this.pressed = this.down & ~this.held;
    this.held = this.down;
  }
}
