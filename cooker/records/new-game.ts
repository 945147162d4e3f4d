import type { GameRecord } from "../../schema/record-section.ts";
import { facingOf } from "../../schema/records/facing.ts";
import { NewGameRecord, TOGGLE_BYTES } from "../../schema/records/new-game.ts";
import { TABLES } from "../../schema/records/tables.ts";
import type { Directory, RecordSource } from "./directory.ts";
import { cookText } from "./texts.ts";

export function cookNewGame(gen: RecordSource, directory: Directory): GameRecord[] {
  const { language, pcItem, presetNames, start, strayToggles = [] } = gen.cartridge;
  const hiddenToggles = new Uint8Array(TOGGLE_BYTES);
  const hidden = gen.maps.flatMap((map) => map.people)
    .flatMap(({ toggle }) => toggle && !toggle.visible ? toggle.index : []);
  for (const index of [...hidden, ...strayToggles]) hiddenToggles[index >> 3] |= 1 << (index & 7);
  const bytes = NewGameRecord.encode({
    map: directory.map(start.map, "the start of a new game").id,
    cellX: start.cellX,
    cellY: start.cellY,
    facing: facingOf(start.facing),
    lastMap: directory.map(start.lastMap, "the start of a new game").id,
    pcItem: pcItem ? directory.itemId(pcItem, "the PC of a new game") : 0,
    printerSettings: gen.cartridge.printerSettings ?? 0,
    hiddenToggles,
    playerName: cookText(presetNames.player[0], language),
    rivalName: cookText(presetNames.rival[0], language),
  });
  return [{ table: TABLES.newGame, id: 0, bytes }];
}
