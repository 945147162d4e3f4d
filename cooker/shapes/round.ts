/** Trees, boulders, posts and pots: solids of revolution that wear their own picture. */

import { type Detail, detailBits } from "../../schema/detail.ts";
import type { PartOf } from "../../schema/look/thing.ts";
import { DEFAULT_PITCH } from "../../schema/view.ts";
import { bleed, cutOut, isSolid, peel, solidArea } from "../art/mask.ts";
import { cut, type Picture } from "../art/picture.ts";
import { blankCorners, Face, setCorner } from "../mesh/face.ts";
import { light, sunOn } from "../mesh/light.ts";
import { inset } from "../mesh/mesh.ts";
import { remember } from "../remember.ts";
import { facets } from "./facets.ts";
import type { Lathe, LatheFace } from "./lathe.ts";
import { mound } from "./mound.ts";
import { type Shape, take } from "./source.ts";
import { voxels } from "./voxels.ts";

/** The picture shows the solid as the default pitch does, and wraps this far round from that side. */
const VIEW_RADIANS = DEFAULT_PITCH * Math.PI / 180;
const [VIEW_SIN, VIEW_COS] = [Math.sin(VIEW_RADIANS), Math.cos(VIEW_RADIANS)];
const WRAP_RADIANS = 0.66 * Math.PI;

/** How far facets may stray from the profile, as a share of the radius. */
const ROUGH = 0.35;
const COARSE = 0.16;
const FINE = 0.1;

/** A dome is at most this wide at the top, as a share of its radius. */
const DOME_TOP = 0.4;

/** From this high off the ground, an eye on lower ground can see under it. */
const RAISED_PIXELS = 3;

const VOXELS = { least: 2, mostAcross: 10 };
const LARGE_VOXELS = { least: 3.3, mostAcross: 7 };

export const round: Shape<PartOf<"round">> = (mesh, source, part) => {
  const { art: drawn, west, south, bottom } = take(source, part);
  const figure = trim(cutOut(drawn, part));
  const skin = bleed(part.peel ? peel(figure) : figure);
  if (!isSolid(skin, 0, 0)) throw new RangeError("only its outline is left; try a lower `outline`");
  const patch = mesh.atlas.place(skin);

  const radius = (part.width ?? figure.width) / 2;
  const height = part.height ?? figure.height;
  const profile = (part.profile ?? outline(figure)).map((share) => share * radius);
  const lathe = { radius, height, profile, isRaised: bottom >= RAISED_PIXELS };
  const centreX = west + (part.west === undefined ? drawn.width / 2 : radius);
  const centreZ = south - (part.south === undefined ? Math.max(radius, 4) : radius);

  const cornersOf = (face: LatheFace) => {
    const corners = blankCorners(face.length);
    for (let n = 0; n < face.length; n++) {
      const { 0: { 0: x, 1: y, 2: z }, 1: normal } = face[n];
      const { right, up } = wrap(x / radius, 2 * y / height - 1, z / radius);
      const u = patch.left + inset((1 + right) / 2 * skin.width, skin.width);
      const v = patch.top + inset((1 - up) / 2 * skin.height, skin.height);
      const lit = light(sunOn(normal), 0.6 * Math.max(0, 1 - y / height / 0.7));
      setCorner(corners, n, centreX + x, bottom + y, centreZ + z, u, v, lit);
    }
    return corners;
  };

  const [{ page }, axis] = [patch, [centreX, centreZ] as const];
  const forms = remember(
    knownForms,
    JSON.stringify([lathe, part.sides, part.coarse]),
    () => formsOf(lathe, part),
  );
  for (const [faces, open, inWoods = open] of forms) {
    const [details, detailsInWoods] = [detailBits(...open), detailBits(...inWoods)];
    mesh.faces.push(
      ...faces.map((face) =>
        new Face({ corners: cornersOf(face), page, details, detailsInWoods, axis })
      ),
    );
  }

  const reach = radius * 0.9;
  const [east, north] = [centreX + reach, centreZ - reach];
  return [{
    west: centreX - reach,
    east,
    north,
    south: centreZ + reach,
    bottom,
    top: bottom + height,
  }];
};

/** Faces, the levels that draw them, and those that do so deep in woods, where only crowns show. */
type Form = readonly [faces: readonly LatheFace[], open: Detail[], inWoods?: Detail[]];

/** A look has few lathes, and many things that use each. */
const knownForms = new Map<string, Form[]>();

function formsOf(lathe: Lathe, { sides, coarse }: PartOf<"round">): Form[] {
  const finer: Form[] = [
    [facets(lathe, sides + 2, FINE), ["fine"]],
    [voxels(lathe, LARGE_VOXELS), ["largeVoxels"]],
    [voxels(lathe, VOXELS), ["voxels"]],
  ];
  const profile = coarse?.map((share) => share * lathe.radius) ?? lathe.profile;
  if (profile.length < 2) return finer;

  const simple = { ...lathe, profile };
  const plain = facets(simple, sides, COARSE);
  const isDome = profile.length > 2 && profile.at(-1)! <= DOME_TOP * lathe.radius;
  if (!isDome) {
    return [[facets(simple, 4, ROUGH), ["far"]], [plain, ["middle", "coarse"]], ...finer];
  }
  const crown = Math.ceil(sides / 2);
  const shoulder = profile[Math.round(2 / 3 * (profile.length - 1))] / lathe.radius;
  return [
    [mound(lathe, [sides - 1, 1.25, 0.35], [1, 0, 1]), [], ["far"]],
    [mound(lathe, [sides, 1.15, 0.3], [crown, 0.7 * shoulder, 0.95]), [], ["middle"]],
    [mound(lathe, [sides - 1, 1.2, 0], [crown, shoulder, 0.85]), ["far"], []],
    [plain, ["middle", "coarse"], ["coarse"]],
    ...finer,
  ];
}

/** Where a direction from the middle falls on the picture: as far out as it is turned from the viewer. */
function wrap(x: number, y: number, z: number) {
  const up = y * VIEW_SIN - z * VIEW_COS;
  const aside = Math.max(1e-9, Math.sqrt(x * x + up * up));
  const out = Math.min(1, Math.atan2(aside, y * VIEW_COS + z * VIEW_SIN) / WRAP_RADIANS) / aside;
  return { right: x * out, up: up * out };
}

/** The least rectangle that holds every solid pixel. */
function trim(figure: Picture): Picture {
  const area = solidArea(figure);
  if (!area) throw new RangeError("its outline leaves nothing to carve");
  return cut(figure, area);
}

/** How much of the figure's width each row spans, from the bottom up. */
function outline(figure: Picture): number[] {
  const columns = [...Array(figure.width).keys()];
  const spans = Array.from({ length: figure.height }, (_, row) => {
    const solid = (x: number) => isSolid(figure, x, figure.height - 1 - row);
    return (columns.findLastIndex(solid) - columns.findIndex(solid) + 1) / figure.width;
  });
  return [spans[0], ...spans];
}
