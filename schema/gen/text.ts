import { z } from "zod";
import { type Language, LANGUAGES } from "../languages.ts";
import { parseText } from "../text.ts";

function faultIn(text: string, language: Language): string | undefined {
  try {
    parseText(text, language);
  } catch (error) {
    return (error as Error).message;
  }
}

/** Characters and commands, in the notation of `schema/text.ts`. The cooker holds it to one font. */
export const text = z.string().superRefine((value, context) => {
  if (LANGUAGES.every((language) => faultIn(value, language))) {
    context.addIssue(faultIn(value, "en")!);
  }
});

/** Every text, by its label. Many labels share one text. */
export const texts = z.record(z.string(), text);

const label = z.string();

/** The counters and machines that the engine runs by itself (`DisplayTextID`). */
export const service = z.enum([
  "nurse",
  "playersPc",
  "billsPc",
  "centerPc",
  "prizeVendor",
  "cableClub",
  "vendingMachine",
]);

/** What one text id of a map does. */
export const mapText = z.discriminatedUnion("kind", [
  /** Prints `texts[label]`. */
  z.object({ kind: z.literal("plain"), label }),
  /** Runs code, which the story replaces. `firstText` is what it says in a new game, if known. */
  z.object({ kind: z.literal("script"), label, firstText: label.nullable() }),
  /** A trainer header (`TalkToTrainer`). The last three are labels of texts. */
  z.object({
    kind: z.literal("trainer"),
    label,
    sightCells: z.int().min(0).max(15),
    /** The bit of `wEventFlags` that is set once the trainer is beaten. */
    flag: z.int().min(0),
    before: label,
    defeated: label,
    after: label,
  }),
  /** Gives the `item` of the person spoken to (`PickUpItemText`). */
  z.object({ kind: z.literal("item"), label }),
  z.object({ kind: z.literal("mart"), label, items: z.array(z.string()) }),
  z.object({ kind: service, label }),
]);
export type MapText = z.infer<typeof mapText>;
