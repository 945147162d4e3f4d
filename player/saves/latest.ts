import { stampOf } from "../../guest/rules/save/mod.ts";
import type { BootOptions } from "../../schema/host.ts";
import { FILES, RESUME_POINTS, roleOf } from "../../schema/save/storage.ts";
import type { PageStorage } from "./storage.ts";

/** By slot. */
export const POINT_ROLES = Array.from(
  { length: RESUME_POINTS },
  (_, slot) => roleOf(FILES.resume + slot),
);

/** The newest that is stored of a playthrough, and how to start from there with no title. */
export function latestIn(storage: PageStorage): { image?: Uint8Array; options: BootOptions } {
  const [save, [point]] = [storage.peek(FILES.save), storage.resumePoints()];
  if (!point || save && point.saveStamp !== stampOf(save)) {
    return { image: save, options: { resume: save !== undefined } };
  }
  const resumePoint = POINT_ROLES.indexOf(point.role);
  return { image: point.image, options: { resume: true, resumePoint } };
}
