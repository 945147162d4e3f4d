import { PITCHES } from "../../schema/view.ts";
import type { Command } from "../cli/command.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import { openTour, type TourFlags, tourFlags } from "../cli/tour-flags.ts";
import { listViews, sweep } from "../../headless/tour/sweep.ts";

export default {
  declare: (parser) => tourFlags(parser, PITCHES),

  async run(flags) {
    const { gen, maps, game, render } = await openTour(flags);
    const { rung, pitch: pitches } = flags;
    const views = await fromEveryCell(gen, game, render, { maps, pitches, rung, ask: "probe" });
    const { holes, lost, hidden, doorways } = sweep(views);

    const findings = Object.entries({
      "show sky through the ground": holes,
      "show neither the player nor their silhouette": lost,
      "at the default pitch hide over half of the player": hidden,
    }).flatMap(([fault, found]) => [
      `${found.length} of ${views.length} views ${fault}`,
      ...listViews(found).map((line) => `  ${line}`),
    ]);
    return {
      text: [...findings, `${doorways.length} more are doorways, which the player walks into`].join(
        "\n",
      ),
      json: { views: views.length, holes, lost, hidden, doorways },
      failed: holes.length + lost.length > 0,
    };
  },
} satisfies Command<TourFlags>;
