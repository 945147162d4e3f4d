import { DEFAULT_PITCH } from "../../schema/view.ts";
import type { CellView } from "./every-cell.ts";

/** Sorts out the views in which something is wrong with the picture. */
export function sweep(views: readonly CellView[]) {
  const underHalf = (pixels: number, { frame }: CellView) =>
    pixels * 2 < Math.max(1, frame.playerPixels);
  const halfHidden = views.filter((one) =>
    one.pitch === DEFAULT_PITCH && underHalf(one.frame.playerVisible, one)
  );
  return {
    /** Sky shows through the ground. */
    holes: views.filter(({ frame }) => frame.holePixels > 0),
    /** Not even with the silhouette can half of the player be made out. */
    lost: views.filter((one) =>
      underHalf(one.frame.playerVisible + one.frame.playerSilhouette, one)
    ),
    /** At the default pitch, over half of the player is behind something, or inside a doorway. */
    hidden: halfHidden.filter(({ onWarp }) => !onWarp),
    doorways: halfHidden.filter(({ onWarp }) => onWarp),
  };
}

/** One line for each map, with its cells. */
export function listViews(views: readonly CellView[]): string[] {
  return [...Map.groupBy(views, ({ map, pitch }) => `${map} at ${pitch}`)]
    .map(([view, cells]) => `${view}: ${cells.map(({ x, y }) => `${x},${y}`).join(" ")}`);
}
