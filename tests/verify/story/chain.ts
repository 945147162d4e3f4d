/** The chapters in their order, each played from the save that the one before it ends with. */

import { playLines } from "../../../headless/tape/lines.ts";
import { Playthrough, STORY_FOLDER, storyTape, TAPES } from "./kanto.ts";

const whole = await Deno.readTextFile(`${TAPES}/${STORY_FOLDER}/whole.tape`);

export const CHAPTERS = [...whole.matchAll(/^include (?:.*\/)?(.*)\.tape$/gm)].map(([, name]) =>
  name
);

interface Saves {
  /** One at each mark that was made in the field. */
  readonly marked: readonly Uint8Array[];
  readonly closing: Uint8Array;
}

const played = new Map<string, Promise<Saves>>();

export function savesOf(chapter: string): Promise<Saves> {
  if (!played.has(chapter)) played.set(chapter, play(chapter));
  return played.get(chapter)!;
}

export async function closingSave(chapter: string): Promise<Uint8Array> {
  return (await savesOf(chapter)).closing;
}

async function play(chapter: string): Promise<Saves> {
  const index = CHAPTERS.indexOf(chapter);
  if (index < 0) throw new Error(`whole.tape does not include ${chapter}.tape`);
  const saved = index > 0 ? await closingSave(CHAPTERS[index - 1]) : undefined;
  const playthrough = new Playthrough({ saved, title: !saved });
  playLines(await storyTape(chapter), playthrough);
  const closing = playthrough.game.saves.toBytes().slice();
  return { marked: [...playthrough.saves.values()], closing };
}
