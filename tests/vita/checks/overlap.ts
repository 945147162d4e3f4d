/** Frames in flight, with GPUs of three speeds. The mocks refuse any use of what one is still reading. */

import assert from "node:assert/strict";
import type { Check } from "../../console/checks/check.ts";
import type { SceneMicros } from "../../emulators/vita/mocks/gxm/mod.ts";
import type { TestVita } from "../test-vita.ts";

const [BOOT_FRAMES, FRAMES] = [20, 60];

export function overlapCheck({ start }: TestVita): Check {
  /** The pictures that took the screen in a second, and the most that the GPU had at once. */
  function shownBy(sceneMicros: SceneMicros) {
    using vita = start({ sceneMicros });
    vita.run(BOOT_FRAMES + FRAMES);
    const flips = vita.display.flips.filter((at) => at > BOOT_FRAMES && at <= BOOT_FRAMES + FRAMES);
    return { pictures: new Set(flips).size, inFlight: vita.gxm.mostInFlight };
  }

  function run(): string {
    assert.deepEqual(shownBy({ vertex: 4_000, fragment: 10_000 }), { pictures: 60, inFlight: 1 });
    assert.deepEqual(shownBy({ vertex: 15_000, fragment: 15_000 }), { pictures: 60, inFlight: 2 });
    const { pictures } = shownBy({ vertex: 10_000, fragment: 25_000 });
    assert.ok(
      pictures >= 30 && pictures <= 40,
      `A GPU with time for 40 pictures showed ${pictures}`,
    );
    return `scenes of 30 ms, in two stages, are shown 60 times a second; with a stage of 25 ms, ${pictures}`;
  }
  return { name: "overlap", run: () => Promise.try(run) };
}
