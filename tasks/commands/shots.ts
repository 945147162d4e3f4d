import { join } from "node:path";
import { DEFAULT_PITCH, RUNGS } from "../../schema/view.ts";
import type { Command } from "../command.ts";
import { shownPath } from "../root.ts";
import { unlessMissing } from "../runner/missing.ts";
import { contactSheet } from "../shots/sheet.ts";
import { viewpoints } from "../shots/viewpoints.ts";
import { imageOf, png } from "../sim/image.ts";
import { openTour, type TourFlags, tourFlags } from "../tour/flags.ts";
import { tour } from "../tour/mod.ts";

/** Views across and down a sheet, when frames are the size of the screen. Larger ones take fewer. */
const SHEET = { across: 2, down: 4 };

export default {
  declare: (parser) =>
    tourFlags(parser, [DEFAULT_PITCH]).option("--cover", "enough views to see all of each map"),

  async run(flags) {
    const { graph, gen, maps, game, render } = await openTour(flags);
    const stops = maps.flatMap((map) =>
      viewpoints(gen, map, flags.cover ?? false)
        .flatMap((cell) => flags.pitch.map((pitch) => ({ ...cell, pitch, map })))
    );
    const { scale } = RUNGS.find(({ name }) => name === flags.rung)!;
    const [across, down] = [SHEET.across / scale, SHEET.down / scale];

    const folder = join(graph.out, "shots");
    await Deno.mkdir(folder, { recursive: true });
    const pathOf = (number: number) => join(folder, `sheet-${String(number).padStart(3, "0")}.png`);
    const sheets: string[] = [];
    for (let first = 0; first < stops.length; first += across * down) {
      const page = stops.slice(first, first + across * down);
      const tours = await Promise.all(
        page.map((stop) => tour(game, stop.map, [stop], ["pixels"], { rung: flags.rung })),
      );
      const { frames } = await render(game.pak, tours.flat());
      const shots = page.map((stop, index) => ({ ...stop, view: imageOf(frames[index]) }));
      sheets.push(pathOf(sheets.length + 1));
      await Deno.writeFile(sheets.at(-1)!, png(contactSheet(gen, shots, across)));
    }
    // Sheets left from a longer run would pass for part of this one.
    let stale = sheets.length + 1;
    while (await unlessMissing(Deno.remove(pathOf(stale)).then(() => true))) stale++;

    return {
      text: `${stops.length} views on ${sheets.length} sheets in ${shownPath(folder)}`,
      json: { views: stops.length, sheets },
    };
  },
} satisfies Command<TourFlags & { cover?: boolean }>;
