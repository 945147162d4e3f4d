import { join } from "node:path";
import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { DEFAULT_PITCH, RUNGS, SCREEN_HEIGHT, SCREEN_WIDTH } from "../../schema/view.ts";
import type { Command } from "../cli/command.ts";
import { guardFile, holds, writeOutputFile } from "../files/output-file.ts";
import { shownPath } from "../root.ts";
import { CONTACT_SHEET, contactSheet } from "../../headless/shots/sheet.ts";
import { viewpoints } from "../../headless/shots/viewpoints.ts";
import { imageOf, png } from "../../headless/sim/image.ts";
import { battleTour, EVERY_SHOT, hostsBattles } from "../../headless/tour/arenas.ts";
import { openTour, planOf, type TourFlags, tourFlags } from "../cli/tour-flags.ts";
import { timeFlag, weatherFlag } from "../cli/light-flags.ts";
import { chosenRenderer, rendererFlag, type RendererName, setFlag } from "../cli/renderer-flags.ts";
import { sizeFlag } from "../cli/view-flags.ts";
import type { Start } from "../../headless/tape/mod.ts";
import { anglesOf, tour } from "../../headless/tour/mod.ts";

interface ShotsFlags extends TourFlags, Pick<Start, "size" | "time" | "weather" | "set"> {
  readonly cover?: boolean;
  readonly battles?: boolean;
  readonly renderer: RendererName;
}

/** The most pixels of views that a sheet has across and down, unless one view has more. */
const SHEET = { width: 4 * SCREEN_WIDTH, height: 4 * SCREEN_HEIGHT };

/** Of each tileset, a map where battles are fought if it has one. */
function oneOfEachTileset(gen: Gen): GameMap[] {
  return Array.from(
    Map.groupBy(gen.maps, ({ tileset }) => tileset).values(),
    (maps) => maps.find((map) => hostsBattles(gen, map)) ?? maps[0],
  );
}

export default {
  declare: (parser) =>
    tourFlags(parser, [DEFAULT_PITCH]).option("--cover", "enough views to see all of each map")
      .option("--battles", "battles, by default on one map of each tileset")
      .addOption(sizeFlag()).addOption(timeFlag()).addOption(weatherFlag())
      .addOption(rendererFlag()).addOption(setFlag("a setting of the page's, such as bloom=off")),

  async run(flags) {
    const render = await chosenRenderer(flags.renderer, flags.set);
    const { graph, gen, maps, game } = await openTour(flags);
    const show = flags.battles ? battleTour(gen, game) : tour;
    const angles = flags.battles ? EVERY_SHOT.slice(0, 1) : anglesOf(planOf(flags));
    const visited = flags.battles && !flags.maps ? oneOfEachTileset(gen) : maps;
    const stops = visited.flatMap((map) =>
      viewpoints(gen, map, flags.cover ?? false)
        .flatMap((cell) => angles.map((angle) => ({ ...cell, ...angle, map })))
    );
    const { scale } = RUNGS.find(({ name }) => name === flags.rung)!;
    const size = flags.size ?? [scale * SCREEN_WIDTH, scale * SCREEN_HEIGHT];
    const start = { rung: flags.rung, time: flags.time, weather: flags.weather, size };
    const fitting = (room: number, each: number) => Math.max(1, Math.floor(room / each));
    // With one angle, each view has a flat map of its own to make room for.
    const across = fitting(
      Math.min(SHEET.width, size[0] * Math.max(angles.length, 2 / scale)),
      size[0],
    );
    const down = fitting(SHEET.height, size[1]);

    const folder = join(graph.out, "shots");
    const pathOf = (number: number) => join(folder, `sheet-${String(number).padStart(3, "0")}.png`);
    const length = Math.ceil(stops.length / (across * down));
    const sheets = Array.from({ length }, (_, index) => pathOf(index + 1));
    for (const path of sheets) guardFile(path, CONTACT_SHEET);
    for (const [sheet, path] of sheets.entries()) {
      const page = stops.slice(sheet * across * down, (sheet + 1) * across * down);
      const tours = await Promise.all(
        page.map((stop) => show(game, stop.map, [stop], ["pixels"], start)),
      );
      const { frames } = await render(game.pak, tours.flat());
      const shots = page.map((stop, index) => ({ ...stop, view: imageOf(frames[index]) }));
      await writeOutputFile(path, CONTACT_SHEET, png(contactSheet(gen, shots, across)));
    }
    // Sheets left from a longer run would pass for part of this one.
    for (let stale = length + 1; holds(pathOf(stale), CONTACT_SHEET); stale++) {
      await Deno.remove(pathOf(stale));
    }

    return {
      text: `${stops.length} views on ${sheets.length} sheets in ${shownPath(folder)}`,
      json: { views: stops.length, sheets },
    };
  },
} satisfies Command<ShotsFlags>;
