import { cartridgeStory } from "../../../guest/story/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import { readTape, type Start, type Tape } from "../../tape/mod.ts";
import { recordsOf, Trial } from "../../tape/trial.ts";
import { rom } from "../reference.ts";

export const gen = importRom(rom);
export const records = recordsOf(gen);

export function storyTape(name: string): Promise<Tape> {
  return readTape(`${import.meta.dirname}/../../../fixtures/tapes/story/${name}.tape`);
}

/** A game with the whole story. */
export class Playthrough extends Trial {
  constructor(start: Start = {}) {
    super(records, start, cartridgeStory);
  }
}
