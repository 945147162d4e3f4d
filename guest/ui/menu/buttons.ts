import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";

const { UP, DOWN } = BUTTONS;
/** `JoypadLowSensitivity`: a held direction repeats after this long, and then this often. */
const REPEAT_AFTER_TICKS = 30;
const REPEAT_TICKS = 5;

/**
 * Waits for one of some buttons, and returns those pressed: none, if a tap has only pointed at an
 * entry, or if it `takesTyping` and a key is typed. Tools see the menu's name and cursor.
 */
export function* awaitButtons(
  game: Ui,
  buttons: number,
  name: string,
  cursor = 0,
  takesTyping = false,
): Script<number> {
  const { joypad } = game;
  joypad.menu = { name, cursor };
  joypad.heeded = buttons;
  joypad.tappedEntry = undefined;
  let pressed = 0;
  while (pressed === 0 && joypad.tappedEntry === undefined) {
    yield;
    const before = joypad.held;
    joypad.poll();
    joypad.steadyTicks = joypad.held === before ? joypad.steadyTicks + 1 : 0;
    const overdue = joypad.steadyTicks - REPEAT_AFTER_TICKS;
    const repeats = overdue >= 0 && overdue % REPEAT_TICKS === 0 ? joypad.held & (UP | DOWN) : 0;
    pressed = (joypad.pressed | repeats) & buttons;
    if (takesTyping && joypad.typed !== 0) break;
  }
  joypad.menu = undefined;
  joypad.heeded = 0;
  return pressed;
}
