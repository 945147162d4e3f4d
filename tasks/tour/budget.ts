import type { Sight } from "./every-cell.ts";

/** The most triangles that a frame of the `psp` rung may submit. */
export const PSP_TRIANGLES = 16_000;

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
