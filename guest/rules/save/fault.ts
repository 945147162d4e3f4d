import { InputError } from "../../../schema/input-error.ts";

/** Why a file cannot be continued from. The message completes "The save ...". */
export class SaveFault extends InputError {
  /**
   * A `foreign` save is whole, but holds what this cartridge does not have. `screenLines` say the
   * place and the cure in the game's own text box: pairs of lines of at most 18 characters.
   */
  constructor(
    readonly kind: "blank" | "damaged" | "foreign",
    message: string,
    readonly screenLines: readonly string[],
  ) {
    super(message);
  }
}

/** Each cure in a sentence, and on the screen. */
const CURES = {
  copy: ["copy it again from where it was made", "Copy it again from", "where it was made."],
  leave: [
    "to mend it, continue on the cartridge, leave by Fly, Teleport or a door, and save again",
    ...["On the cartridge,", "leave that place,", "as by FLY, and", "save again."],
  ],
  cartridge: ["load the cartridge that made it", "Load the cartridge", "that made it."],
  emulator: ["play it in an emulator", "Play it in an", "emulator."],
};

/** The cure is in brackets, so that a sentence can go on after it. */
export function refusal(
  kind: SaveFault["kind"],
  problem: string,
  problemLines: readonly string[],
  cure: keyof typeof CURES,
): SaveFault {
  const [sentence, ...lines] = CURES[cure];
  return new SaveFault(kind, `${problem} (${sentence})`, [...problemLines, ...lines]);
}
