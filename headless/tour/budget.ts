import type { Frame } from "../sim/renderer.ts";
import type { Sight } from "./every-cell.ts";

/** The most triangles that a frame of the `psp` rung may submit. */
export const PSP_TRIANGLES = 16_000;

/** The most that a frame of the `vita` rung may give the Vita's GPU. docs/vita.md has the source. */
export const VITA_TRIANGLES = 130_000;

const FOG_TRIANGLES = 96;

/** No fewer than the Vita's backend submits: each triangle twice, once cut to its shape, and fog. */
export const vitaTriangles = ({ cutTriangles }: Frame) => 2 * cutTriangles + FOG_TRIANGLES;

/** By the Vita's budget on its rung, and by the PSP's on any other. */
export const isOverBudget = (frame: Frame) =>
  frame.cutTriangles > 0 ? vitaTriangles(frame) > VITA_TRIANGLES : frame.triangles > PSP_TRIANGLES;

/** The sight of the `vita` rung that is hardest on the Vita's GPU. */
export function vitaBudgetOf(sights: readonly Sight[]) {
  const { map, x, y, pitch, frame } = sights.reduce((worst, sight) =>
    sight.frame.cutTriangles > worst.frame.cutTriangles ? sight : worst
  );
  return { triangles: vitaTriangles(frame), budget: VITA_TRIANGLES, map, x, y, pitch };
}

/** The worst of some sights by triangles, by draw calls and by memory. */
export function budgetOf(sights: readonly Sight[]) {
  const most = (measure: "triangles" | "draws" | "residentBytes") =>
    sights.reduce((worst, sight) => sight.frame[measure] > worst.frame[measure] ? sight : worst);
  const described = ({ map, x, y, pitch, frame: { triangles, draws } }: Sight) => (
    { triangles, draws, map, x, y, pitch }
  );
  return {
    views: sights.length,
    residentBytes: most("residentBytes").frame.residentBytes,
    worst: described(most("triangles")),
    mostDraws: described(most("draws")),
  };
}
