import { existsSync } from "node:fs";
import { STORIES } from "../../../fixtures/tapes/mod.ts";
import { packOf } from "../../../schema/releases.ts";
import { newCreature } from "../../../guest/rules/party/creature.ts";
import { teach } from "../../../guest/rules/party/moves.ts";
import { importRom } from "../../../importer/mod.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { readTape, type Start, type Tape } from "../../../headless/tape/mod.ts";
import { type Game, recordsOf, TestGame } from "../../support/test-game.ts";
import { cartridgeStory, isYellow } from "../pack.ts";
import { rom, version } from "../reference.ts";

const UNBEATABLE_LEVEL = 60;

export const TAPES = fromRoot("fixtures", "tapes");

export const gen = importRom(rom);
export const records = recordsOf(gen);

/** Yellow's tapes include those of Red's that fit. */
export const { folder: STORY_FOLDER, opening: OPENING } = STORIES[packOf(version)];

/** The cartridge's own tape of that name, or else Red's. */
export function storyTape(name: string): Promise<Tape> {
  const own = `${TAPES}/${STORY_FOLDER}/${name}.tape`;
  return readTape(existsSync(own) ? own : `${TAPES}/story/${name}.tape`);
}

/** Makes the first of the party unbeatable. The tour does not train, and needs this at each mark. */
export function leadWithChampion({ progress, data: { battleData } }: Game): void {
  if (!progress.party[0]) return;
  // Scenes notice whether Pikachu is in the party.
  const [name, level] = isYellow ? ["PIKACHU", 100] : ["MEWTWO", UNBEATABLE_LEVEL];
  const champion = battleData.find("species", name)!;
  progress.party[0] = newCreature(battleData, champion, level, 0xffff, progress);
  if (isYellow) teach(battleData, progress.party[0], 0, battleData.find("move", "SURF")!);
}

/** A game with the whole story. */
export class Playthrough extends TestGame {
  constructor(start: Start = {}, story = cartridgeStory) {
    super(records, start, story);
  }
}
