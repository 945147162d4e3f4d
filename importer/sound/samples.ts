import type { Sample } from "../../schema/gen/sound.ts";
import { sampleOf } from "../../schema/sound/sample.ts";
import type { Rom } from "../rom.ts";

const SAMPLES = 42;

/** A sample by its place in `PikachuCriesPointerTable`. */
export const sampleName = (index: number) => `PikachuCry${index + 1}`;

/** Only Yellow has any. */
export function importSamples(rom: Rom): Sample[] {
  const table = rom.at("PikachuCriesPointerTable");
  return table.times(SAMPLES, (index) => {
    const bits = table.pointer(table.byte());
    return sampleOf(sampleName(index), bits.bytes(bits.word()));
  });
}
