import { columns, type Command } from "../cli/command.ts";
import { budgetOf, PSP_TRIANGLES, vitaBudgetOf } from "../../headless/tour/budget.ts";
import { crowdedTour } from "../../headless/tour/creatures.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import { nameOf, type Stop } from "../../headless/tour/mod.ts";
import { timeFlag, weatherFlag } from "../cli/light-flags.ts";
import { everyCellFlags, openTour, planOf, type TourFlags } from "../cli/tour-flags.ts";

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
const place = (view: Stop & { map: string }) => `${view.map}:${view.x},${view.y}, ${nameOf(view)}`;

export default {
  declare: (parser) => everyCellFlags(parser).addOption(timeFlag()).addOption(weatherFlag()),

  async run(flags) {
    const { gen, maps, game, render } = await openTour(flags);
    const { rung } = flags;
    const views = await fromEveryCell(gen, game, render, {
      maps,
      ...planOf(flags),
      ask: "count",
      show: crowdedTour(gen, game),
    });
    const budget = { rung, maps: maps.length, pakBytes: game.pak.length, ...budgetOf(views) };
    const gpu = rung === "vita" ? vitaBudgetOf(views) : undefined;

    const allowed = rung === "psp" ? PSP_TRIANGLES : undefined;
    const failed = gpu
      ? gpu.triangles > gpu.budget
      : budget.worst.triangles > (allowed ?? Infinity);

    const row = (name: string, view: typeof budget.worst) => [
      name,
      `${view.triangles} triangles in ${view.draws} draws, at ${place(view)}`,
    ];
    const text = columns([
      ["Rung", `${rung}, over ${budget.views} views of ${maps.length} maps`],
      row("Most triangles", budget.worst),
      ...allowed ? [["Budget", `${allowed} triangles`]] : [],
      row("Most draws", budget.mostDraws),
      ...gpu
        ? [["On the GPU", `${gpu.triangles} of ${gpu.budget} triangles, at ${place(gpu)}`]]
        : [],
      ["Resident", `at most ${megabytes(budget.residentBytes)} of ${megabytes(budget.pakBytes)}`],
    ]);
    return { text, json: { ...budget, budget: allowed, gpu }, failed };
  },
} satisfies Command<TourFlags>;
