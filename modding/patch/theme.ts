import { thing as thingSchema } from "../../schema/look/thing.ts";
import type { TilesetLookSource } from "../../schema/look/mod.ts";
import type { Patch } from "../../schema/mods/declaration.ts";
import type { Patching } from "./patching.ts";

type Theme = NonNullable<Patch["theme"]>;

export function patchTheme(mod: Patching, { tilesets, places, light, people, pictures }: Theme) {
  const { look } = mod;
  for (const [name, { materials, sky, things = {} }] of Object.entries(tilesets ?? {})) {
    const path = `theme.tilesets.${name}`;
    mod.within(path).need("tileset", name, Object.keys(look.tilesets));
    const tileset = look.tilesets[name];
    // A new material is of use only to the things beside it.
    const isUsed = (material: string) => JSON.stringify(things).includes(JSON.stringify(material));
    for (const material of Object.keys(materials ?? {}).filter((each) => !isUsed(each))) {
      mod.within(`${path}.materials`).need("material", material, Object.keys(tileset.materials));
    }
    mod.assign(`${path}.materials`, tileset.materials, materials);
    if (sky) mod.assign(path, tileset, { sky });
    for (const [thing, fields] of Object.entries(things)) {
      mod.claim(`${path}.things.${thing}`);
      patchThing(mod.within(`${path}.things.${thing}`), tileset, thing, fields);
    }
  }
  for (const place of places ?? []) patchPlace(mod.within("theme.places"), place);
  if (light) {
    const { surfaces = [], moods = [] } = look.light ?? {};
    for (const map of [...light.surfaces, ...light.moods].flatMap(({ maps }) => maps ?? [])) {
      mod.within("theme.light").find("map", mod.gen.maps, map);
    }
    look.light = { surfaces: [...surfaces, ...light.surfaces], moods: [...moods, ...light.moods] };
  }
  for (const [part, { materials = {} } = {}] of Object.entries({ people, pictures })) {
    const [path, own] = [`theme.${part}.materials`, look[part as "people"]?.materials ?? {}];
    for (const name of Object.keys(materials)) {
      mod.within(path).need("material", name, Object.keys(own));
    }
    mod.assign(path, own, materials);
  }
}

function patchThing(mod: Patching, tileset: TilesetLookSource, name: string, fields: object) {
  const { things } = tileset;
  const isNew = "match" in fields && !things.some((thing) => thing.name === name);
  if (!isNew) mod.find("thing", things, name);
  // The other builds of the old parts would take turns with the new.
  const changes = { ..."parts" in fields && { variants: undefined }, ...fields, name };
  tileset.things = isNew
    ? [changes as typeof things[number], ...things]
    : things.map((thing) => thing.name === name ? { ...thing, ...changes } : thing);
  for (const thing of tileset.things.filter((thing) => thing.name === name)) {
    const issue = thingSchema.safeParse(thing).error?.issues[0];
    if (issue) throw mod.fault([issue.path.join("."), issue.message].filter(Boolean).join(": "));
  }
}

/** A map has one place, so each gets its own, with what it had before. */
function patchPlace(mod: Patching, { maps, materials = {}, sky }: Required<Theme>["places"][0]) {
  const { gen, look } = mod;
  for (const map of maps) {
    const known = Object.keys(look.tilesets[mod.find("map", gen.maps, map).tileset].materials);
    for (const material of Object.keys(materials)) mod.need("material", material, known);
    const before = look.places.findLast((place) => place.maps.includes(map));
    const place = { ...before, maps: [map], materials: { ...before?.materials } };
    mod.assign(`the colours of ${map}`, place.materials, materials);
    if (sky) mod.assign(map, place, { sky });
    look.places.push(place);
  }
}
