import { cookRecords, type RecordSource } from "../../../cooker/records/mod.ts";
import { GameData } from "../../../guest/data/game-data.ts";
import { recordReader, writeRecords } from "../../../schema/record-section.ts";
import { packFor } from "../packs.ts";

/** A cartridge's data, through the records that a pak would hold but without a pak. */
export function gameDataOf(gen: RecordSource): GameData {
  const record = recordReader([writeRecords(cookRecords(gen))]);
  return new GameData({ record }, packFor(gen.cartridge.id).data);
}
