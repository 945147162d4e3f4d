import { newCreature } from "../../../guest/rules/party/creature.ts";
import { importRom } from "../../../importer/mod.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { readTape, type Start, type Tape } from "../../../headless/tape/mod.ts";
import { type Game, recordsOf, TestGame } from "../../support/test-game.ts";
import { cartridgeStory } from "../pack.ts";
import { rom } from "../reference.ts";

const UNBEATABLE_LEVEL = 60;

export const TAPES = fromRoot("fixtures", "tapes");

export const gen = importRom(rom);
export const records = recordsOf(gen);

export function storyTape(name: string): Promise<Tape> {
  return readTape(`${TAPES}/story/${name}.tape`);
}

/** Makes the first of the party unbeatable. The tour does not train, and needs this at each mark. */
export function leadWithChampion({ progress, data: { battleData } }: Game): void {
  if (!progress.party[0]) return;
  const champion = battleData.find("species", "MEWTWO")!;
  progress.party[0] = newCreature(battleData, champion, UNBEATABLE_LEVEL, 0xffff, progress);
}

/** A game with the whole story. */
export class Playthrough extends TestGame {
  constructor(start: Start = {}, story = cartridgeStory) {
    super(records, start, story);
  }
}
