/** The pak's palettes: the UI's, the people's, the pictures', and one for each tileset in each place. */

import { InputError } from "../../schema/input-error.ts";
import type { FullLook, Ramp } from "../../schema/look/mod.ts";
import { INKS } from "../../schema/ops.ts";
import type { Section } from "../../schema/pak-file.ts";
import { PALETTE_COLOURS, SKY_GROUP } from "../../schema/pak.ts";
import { joinBytes } from "../../schema/struct.ts";
import { remember } from "../content-key.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { pictureRamps } from "../pictures/mod.ts";

/** In the people's palette, this group is a shadow from its faint edge to its middle. */
export const SHADOW_GROUP = SKY_GROUP;
const SHADOW: Ramp = ["#10183020", "#10183040", "#10183058", "#10183070"];

/** Each ramp is a group, in order. Groups that are left over are clear. */
function palette(ramps: readonly Ramp[], special?: Ramp): Uint8Array {
  const bytes = new Uint8Array(PALETTE_COLOURS * 4);
  const put = (ramp: Ramp, group: number) =>
    ramp.forEach((colour, shade) => {
      const rgba = parseInt(colour.slice(1).padEnd(8, "f"), 16);
      new DataView(bytes.buffer).setUint32((group * 4 + shade) * 4, rgba);
    });
  ramps.forEach(put);
  if (special) put(special, SKY_GROUP);
  return bytes;
}

export class Palettes {
  readonly #palettes: Uint8Array[];
  readonly #ids = new Map<StyledTileset, Map<object | undefined, number>>();
  readonly #places = new Map<string, FullLook["places"][number]>();

  constructor(look: FullLook) {
    const outfits = Object.values(look.people.materials);
    if (outfits.length > SHADOW_GROUP) {
      throw new InputError(`The look gives people over ${SHADOW_GROUP} materials.`);
    }
    const ramps = pictureRamps(look.pictures);
    if (ramps.length > SKY_GROUP) {
      throw new InputError("The look gives pictures too many materials.");
    }
    const inks = INKS.map((ink) => look.inks[ink]);
    this.#palettes = [palette(inks), palette(outfits, SHADOW), palette(ramps)];
    for (const place of look.places) for (const map of place.maps) this.#places.set(map, place);
  }

  /** The id of the palette that colours a styled tileset on a map. */
  of(styled: StyledTileset, map: string): number {
    const place = this.#places.get(map);
    return remember(remember(this.#ids, styled, () => new Map()), place, () => {
      const { materials, sky } = styled.look;
      const ramps = Object.entries(materials).map(([name, ramp]) => place?.materials[name] ?? ramp);
      return this.#palettes.push(palette(ramps, place?.sky ?? sky)) - 1;
    });
  }

  section(): Section {
    return { kind: "palettes", id: 0, bytes: joinBytes(this.#palettes) };
  }
}
