import type { Command } from "../cli/command.ts";
import { battleTour, EVERY_SHOT, hostsBattles, inspectArenas } from "../../headless/tour/arenas.ts";
import { budgetOf } from "../../headless/tour/budget.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import { everyFlag, openTour, placeFlags, type TourFlags } from "../cli/tour-flags.ts";
import { listViews } from "../../headless/tour/sweep.ts";

export default {
  declare: (parser) => placeFlags(parser).addOption(everyFlag()),

  async run(flags) {
    const { gen, maps, game, render } = await openTour(flags);
    const views = await fromEveryCell(gen, game, render, {
      maps: flags.maps ? maps : maps.filter((map) => hostsBattles(gen, map)),
      ...{ angles: EVERY_SHOT, rung: flags.rung, ask: "probe", show: battleTour(gen, game) },
      stride: flags.every,
    });
    const { hidden, overBudget } = inspectArenas(views);
    const { worst } = budgetOf(views);
    const faults = {
      "hide some of a fighter": hidden,
      [`pass the ${flags.rung === "vita" ? "Vita" : "PSP"}'s triangle budget`]: overBudget,
    };
    const findings = Object.entries(faults).flatMap(([fault, found]) => [
      `${found.length} of ${views.length} views ${fault}`,
      ...listViews(found).map((line) => `  ${line}`),
    ]);
    const most =
      `The most triangles are ${worst.triangles}, from ${worst.map} ${worst.x},${worst.y}`;
    return {
      text: [...findings, most].join("\n"),
      json: { views: views.length, worst, hidden, overBudget },
      failed: hidden.length + (flags.rung === "desktop" ? 0 : overBudget.length) > 0,
    };
  },
} satisfies Command<TourFlags>;
