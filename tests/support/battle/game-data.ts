import { cookRecords, type RecordSource } from "../../../cooker/records/mod.ts";
import { redBlueData } from "../../../games/mod.ts";
import { GameData } from "../../../guest/data/game-data.ts";
import { recordReader, writeRecords } from "../../../schema/record-section.ts";

/** A cartridge's data, through the records that a pak would hold but without a pak. */
export function gameDataOf(gen: RecordSource): GameData {
  return new GameData({ record: recordReader([writeRecords(cookRecords(gen))]) }, redBlueData);
}
