/** What a mod's entry declares, as the build sees it: each of its functions stands as `true`. */

import { z } from "zod";
import { tilesetLook } from "../look/mod.ts";
import type { thing } from "../look/thing.ts";
import { lightLook } from "../look/light.ts";
import { CARTRIDGES, type Region } from "../releases.ts";
import { evolution } from "../gen/species.ts";
import { GLITCHES } from "./rules.ts";

const within = (least: number, most: number) => z.int().min(least).max(most);
const some = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();
const byName = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value);

const slug = z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, "Use up to 32 of a-z, 0-9 and dashes");
const label = z.string().regex(/^[A-Za-z_][\w.]{0,79}$/, "Use letters, digits, dots and _");
const about = z.string().max(200);
const hook = z.literal(true, "Expected a function");
const [level, stat] = [within(1, 100), within(1, 255)];
const creature = z.strictObject({ species: z.string(), level });
const { materials, sky } = tilesetLook.shape;

export const themePatch = some({
  tilesets: byName(some({
    materials,
    sky,
    /** By name: fields in place of a thing's own, or the whole of a new one. */
    things: byName(z.record(z.string(), z.unknown())),
  })),
  /** Colours for single maps. */
  places: z.array(z.strictObject({
    maps: z.array(z.string()),
    materials: materials.optional(),
    sky: sky.optional(),
  })),
  /** Laid over the theme's own. */
  light: lightLook,
  people: some({ materials }),
  pictures: some({ materials }),
});
export type ThingPatch = Partial<Omit<z.input<typeof thing>, "name">>;

const habitat = some({
  rate: stat,
  creatures: z.array(creature).min(1).max(10),
  also: z.array(creature).max(9),
});
export type HabitatPatch = z.infer<typeof habitat>;

const patch = some({
  theme: themePatch,
  species: byName(some({
    displayName: z.string().min(1).max(10),
    baseStats: some({ hp: stat, attack: stat, defense: stat, speed: stat, special: stat }),
    types: z.tuple([z.string(), z.string()]),
    catchRate: stat,
    baseExperience: stat,
    firstMoves: z.array(z.string()).min(1).max(4),
    learnset: z.array(z.strictObject({ level, move: z.string() })),
    machineMoves: z.array(z.string()),
    evolutions: z.array(evolution),
  })),
  moves: byName(some({
    displayName: z.string().min(1).max(12),
    effect: z.string(),
    power: within(0, 255),
    type: z.string(),
    accuracy: stat,
    pp: within(1, 40),
    highCritical: z.boolean(),
  })),
  items: byName(some({
    displayName: z.string().min(1).max(12),
    price: within(0, 65535),
    teaches: z.string(),
  })),
  trainers: byName(some({
    displayName: z.string().min(1).max(12),
    moneyPerLevel: within(0, 255),
    parties: z.record(z.string().regex(/^[1-9]\d?$/), z.array(creature).min(1).max(6)),
  })),
  encounters: byName(
    some({ grass: habitat, water: habitat, superRod: z.array(creature).min(1).max(4) }),
  ),
  starters: byName(z.string()),
  texts: z.record(label, z.string().max(2000)),
  maps: z.array(z.string().regex(/^[A-Z][A-Z0-9_]{0,39}$/, "Use capitals, digits and _")),
  scripts: byName(some({
    talk: byName(hook),
    enter: hook,
    afterBattle: hook,
    triggers: z.array(z.strictObject({
      at: z.array(z.tuple([z.int(), z.int()])).optional(),
      row: z.int().optional(),
      when: hook,
      play: hook,
    })),
  })),
  rules: some({
    isUsedUp: hook,
    canForget: hook,
    experience: hook,
    damage: hook,
    mends: z.array(z.enum(GLITCHES)),
  }),
});
export type Patch = z.infer<typeof patch>;

const REGIONS: Region[] = [...new Set(Object.values(CARTRIDGES).map(({ region }) => region))];

export const declaration = patch.extend({
  name: slug,
  about,
  games: z.array(z.enum(REGIONS)).min(1).optional(),
  flags: z.array(label).default([]),
  state: z.record(label, z.union([z.number(), z.boolean(), z.string()])).default({}),
  switches: z.record(slug, patch.extend({ about, on: z.boolean().default(true) })).default({}),
});
export type Declaration = z.infer<typeof declaration>;
