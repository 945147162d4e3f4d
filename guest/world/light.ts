import { MAP_FLAGS, type MapRecord } from "../../schema/records/map.ts";
import type { TimeOfDay } from "../../schema/view.ts";
import { NO_TINT, type Tint } from "../ui/display/display.ts";
import type { WorldContext } from "./world.ts";

const DAYLIGHT: Record<TimeOfDay, Tint> = {
  day: NO_TINT,
  dusk: [256, 204, 188],
  night: [112, 134, 212],
};

/** As on the cartridge, walls can just be made out. */
const UNLIT_CAVE: Tint = [40, 40, 60];

/** Sets the light for the current map. Call it after changing the time of day or `caveLit`. */
export function relight({ display, progress, settings, world }: WorldContext): void {
  display.tint = lightOf(world.area.map, settings.time, progress.caveLit);
}

export function lightOf(map: MapRecord, time: TimeOfDay, caveLit: boolean): Tint {
  if (map.flags & MAP_FLAGS.dark && !caveLit) return UNLIT_CAVE;
  return map.flags & MAP_FLAGS.openAir ? DAYLIGHT[time] : NO_TINT;
}
