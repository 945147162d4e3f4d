import { offsetOf } from "../../cooker/terrain-map/region.ts";
import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { BLOCK_PIXELS, CELL_PIXELS } from "../../schema/gen/picture.ts";
import { PITCHES } from "../../schema/view.ts";
import { imageOf } from "../../headless/sim/image.ts";
import type { Renderer, TraceTick } from "../../headless/sim/renderer.ts";
import { walkableCells } from "../../headless/tour/cells.ts";
import { op } from "../../headless/tour/mod.ts";
import { pixelsApart } from "./compare-frames.ts";

/** A difference this small in a channel is rounding. */
const ROUNDING = 8;

/**
 * For each connection and pitch, the share of the picture that changes at the moment when the player
 * passes from one map to the next. Nothing should.
 */
export async function mapSeams(gen: Gen, pak: Uint8Array, render: Renderer) {
  const named = (name: string) => gen.maps.find((map) => map.name === name)!;
  const view = (map: GameMap, x: number, y: number, pitch: number): TraceTick[] => {
    const neighbours = map.connections.flatMap((connection, index) => {
      const [east, south] = offsetOf(map, connection, named(connection.map));
      return op("showMap", index + 1, named(connection.map).id, 2 * east, 2 * south);
    });
    const scene = [...op("reset"), ...op("showMap", 0, map.id, 0, 0), ...neighbours];
    return [{ ops: [...scene, ...op("pitch", pitch, 0), ...op("camera", x, y)], ask: ["pixels"] }];
  };

  const found = [];
  for (const map of gen.maps) {
    for (const connection of map.connections) {
      const next = named(connection.map);
      const [east, south] = offsetOf(map, connection, next).map((blocks) => blocks * BLOCK_PIXELS);
      const gap = (at: number, start: number, blocks: number) =>
        Math.max(0, start - at, at + CELL_PIXELS - start - blocks * BLOCK_PIXELS);
      const edge = walkableCells(gen, map)
        .map(({ x, y }) => [x * CELL_PIXELS, y * CELL_PIXELS])
        .filter(([x, y]) =>
          gap(x, east, next.widthBlocks) + gap(y, south, next.heightBlocks) === CELL_PIXELS
        );
      if (edge.length === 0) continue;

      const [x, y] = edge[edge.length >> 1];
      const { frames } = await render(
        pak,
        PITCHES.flatMap((
          pitch,
        ) => [...view(map, x, y, pitch), ...view(next, x - east, y - south, pitch)]),
      );
      for (const [index, pitch] of PITCHES.entries()) {
        const [before, after] = frames.slice(2 * index).map(imageOf);
        const changed = pixelsApart(before, after, ROUNDING) / (before.width * before.height);
        found.push({ from: map.name, to: next.name, pitch, changed });
      }
    }
  }
  return found;
}
