/** Each town's roofs, in the colour that it is named for. */

import type { Look, Ramp } from "../../schema/look/mod.ts";

const town = (roof: Ramp, ...maps: string[]) => ({ maps, materials: { roof } });

export const townPlaces: Look["places"] = [
  town(["#b4e4a4", "#58b874", "#389060", "#245c48"], "VIRIDIAN_CITY", "ROUTE_2"),
  town(["#d4d4dc", "#9898ac", "#70708c", "#484860"], "PEWTER_CITY"),
  town(["#b4ecfc", "#50b8e4", "#3488c4", "#245488"], "CERULEAN_CITY", "ROUTE_24", "ROUTE_25"),
  // The Tower stands half in the town and half on the route.
  town(["#dcc4f4", "#a884d8", "#805cb4", "#503878"], "LAVENDER_TOWN", "ROUTE_10"),
  town(["#ffc890", "#f88838", "#d45c28", "#8c3820"], "VERMILION_CITY"),
  town(["#d4f4d8", "#88d0ac", "#58a890", "#347068"], "CELADON_CITY"),
  town(["#ffc4e4", "#ec70b4", "#c04890", "#7c2c68"], "FUCHSIA_CITY"),
  town(["#f89888", "#d04840", "#a02c38", "#641c30"], "CINNABAR_ISLAND"),
  town(["#fff0a4", "#f8c840", "#d89828", "#8c5c24"], "SAFFRON_CITY"),
];
