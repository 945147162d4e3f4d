/** The pak's palettes: the UI's, the people's, the pictures', and one for each tileset in each place. */

import { InputError } from "../../schema/input-error.ts";
import { holdsFor } from "../../schema/look/light.ts";
import type { FullLook, Ramp } from "../../schema/look/mod.ts";
import type { Section } from "../../schema/pak-file.ts";
import { PALETTE_COLOURS, SKY_GROUP } from "../../schema/pak.ts";
import { joinBytes } from "../../schema/struct.ts";
import { remember } from "../remember.ts";
import { type Surface, surfacesOf } from "../light/surfaces.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { pictureRamps } from "../pictures/mod.ts";

/** In the people's palette, this group is a shadow from its faint edge to its middle. */
export const SHADOW_GROUP = SKY_GROUP;
const SHADOW: Ramp = ["#10183020", "#10183040", "#10183058", "#10183070"];
/** A glyph is white, and as opaque as its texel is dark. */
const GLYPH: Ramp = ["#00000000", "#ffffff66", "#ffffffb0", "#ffffffff"];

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
  /** By the id of each place's palette. */
  readonly surfaces: ReadonlyMap<number, Surface>[] = [];
  readonly #palettes: Uint8Array[];
  readonly #byMap = new Map<StyledTileset, Map<string, number>>();
  readonly #byContent = new Map<string, number>();

  constructor(private readonly look: FullLook) {
    const outfits = Object.values(look.people.materials);
    if (outfits.length > SHADOW_GROUP) {
      throw new InputError(`The look gives people over ${SHADOW_GROUP} materials.`);
    }
    const ramps = pictureRamps(look.pictures);
    if (ramps.length > SKY_GROUP) {
      throw new InputError("The look gives pictures too many materials.");
    }
    this.#palettes = [palette([GLYPH]), palette(outfits, SHADOW), palette(ramps)];
  }

  /** The id of the palette that colours a styled tileset on a map. */
  of(styled: StyledTileset, map: string): number {
    return remember(remember(this.#byMap, styled, () => new Map()), map, () => {
      const { places, light: { surfaces } } = this.look;
      const place = places.findLast(({ maps }) => maps.includes(map));
      const rules = surfaces.filter((rule) => holdsFor(rule, styled.tileset.name, map));
      const key = [
        styled.tileset.id,
        places.indexOf(place!),
        rules.map((it) => surfaces.indexOf(it)),
      ];
      return remember(this.#byContent, `${key}`, () => {
        const materials = Object.entries(styled.look.materials)
          .map(([name, ramp]) => [name, place?.materials[name] ?? ramp] as const);
        this.surfaces[this.#palettes.length] = surfacesOf(materials, rules);
        const ramps = materials.map(([, ramp]) => ramp);
        return this.#palettes.push(palette(ramps, place?.sky ?? styled.look.sky)) - 1;
      });
    });
  }

  section(): Section {
    return { kind: "palettes", id: 0, bytes: joinBytes(this.#palettes) };
  }
}
