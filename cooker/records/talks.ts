import type { MapText } from "../../schema/gen/text.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { NO_TEXT, TALK_KINDS, talkId, TalkRecord } from "../../schema/records/talk.ts";
import { type Directory, type RecordSource, unsound } from "./directory.ts";

export function cookTalks(gen: RecordSource, directory: Directory): GameRecord[] {
  return gen.maps.flatMap((map) => {
    for (const { textId, cellX, cellY } of [...map.signs, ...map.people]) {
      // The cartridge gives 0 to a few things that cannot be reached.
      if (textId <= map.texts.length) continue;
      const place = `${map.name} ${cellX},${cellY}`;
      throw unsound(`${place} has text id ${textId}, but the map has ${map.texts.length} texts`);
    }
    return map.texts.map((text, index) => ({
      table: TABLES.talks,
      id: talkId(map.id, index + 1),
      bytes: TalkRecord.encode(
        cookTalk(text, (label) => directory.textId(label, `text id ${index + 1} of ${map.name}`)),
      ),
    }));
  });
}

function cookTalk(text: MapText, textId: (label: string) => number): TalkRecord {
  const talk: TalkRecord = {
    kind: TALK_KINDS.indexOf(text.kind),
    label: text.label,
    text: NO_TEXT,
    defeatedText: NO_TEXT,
    afterText: NO_TEXT,
    beatenEvent: 0,
    sightCells: 0,
  };
  switch (text.kind) {
    case "plain":
      return { ...talk, text: textId(text.label) };
    case "script":
      return text.firstText === null ? talk : { ...talk, text: textId(text.firstText) };
    case "trainer":
      return {
        ...talk,
        text: textId(text.before),
        defeatedText: textId(text.defeated),
        afterText: textId(text.after),
        beatenEvent: text.flag,
        sightCells: text.sightCells,
      };
    default:
      return talk;
  }
}
