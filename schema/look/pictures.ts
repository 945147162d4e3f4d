/** How pictures of creatures and people, and sheets of tiles, are coloured. */

import { z } from "zod";

const names = z.array(z.string()).default([]);

/** What a picture does not say of its figure. Each is named by its species, or else its label. */
const figureLook = z.strictObject({
  /** Seen from the side, so that the far side is the same. Any other has a back of its own. */
  profiles: names,
  /** Drawn looking to the right, and so turned round. */
  facingRight: names,
  /** Round enough to wear the cartridge's picture of their back. */
  drawnBacks: names,
  /** Their faces would show on a back that has the front's creases and shadows. */
  smoothBacks: names,
  /** Mostly wings or leaves. */
  thin: names,
  hovering: names,
  /** In a haze with no outline, so that any paper at their edge is cleared. */
  smoky: names,
  /** For each gap that the outline closes off, a pixel of its paper in the box of 56×56. */
  holes: z.record(z.string(), z.array(z.tuple([z.int(), z.int()]))).default({}),
});

export const pictureLook = z.strictObject({
  /** Pictures, by label, that take a material other than the one their species' palette names. */
  paints: z.record(z.string(), z.array(z.string())).default({}),
  /** Pictures and sheets with no see-through part. */
  opaque: z.array(z.string()).default([]),
  /** Sheets that, like pictures, are see-through only outside their outline. */
  outlined: z.array(z.string()).default([]),
  figures: figureLook.prefault({}),
});
