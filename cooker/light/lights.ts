/** Makes lights, sunlit windows and chimneys of the faces that show a special colour. */

import { detailBits } from "../../schema/detail.ts";
import { BLOCK_PIXELS } from "../../schema/gen/picture.ts";
import type { EmitterKind, SurfaceKind } from "../../schema/light.ts";
import type { Layer } from "../../schema/pak.ts";
import type { Palettes } from "../colour/palettes.ts";
import type { CookedInstance } from "../pak/region-section.ts";
import { remember } from "../remember.ts";
import type { Emitter, Site } from "./emitter.ts";
import { type Spot, Spots } from "./spots.ts";
import type { Surface } from "./surfaces.ts";

const KINDS: Record<SurfaceKind, EmitterKind> = {
  night: "lamp",
  always: "glow",
  daylight: "window",
  flue: "chimney",
  foliage: "leaves",
};

const SEARCHED = detailBits("coarse");
/** A light would stay behind when its vessel left, and what a ceiling gives is the room's own. */
const UNSEARCHED = new Set<Layer>(["vessel", "ceiling"]);
/** Spots of one kind that are nearer to each other than this, and do not face apart, are one. */
const JOINING_PIXELS = 20;
/** A light reaches as far as its surface says when so many square pixels glow. */
const USUAL_AREA = 48;
const LEAST_AREA = 3;
/** How far a light stands from the wall that it is on. */
const CLEARANCE_PIXELS = 5;

/** Sums over some spots, each weighted by its area. */
interface Cluster {
  readonly surface: Surface;
  area: number;
  readonly at: number[];
  readonly normal: number[];
}

export class Lights {
  readonly #byTexels = new Map<string, Spots>();
  readonly #byPalette = new Map<number, Spots>();
  readonly #clusters = new Map<CookedInstance, Cluster[]>();

  constructor(private readonly palettes: Palettes) {}

  on(site: Site): Emitter[] {
    const { instance } = site;
    return remember(this.#clusters, instance, () => this.#clustersOn(instance))
      .flatMap((cluster) => emitterOf(cluster, site));
  }

  #clustersOn({ placed, palette }: CookedInstance): Cluster[] {
    const spots = this.#spotsOf(palette);
    const clusters: Cluster[] = [];
    placed.forEach(({ piece, onceReplaced }) => {
      if (!(piece.details & SEARCHED) || onceReplaced !== 0 || UNSEARCHED.has(piece.layer)) {
        return;
      }
      spots.on(piece).forEach((spot) =>
        join(clusters, spot, this.palettes.surfaces[palette].get(spot.texel)!)
      );
    });
    return clusters.filter(({ area }) => area >= LEAST_AREA);
  }

  #spotsOf(palette: number): Spots {
    return remember(this.#byPalette, palette, () => {
      const texels = [...this.palettes.surfaces[palette]]
        .filter(([, { kind, reach }]) => kind !== "foliage" && reach > 0)
        .map(([texel]) => texel);
      return remember(this.#byTexels, `${texels}`, () => new Spots(texels));
    });
  }
}

function join(clusters: Cluster[], { at, normal, area }: Spot, surface: Surface): void {
  const isNear = (other: Cluster) =>
    other.surface.kind === surface.kind && other.surface.light === surface.light &&
    Math.hypot(other.at[0] / other.area - at[0], other.at[2] / other.area - at[2]) < JOINING_PIXELS;
  let cluster = clusters.find(isNear);
  if (!cluster) clusters.push(cluster = { surface, area: 0, at: [0, 0, 0], normal: [0, 0, 0] });
  cluster.area += area;
  for (let axis = 0; axis < 3; axis++) {
    cluster.at[axis] += at[axis] * area;
    cluster.normal[axis] += normal[axis] * area;
  }
}

function emitterOf({ surface, area, at, normal }: Cluster, site: Site): Emitter[] {
  const kind = KINDS[surface.kind];
  // What glows on all sides faces no way.
  const [east, up, south] = normal.map((sum) => Math.round(sum / area));
  const clearance = kind === "lamp" || kind === "glow" ? CLEARANCE_PIXELS : 0;
  const x = Math.round(site.blockX * BLOCK_PIXELS + at[0] / area + east * clearance);
  const z = Math.round(site.blockY * BLOCK_PIXELS + at[2] / area + south * clearance);
  const y = Math.round(at[1] / area + up * clearance);
  const floor = site.floorAt(x + east, z + south);
  const isBuried = floor > y + 1;
  if (isBuried || kind === "window" && (east === 0) === (south === 0)) return [];

  const size = kind === "window"
    ? Math.min(24, Math.max(8, Math.sqrt(area)))
    : surface.reach * Math.min(1.25, Math.max(0.7, (area / USUAL_AREA) ** 0.25));
  const height = Math.max(0, y - floor);
  return [{ kind, x, z, floor, height, east, south, size, colour: surface.light }];
}
