/** Every song, effect, drum, wave instrument and cry. */

import type { Sounds } from "../../schema/gen/sound.ts";
import { timeCries } from "../../schema/sound/code.ts";
import { FIRST_CRY_RANK, PITCHES_PER_OCTAVE } from "../../schema/sound/format.ts";
import { namesOf } from "../manifest/names.ts";
import type { Rom } from "../rom.ts";
import { importBank } from "./bank.ts";
import { importSamples } from "./samples.ts";

/** GLITCH: `PlayMapChangeSound` looks for it in every tileset, so some stairs sound like doors. */
const DOOR_TILE = 0x0b;
const LOAD_A_FROM_MEMORY = 0xfa;
const CRY_BYTES = 3;
/** A rank counts header entries, and a cry has three tracks. */
const RANKS_PER_CRY = 3;

export function importSounds(rom: Rom): Sounds {
  const sharesDriver = !rom.labels.has("Audio2_UpdateMusic");
  const banks = [1, 2, 3, 4].filter((number) => rom.labels.has(`SFX_Headers_${number}`))
    .map((number) => importBank(rom, number, sharesDriver ? 1 : number));
  const tuning = rom.at("Audio1_Pitches");
  const tone = (name: string) => {
    const data = rom.at(`Music_DoLowHealthAlarm.toneData${name}`);
    const [dutyAndLength, envelope, periodLow, periodHigh] = data.bytes(4);
    return { dutyAndLength, envelope, periodLow, periodHigh };
  };
  const cries = namesOf("species").filter(([id]) => id > 0).map(([speciesId, species]) => {
    const [base, pitch, tempo] = rom.at("CryData").skip((speciesId - 1) * CRY_BYTES).bytes(
      CRY_BYTES,
    );
    const rank = FIRST_CRY_RANK + base * RANKS_PER_CRY;
    const sound = banks[0].sounds.find((sound) => sound.rank === rank)?.name ?? `rank ${rank}`;
    return { species, speciesId, sound, pitch, tempo };
  });
  return {
    tuning: tuning.times(PITCHES_PER_OCTAVE, () => tuning.word()),
    alarm: { high: tone("Hi"), low: tone("Lo"), closing: tone("Silence") },
    alarmShiftsEffects: !sharesDriver && rom.at("Audio2_IsCry.no").peek() === LOAD_A_FROM_MEMORY,
    sharesDriver,
    banks,
    cries: timeCries(banks[0], cries),
    ...rom.game === "yellow" && { samples: importSamples(rom) },
    doorTile: DOOR_TILE,
  };
}
