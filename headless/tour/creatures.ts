/** The most creatures that the field can show, for tours that count triangles. */

import { GameData, MOST_WILD } from "../../guest/mod.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import type { Species } from "../../schema/gen/species.ts";
import { ENTITIES } from "../../schema/ops.ts";
import type { CookedGame } from "../tape/mod.ts";
import { op, tour } from "./mod.ts";

/** In cells from the player: the follower, and then the wild. */
const PLACES = [[0, 1], [-1, -1], [1, -1], [-2, -2], [2, -2]];

/** The species whose picture has the most ink. */
export function largestSpecies({ pictures, species }: Gen): Species {
  const ink = ({ front }: Species) => pictures[front].shades.replaceAll("0", "").length;
  return species.reduce((best, one) => ink(one) > ink(best) ? one : best);
}

/** A follower everywhere, and all the wildlife that there can be on maps that have any. */
export function crowdedTour(gen: Gen, cooked: CookedGame): typeof tour {
  const picture = new GameData(cooked).likeness(largestSpecies(gen).id, "front");
  return async (game, map, stops, ask, start) => {
    const hasWildlife = gen.encounters.maps.some((wildlife) => wildlife.map === map.name);
    const places = PLACES.slice(0, hasWildlife ? 1 + MOST_WILD : 1);
    const ticks = await tour(game, map, stops, ask, start);
    const arrival = ticks.slice(0, ticks.length - stops.length);
    return [
      ...arrival,
      ...stops.map(({ x, y }, stop) => {
        const creatures = places.flatMap(([east, south], index) => {
          const entity = ENTITIES - 1 - index;
          return [
            ...op("creature", entity, picture, index % 4, 0, 256),
            ...op("moveEntity", entity, (x + east) * CELL_PIXELS, (y + south) * CELL_PIXELS, 0),
          ];
        });
        return { ask, ops: [...Array.from(ticks[arrival.length + stop].ops), ...creatures] };
      }),
    ];
  };
}
