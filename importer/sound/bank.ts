/** A sound bank: its table of headers, and the tracks that they lead to. */

import type { SoundBank } from "../../schema/gen/sound.ts";
import { toHex } from "../../schema/sound/code.ts";
import { CODE_ADDRESS, WAVE_BYTES } from "../../schema/sound/format.ts";
import { timeTracks } from "../../schema/sound/timing.ts";
import type { Cursor, Rom } from "../rom.ts";
import { type Header, variantsOf } from "./variants.ts";

const BATTLE_BANK = 2;
/** A header has an entry of this size for each track, and its rank is its first entry's index. */
const ENTRY_BYTES = 3;

/** Imports the bank whose labels carry `number`, from 1, and takes the waves from its `driver`. */
export function importBank(rom: Rom, number: number, driver: number): SoundBank {
  const table = rom.at(`SFX_Headers_${number}`);
  const code: number[] = [];
  const read = (address: number) =>
    code[address - CODE_ADDRESS] = rom.at({ bank: table.bank, address }).byte();
  const sounds = readHeaders(rom, table)
    .flatMap((header) => [header, ...variantsOf(rom, header)])
    .map(({ name, rank, tracks }) => ({ name, rank, ...timeTracks(read, tracks) }));

  const wavePointers = rom.at(`Audio${driver}_WavePointers`);
  // GLITCH: the last pointers lead into an effect's track, which Lavender Town plays as its wave.
  const waves = wavePointers.times(
    rom.extent(wavePointers) / 2,
    () => toHex(wavePointers.pointer().bytes(WAVE_BYTES)),
  );
  return { isBattle: number === BATTLE_BANK, code: toHex(code), waves, sounds };
}

/** Reads headers for as long as their labels name sounds. */
function readHeaders(rom: Rom, table: Cursor): Header[] {
  const headers: Header[] = [];
  const entry = table.clone().skip(ENTRY_BYTES);
  while (true) {
    // A sound that several banks have is named after its label in the first.
    const name = rom.labels.at(entry)
      .map((label) => rom.names.song(label) ?? rom.names.song(label.replace(/_[234]$/, "_1")))
      .find((name) => name !== undefined);
    if (!name) return headers;
    const rank = (entry.address - table.address) / ENTRY_BYTES;
    const tracks = entry.times(
      (entry.peek() >> 6) + 1,
      () => ({ voice: entry.byte() & 0x0f, address: entry.word() }),
    );
    headers.push({ name, rank, tracks });
  }
}
