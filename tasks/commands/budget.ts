import { PITCHES } from "../../schema/view.ts";
import { columns, type Command } from "../cli/command.ts";
import { budgetOf, vitaBudgetOf } from "../../headless/tour/budget.ts";
import { type CellView, fromEveryCell } from "../../headless/tour/every-cell.ts";
import { openTour, type TourFlags, tourFlags } from "../cli/tour-flags.ts";

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
const place = ({ map, x, y, pitch }: Pick<CellView, "map" | "x" | "y" | "pitch">) =>
  `${map}:${x},${y}, pitch ${pitch}`;

export default {
  declare: (parser) => tourFlags(parser, PITCHES),

  async run(flags) {
    const { gen, maps, game, render } = await openTour(flags);
    const { rung, pitch: pitches } = flags;
    const views = await fromEveryCell(gen, game, render, { maps, pitches, rung, ask: "count" });
    const budget = { rung, maps: maps.length, pakBytes: game.pak.length, ...budgetOf(views) };
    const gpu = rung === "vita" ? vitaBudgetOf(views) : undefined;

    const row = (name: string, view: typeof budget.worst) => [
      name,
      `${view.triangles} triangles in ${view.draws} draws, at ${place(view)}`,
    ];
    const text = columns([
      ["Rung", `${rung}, over ${budget.views} views of ${maps.length} maps`],
      row("Most triangles", budget.worst),
      row("Most draws", budget.mostDraws),
      ...gpu
        ? [["On the GPU", `${gpu.triangles} of ${gpu.budget} triangles, at ${place(gpu)}`]]
        : [],
      ["Resident", `at most ${megabytes(budget.residentBytes)} of ${megabytes(budget.pakBytes)}`],
    ]);
    return { text, json: { ...budget, gpu }, failed: gpu && gpu.triangles > gpu.budget };
  },
} satisfies Command<TourFlags>;
