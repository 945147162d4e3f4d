/** How pictures of creatures and people, and sheets of tiles, are coloured. */

import { z } from "zod";

export const pictureLook = z.strictObject({
  /** Pictures, by label, that take a material other than the one their species' palette names. */
  paints: z.record(z.string(), z.array(z.string())).default({}),
  /** Pictures and sheets with no see-through part. */
  opaque: z.array(z.string()).default([]),
  /** Sheets that, like pictures, are see-through only outside their outline. */
  outlined: z.array(z.string()).default([]),
});
