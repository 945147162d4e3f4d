import { DEFAULT_PITCH } from "../../schema/view.ts";
import type { Sight } from "./every-cell.ts";

/** Sorts out the sights in which something is wrong with the picture. */
export function sweep(sights: readonly Sight[]) {
  const underHalf = (pixels: number, { frame }: Sight) =>
    pixels * 2 < Math.max(1, frame.playerPixels);
  const halfHidden = sights.filter((one) =>
    one.pitch === DEFAULT_PITCH && underHalf(one.frame.playerVisible, one)
  );
  return {
    /** Sky shows through the ground. */
    holes: sights.filter(({ frame }) => frame.holePixels > 0),
    /** Not even with the silhouette can half of the player be made out. */
    lost: sights.filter((one) =>
      underHalf(one.frame.playerVisible + one.frame.playerSilhouette, one)
    ),
    /** At the default pitch, over half of the player is behind something, or inside a doorway. */
    hidden: halfHidden.filter(({ onWarp }) => !onWarp),
    doorways: halfHidden.filter(({ onWarp }) => onWarp),
  };
}

/** One line for each map, with its cells. */
export function listSights(sights: readonly Sight[]): string[] {
  return [...Map.groupBy(sights, ({ map, pitch }) => `${map} at ${pitch}`)]
    .map(([view, cells]) => `${view}: ${cells.map(({ x, y }) => `${x},${y}`).join(" ")}`);
}
