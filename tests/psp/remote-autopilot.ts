/** A run beside a sender, whose files are carried to and fro as USB would carry them. */

import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { RING_FILES, RingHeader } from "../../schema/video.ts";
import type { Plan } from "../console/autopilot.ts";
import { runAutopilot } from "./autopilot.ts";
import type { TestPsp } from "./test-psp.ts";

const POLL_MS = 5;
export const [RING, WISH] = [RING_FILES.ring, RING_FILES.wish]
  .map((name) => `${RING_FILES.folder}/${name}`);

/** The sender's ring is under `folder` already. `turn` is called each time a wish may have come. */
export function runWithRing(device: TestPsp, plan: Plan, folder: string, turn = () => {}) {
  let carried = "";
  return runAutopilot(device.ppsspp, device.folder, plan, {
    // The sender keeps real time, so the emulator must not hurry.
    heard: true,
    async meanwhile(files) {
      const ring = await Deno.readFile(join(folder, RING));
      const header = ring.subarray(0, RingHeader.bytes).join();
      if (header !== carried) await files.write(RING, ring);
      else await delay(POLL_MS);
      carried = header;
      const wish = await files.read(WISH);
      if (wish) await Deno.writeFile(join(folder, WISH), wish);
      turn();
    },
  });
}
