/** The trainer classes and their parties (`ReadTrainer`, `GetTrainerInformation`). */

import type { LeaderMove, TrainerClass } from "../../schema/gen/trainer.ts";
import { nameOf, namesOf } from "../manifest/names.ts";
import { fromBcd } from "../packed.ts";
import type { Cursor, Rom } from "../rom.ts";
import { readString } from "../text/decode.ts";
import { FIRST_TRAINER_OPPONENT } from "../world/objects.ts";
import { readCreature } from "./encounters.ts";

const OWN_LEVELS = 0xff;
const GYM_COUNT = 8;

type Party = TrainerClass["parties"][number];

export function readParty(from: Cursor): Party {
  const level = from.byte();
  const ownLevels = level === OWN_LEVELS;
  const members = from.until(
    0,
    () => ownLevels ? readCreature(from) : { species: nameOf("species", from.byte()), level },
  );
  return { ownLevels, members };
}

/** A class's parties run up to the next class's. Two classes have none. */
function readParties(rom: Rom, id: number, isLast: boolean): TrainerClass["parties"] {
  const table = rom.at("TrainerDataPointers").skip((id - 1) * 2);
  const from = table.pointer();
  const end = isLast ? rom.labels.after(from) : table.pointer();
  const parties = [];
  while (from.address < end.address) parties.push(readParty(from));
  return parties;
}

/** `SpecialTrainerMoves`, by class and party. Of two entries for one, the first counts. */
function readOwnMoves(rom: Rom) {
  if (!rom.labels.has("SpecialTrainerMoves")) return [];
  const table = rom.at("SpecialTrainerMoves");
  return table.until(0xff, () => ({
    id: table.byte(),
    party: table.byte(),
    moves: table.until(0, () => {
      const [member, slot, move] = table.bytes(3);
      return { member: member - 1, slot: slot - 1, move: nameOf("moves", move) };
    }),
  }));
}

/** `IsFightingJessieJames` compares the class, and then the party with the first of theirs. */
function ownPicture(rom: Rom, id: number, party: number): Pick<Party, "picture"> {
  if (!rom.labels.has("IsFightingJessieJames")) return {};
  const code = rom.at("IsFightingJessieJames");
  const [theirClass, first] = [code.skip(4).byte(), code.skip(5).byte()];
  return id === theirClass && party >= first ? { picture: "JessieJamesPic" } : {};
}

/** `PlayTrainerMusic`. */
function approach(rom: Rom, id: number): TrainerClass["approach"] {
  const lists = (label: string) =>
    rom.at(label).bytesUntil(0xff).includes(FIRST_TRAINER_OPPONENT + id);
  if (lists("EvilTrainerList")) return "evil";
  return lists("FemaleTrainerList") ? "female" : "male";
}

export function importTrainers(rom: Rom): TrainerClass[] {
  const names = rom.at("TrainerNames");
  const looks = rom.at("TrainerPicAndMoneyPointers");
  const choices = rom.at("TrainerClassMoveChoiceModifications");
  const ai = rom.at("TrainerAIPointers");
  const teamMoves = rom.labels.has("TeamMoves") ? rom.at("TeamMoves").rows(2) : [];
  const ownMoves = readOwnMoves(rom);
  const pictureBank = rom.labels.get("YoungsterPic").bank;
  return namesOf("trainers").slice(1).map(([id, name], i, all) => {
    const teamMove = teamMoves.find(([trainer]) => trainer === id);
    return {
      id,
      name,
      displayName: readString(rom, names),
      picture: rom.labelAt(looks.pointer(pictureBank)),
      // The cartridge reads only the first two of the three bytes.
      moneyPerLevel: fromBcd(looks.bytes(3).slice(0, 2)),
      moveChoices: choices.bytesUntil(0),
      ai: { uses: ai.byte(), routine: rom.labelAt(ai.pointer()) },
      approach: approach(rom, id),
      teamMove: teamMove ? nameOf("moves", teamMove[1]) : null,
      parties: readParties(rom, id, i === all.length - 1).map((party, index) => {
        const own = ownMoves.find((each) => each.id === id && each.party === index + 1);
        return { ...party, ...own && { ownMoves: own.moves }, ...ownPicture(rom, id, index + 1) };
      }),
    };
  });
}

export function importLeaderMoves(rom: Rom): LeaderMove[] {
  if (!rom.labels.has("LoneMoves")) return [];
  const table = rom.at("LoneMoves");
  return table.times(
    GYM_COUNT,
    () => ({ member: table.byte(), move: nameOf("moves", table.byte()) }),
  );
}
