import { z } from "zod";
import { byte } from "./picture.ts";

export const creature = z.object({ species: z.string(), level: byte });
export type Creature = z.infer<typeof creature>;

/** A step meets a creature when a random byte is below `rate`. */
const habitat = z.object({ rate: byte, slots: z.array(creature).length(10) }).nullable();

export const encounters = z.object({
  /** Each slot's share of 256. */
  slotChances: z.array(byte).length(10),
  oldRod: z.array(creature),
  goodRod: z.array(creature),
  /** Each Super Rod slot's share of 256. Without these, it fishes as the Good Rod does. */
  superRodChances: z.array(byte).optional(),
  /** Only the maps where something lives. Caves and towers count as `grass`. */
  maps: z.array(
    z.object({ map: z.string(), grass: habitat, water: habitat, superRod: z.array(creature) }),
  ),
});
export type Encounters = z.infer<typeof encounters>;

/** A trade that someone in the world offers. `dialogue` picks one of three sets of texts. */
export const trade = z.object({
  wants: z.string(),
  gives: z.string(),
  dialogue: byte,
  nickname: z.string(),
});
export type Trade = z.infer<typeof trade>;
