import { PITCHES } from "../../schema/view.ts";
import { columns, type Command } from "../command.ts";
import { budgetOf } from "../tour/budget.ts";
import { fromEveryCell } from "../tour/every-cell.ts";
import { openTour, type TourFlags, tourFlags } from "../tour/flags.ts";

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

export default {
  declare: (parser) => tourFlags(parser, PITCHES),

  async run(flags) {
    const { gen, maps, game, render } = await openTour(flags);
    const { rung, pitch: pitches } = flags;
    const sights = await fromEveryCell(gen, game, render, { maps, pitches, rung, ask: "count" });
    const budget = { rung, maps: maps.length, pakBytes: game.pak.length, ...budgetOf(sights) };

    const row = (name: string, { triangles, draws, map, x, y, pitch }: typeof budget.worst) => [
      name,
      `${triangles} triangles in ${draws} draws, at ${map}:${x},${y}, pitch ${pitch}`,
    ];
    const text = columns([
      ["Rung", `${rung}, over ${budget.views} views of ${maps.length} maps`],
      row("Most triangles", budget.worst),
      row("Most draws", budget.mostDraws),
      ["Resident", `at most ${megabytes(budget.residentBytes)} of ${megabytes(budget.pakBytes)}`],
    ]);
    return { text, json: budget };
  },
} satisfies Command<TourFlags>;
