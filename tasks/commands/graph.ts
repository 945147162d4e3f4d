import { type CartridgeFlags, declareGraph, moddableFlags } from "../cli/cartridge-flags.ts";
import { columns, type Command } from "../cli/command.ts";
import { shownPath } from "../root.ts";
import { whyStale } from "../runner/cache.ts";
import { inOrder, needsOf, type Stage } from "../runner/stage.ts";

export default {
  declare: moddableFlags,
  async run(flags) {
    const graph = await declareGraph(flags);
    const reasons = new Map<Stage, string | undefined>();
    for (const stage of inOrder(Object.values(graph.stages))) {
      const staleNeed = needsOf(stage).find((need) => reasons.get(need));
      reasons.set(stage, await whyStale(stage) ?? (staleNeed && `waits for ${staleNeed.name}`));
    }
    const stages = [...reasons].map(([stage, reason]) => ({
      name: stage.name,
      needs: needsOf(stage).map((need) => need.name),
      inputs: Object.values(stage.inputs).map(({ path }) => path),
      outputs: Object.values(stage.outputs).map(({ path }) => path),
      tools: stage.tools.map((tool) => tool.name),
      permissions: stage.permissions,
      stale: reason !== undefined,
      reason: reason ?? "up to date",
    }));
    const rows = stages.map(({ name, needs, tools, outputs: [output, ...others], reason }) => [
      name,
      needs.join(", "),
      tools.join(", "),
      shownPath(output) + (others.length > 0 ? ` +${others.length}` : ""),
      reason,
    ]);
    return {
      text: columns([["STAGE", "NEEDS", "TOOLS", "MAKES", "STATE"], ...rows]),
      json: { cartridge: graph.cartridge.id, out: graph.out, stages },
    };
  },
} satisfies Command<CartridgeFlags>;
