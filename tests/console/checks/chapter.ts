/** A late chapter of the story, from the save that the chapters before it leave. */

import { fromRoot } from "../../../tasks/root.ts";
import { readTape } from "../../../headless/tape/mod.ts";
import { FIGURES_FILE } from "../autopilot.ts";
import { type Journey, journeyOf, type Rig } from "../rig.ts";
import type { Album, Check } from "./check.ts";
import { compareJourney } from "./journey.ts";

const CHAPTER = "seafoam";
const DRAWN_EVERY = 256;

async function playUpTo({ game, rung }: Rig, chapter: string): Promise<Journey> {
  const pathOf = (name: string) => fromRoot("fixtures", "tapes", "story", `${name}.tape`);
  const whole = await Deno.readTextFile(pathOf("whole"));
  let saved: Uint8Array | undefined;
  for (const [, name] of whole.matchAll(/^include (.*)\.tape$/gm)) {
    const start = { saved, title: !saved, rung };
    const journey = await journeyOf(game, name, await readTape(pathOf(name)), start);
    if (name === chapter) return journey;
    saved = journey.save;
  }
  throw new Error(`whole.tape does not include ${chapter}.tape`);
}

export function chapterCheck(rig: Rig, album: Album): Check {
  return {
    name: "chapter",
    isLong: true,
    skip: rig.graph.cartridge.id === "demo" ? "it needs Red or Blue" : undefined,
    async run() {
      const journey = await playUpTo(rig, CHAPTER);
      const marks = journey.marks.map(({ tick }) => tick);
      const plan = {
        ...journey,
        marks,
        draws: (tick: number) => tick % DRAWN_EVERY === 0,
        blind: true,
      };
      const flight = await rig.fly(plan, journey.files);
      await album.keep("chapter.figures.bin", flight.written[FIGURES_FILE]);
      const compared = await compareJourney(rig, album, journey, flight);
      return `${CHAPTER}: ${compared}; peak ${flight.figures.at(-1)!.peakBytes} bytes`;
    },
  };
}
