import { InputError } from "../../schema/input-error.ts";

/** Why a file cannot be continued from. The message completes "The save ...". */
export class SaveFault extends InputError {
  /** A `foreign` save is whole, but holds what this cartridge does not have. */
  constructor(readonly kind: "blank" | "damaged" | "foreign", message: string) {
    super(message);
  }
}

export function damaged(problem: string): SaveFault {
  return new SaveFault("damaged", `is damaged: ${problem}`);
}

export function unknown(where: string, kind: string, id: number): SaveFault {
  const problem = `${where} names ${kind} number ${id}, which this cartridge does not have`;
  return new SaveFault("foreign", `is from another game or has been glitched: ${problem}`);
}
