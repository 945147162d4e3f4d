import { type Button, BUTTONS } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";

const DIRECTIONS = ["UP", "DOWN", "LEFT", "RIGHT"] as const;
const LAST_CELL = 255;

/** Text from a tape as an error shows it: quoted, escaped and short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** The arguments of one verb. Each method takes the next, or throws what was expected there. */
export class Words {
  readonly #words: string[];

  constructor(words: readonly string[]) {
    this.#words = [...words];
  }

  /** One button, or several joined by `+`, as their bits. */
  buttons(): number {
    const expected = `a button (${Object.keys(BUTTONS).join(", ")})`;
    return this.#take(expected, (word) => {
      const names = word.toUpperCase().split("+");
      if (!names.every((name) => Object.hasOwn(BUTTONS, name))) return;
      return names.reduce((bits, name) => bits | BUTTONS[name as Button], 0);
    });
  }

  /** The bit of one direction. */
  direction(): number {
    return this.#take(`a direction (${DIRECTIONS.join(", ")})`, (word) => {
      const direction = DIRECTIONS.find((name) => name === word.toUpperCase());
      return direction && BUTTONS[direction];
    });
  }

  count(unit: string, most: number): number {
    return this.#take(
      `a number of ${unit} from 0 to ${most}`,
      (word) => /^\d+$/.test(word) && Number(word) <= most ? Number(word) : undefined,
    );
  }

  name(): string {
    return this.#take(
      "a name of letters, digits, dots, dashes and underscores",
      (word) => /^\w[\w.-]*$/.test(word) ? word : undefined,
    );
  }

  /** A name of the cartridge's, such as a map's, in capitals. */
  constant(what: string): string {
    return this.#take(
      `the name of ${what}`,
      (word) => /^\w+$/.test(word) ? word.toUpperCase() : undefined,
    );
  }

  cell(axis: "x" | "y"): number {
    return this.count(`cells along ${axis}`, LAST_CELL);
  }

  /** One of some lower-case words. */
  oneOf(choices: readonly string[]): string {
    const expected = choices.length > 1 ? `one of ${choices.join(", ")}` : choices[0];
    return this.#take(expected, (word) => choices.find((choice) => choice === word.toLowerCase()));
  }

  /** The rest of the line. */
  rest(what: string): string {
    return [this.#take(what, (word) => word), ...this.#words.splice(0)].join(" ");
  }

  get more(): boolean {
    return this.#words.length > 0;
  }

  /** Whether the next word begins with a digit. */
  get atNumber(): boolean {
    return /^\d/.test(this.#words[0] ?? "");
  }

  end(): void {
    if (this.#words.length > 0) this.#take("the end of the line", () => undefined);
  }

  #take<T>(expected: string, read: (word: string) => T | undefined): T {
    const word = this.#words.shift();
    const value = word === undefined ? undefined : read(word);
    if (value !== undefined) return value;
    throw new InputError(`Expected ${expected}, found ${word ? quoted(word) : "nothing"}.`);
  }
}
