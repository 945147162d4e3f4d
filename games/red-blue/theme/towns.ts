/** Each town's roofs, in the colour that it is named for, and the flowers in and around it. */

import type { Look, Ramp } from "../../../schema/look/mod.ts";

const bloom = (
  heart: string,
  petal: string,
  shadow: string,
): Ramp => [heart, petal, shadow, "#348c44"];

export const FLOWERS = {
  red: bloom("#ffe868", "#fc6868", "#d84058"),
  white: bloom("#f8c030", "#ffffff", "#d8dcf0"),
  yellow: bloom("#e07828", "#ffe858", "#f0b838"),
  pink: bloom("#fff8d0", "#ffa0d0", "#e870b0"),
  violet: bloom("#ffe868", "#b890f8", "#8868d8"),
};

const CONCRETE: Ramp = ["#f0ece8", "#d8d4d4", "#c0bcc4", "#a8a4b0"];

/** A roof's colours, and those of a flat roof's deck: halfway from them to concrete. */
export function roofing(roof: Ramp) {
  const mix = (grey: string) =>
    grey.replace(/\w\w/g, (level, at) => {
      const own = parseInt(roof[1].slice(at, at + 2), 16);
      return Math.round((parseInt(level, 16) + own) / 2).toString(16);
    });
  return { roof, deck: CONCRETE.map(mix) as Ramp };
}

function town(roof: Ramp, flower: keyof typeof FLOWERS, ...maps: string[]) {
  return { maps, materials: { ...roofing(roof), flower: FLOWERS[flower] } };
}

function meadow(flower: keyof typeof FLOWERS, ...routes: number[]) {
  return { maps: routes.map((route) => `ROUTE_${route}`), materials: { flower: FLOWERS[flower] } };
}

export const townPlaces: Look["places"] = [
  town(["#b4e4a4", "#58b874", "#389060", "#245c48"], "yellow", "VIRIDIAN_CITY", "ROUTE_2"),
  town(["#d4d4dc", "#9898ac", "#70708c", "#484860"], "violet", "PEWTER_CITY"),
  town(
    ["#b4ecfc", "#50b8e4", "#3488c4", "#245488"],
    "white",
    "CERULEAN_CITY",
    "ROUTE_24",
    "ROUTE_25",
  ),
  // The Tower stands half in the town and half on the route.
  town(["#dcc4f4", "#a884d8", "#805cb4", "#503878"], "violet", "LAVENDER_TOWN", "ROUTE_10"),
  town(["#ffc890", "#f88838", "#d45c28", "#8c3820"], "red", "VERMILION_CITY"),
  town(["#d4f4d8", "#88d0ac", "#58a890", "#347068"], "pink", "CELADON_CITY"),
  town(["#ffc4e4", "#ec70b4", "#c04890", "#7c2c68"], "pink", "FUCHSIA_CITY"),
  town(["#f89888", "#d04840", "#a02c38", "#641c30"], "red", "CINNABAR_ISLAND"),
  town(["#fff0a4", "#f8c840", "#d89828", "#8c5c24"], "yellow", "SAFFRON_CITY"),
  meadow("white", 1, 6, 15, 21),
  meadow("yellow", 4, 5, 17),
  meadow("violet", 8, 9),
  meadow("pink", 3, 7, 16),
];
