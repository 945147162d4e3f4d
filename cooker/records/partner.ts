import type { EmotionStep } from "../../schema/gen/partner.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { EmotionRecord, PartnerRecord, STEP_KINDS } from "../../schema/records/partner.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { pictureNames } from "../pictures/catalogue.ts";
import { type Directory, find, type RecordSource } from "./directory.ts";

const USER = "an emotion of the partner";

export function cookPartner(gen: RecordSource, directory: Directory): GameRecord[] {
  if (!gen.partner) return [];
  const { emotions, moodLimits, happinessLimits, usual } = gen.partner;
  const pictures = new Map(pictureNames(gen));
  function idOf(step: EmotionStep): number {
    if ("sprite" in step) return directory.sprite(step.sprite, USER).id;
    if ("sound" in step) return directory.soundNumber(step.sound, USER);
    return "sheet" in step ? find(pictures, "sheet", step.sheet, USER) : 0;
  }
  const cookStep = (step: EmotionStep) => ({
    ...{ pixels: 0, pitch: 0, tempo: 0, ticks: 0, ...step },
    ...{ kind: STEP_KINDS.indexOf(step.kind), id: idOf(step) },
  });
  const bytes = PartnerRecord.encode({
    moodLimits: Uint8Array.from(moodLimits),
    happinessLimits: Uint8Array.from(happinessLimits),
    usual: Uint8Array.from(usual.flat()),
  });
  return [
    { table: TABLES.partner, id: 0, bytes },
    ...emotions.map((steps, id) => (
      { table: TABLES.emotions, id, bytes: EmotionRecord.encode({ steps: steps.map(cookStep) }) }
    )),
  ];
}
