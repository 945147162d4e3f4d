import type { Graph } from "../../tasks/graph.ts";

/** The default export of a benchmark: figures for one cartridge, each name carrying its unit. */
export type Benchmark = (
  graph: Graph,
  flags: { log?: string },
) => Promise<Record<string, number | string>>;
