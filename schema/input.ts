/** What a host tells the guest each tick besides its buttons: the 32-bit words of `Host.input`. */

/** Each word's index. A word that a host leaves at 0 means that it has no such thing. */
export const INPUT = {
  /** The picture's size, in the display's own pixels. */
  width: 0,
  height: 1,
  /** The camera's stick, rightwards and downwards, up to `STICK_REACH`. Its dead zone is the host's. */
  lookX: 2,
  lookY: 3,
  /** How far a drag has gone since the last tick, in `TURN_STEPS` clockwise and upwards. */
  turnBy: 4,
  tiltBy: 5,
  /** How far a wheel or a pinch has, in 1,024ths of the zoom, outwards. */
  zoomBy: 6,
  /** 1 while the picture is held. */
  isDragging: 7,
  /** How many of the display's pixels the host's own buttons cover, on each side of the picture. */
  covered: 8,
  /** The player's own time: the day of the month times `SECONDS_A_DAY`, plus the second of the day. */
  clock: 31,
  /** 1 while the player uses a finger or a mouse, for whom the game shows a button of its own. */
  pointer: 16,
  /** Each change to a number other than 0 is a tap or a click, at the screen pixel that follows. */
  tap: 17,
  tapX: 18,
  tapY: 19,
  /** Each change is a typed key: the Unicode code point that follows, or one of `TYPED`. */
  typed: 20,
  typedKey: 21,
  /** A console's own measure of the last tick's frame: its work, or 0 if it had no picture. */
  frameMicros: 24,
  /** As in `TickFigures`. */
  missedBlanks: 25,
  /** 1 once the log of the latest self-test is written whole. */
  isLogged: 26,
} as const;
export type InputWord = keyof typeof INPUT;

/** The buffer's size, with room to spare. */
export const INPUT_WORDS = 32;

export const STICK_REACH = 128;

/** The typed keys that are not characters. */
export const TYPED = { backspace: 8, enter: 13 } as const;
/** The menu that takes typed keys. A host's keyboard should press no buttons with them there. */
export const TYPING_MENU = "naming";
