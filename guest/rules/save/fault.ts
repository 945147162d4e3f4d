import { InputError } from "../../../schema/input-error.ts";
import { FAULT_WORDS, type FaultWords } from "./fault-words.ts";

/** Why a file cannot be continued from. The message completes "The save ...". */
export class SaveFault extends InputError {
  /**
   * A `foreign` save is whole, but holds what this cartridge does not have. `screenLines` say the
   * place and the cure in the text box of the game that is being played.
   */
  constructor(
    readonly kind: "blank" | "damaged" | "foreign",
    message: string,
    readonly screenLines: () => readonly string[],
  ) {
    super(message);
  }
}

const CURES = {
  copy: "copy it again from where it was made",
  leave: "to mend it, continue on the cartridge, leave by Fly, Teleport or a door, and save again",
  cartridge: "load the cartridge that made it",
  emulator: "play it in an emulator",
};

/** The cure is in brackets, so that a sentence can go on after it. */
export function refusal(
  kind: SaveFault["kind"],
  problem: string,
  problemLines: (words: FaultWords) => readonly string[],
  cure: keyof typeof CURES,
): SaveFault {
  const lines = () => [...problemLines(FAULT_WORDS), ...FAULT_WORDS.cures[cure]];
  return new SaveFault(kind, `${problem} (${CURES[cure]})`, lines);
}
