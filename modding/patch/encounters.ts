import type { Creature, Encounters } from "../../schema/gen/encounters.ts";
import type { HabitatPatch, Patch } from "../../schema/mods/declaration.ts";
import { checkCreatures } from "./battle-data.ts";
import type { Patching } from "./patching.ts";

type Habitat = Encounters["maps"][number]["grass"];

/** For a place where nothing lived. */
const USUAL_RATE = 15;

export function patchEncounters(mod: Patching, changes: Patch["encounters"] = {}): void {
  const { maps } = mod.gen.encounters;
  for (const [map, { superRod, ...habitats }] of Object.entries(changes)) {
    const path = `encounters.${map}`;
    mod.within(path).find("map", mod.gen.maps, map);
    let wildlife = maps.find((each) => each.map === map);
    if (!wildlife) maps.push(wildlife = { map, grass: null, water: null, superRod: [] });
    checkCreatures(mod.within(path), superRod);
    if (superRod) mod.assign(path, wildlife, { superRod });
    for (const kind of ["grass", "water"] as const) {
      const fields = habitats[kind];
      if (fields) wildlife[kind] = patched(mod, `${path}.${kind}`, wildlife[kind], fields);
    }
  }
}

function patched(whole: Patching, path: string, before: Habitat, fields: HabitatPatch): Habitat {
  const mod = whole.within(path);
  const { rate, creatures, also = [] } = fields;
  checkCreatures(mod, [...creatures ?? [], ...also]);
  if (rate) mod.claim(`${path}.rate`);
  // Adding undoes nothing, but a later list of creatures undoes it.
  if (creatures) mod.claim(path);
  else if (also.length > 0) mod.claims.take(path, mod.mod);
  const slots = creatures
    ? mod.gen.encounters.slotChances.map((_, slot) => creatures[slot % creatures.length])
    : before?.slots.slice();
  if (!slots) throw mod.fault("nothing lives there yet, so list its creatures.");
  for (const creature of also) makeRoom(mod, slots, creature);
  return { rate: rate ?? before?.rate ?? USUAL_RATE, slots };
}

function makeRoom(mod: Patching, slots: Creature[], creature: Creature): void {
  const firstOf = (name: string) => slots.findIndex(({ species }) => species === name);
  if (firstOf(creature.species) >= 0) return;
  const spare = slots.findLastIndex(({ species }, slot) => firstOf(species) < slot);
  if (spare < 0) throw mod.fault(`ten species live there, so ${creature.species} has no room.`);
  slots[spare] = creature;
}
