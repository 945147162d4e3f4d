/** The forms that players' dumps come in, for tests on a made-up image and on the real ones. */

import { zipSync } from "fflate";

const MIB = 2 ** 20;
const note = new TextEncoder().encode("Read me.");

export function joined(...parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export function patched(bytes: Uint8Array, at: number, patch: number[] | string): Uint8Array {
  const copy = bytes.slice();
  copy.set(typeof patch === "string" ? new TextEncoder().encode(patch) : patch, at);
  return copy;
}

export const zipped = (files: Record<string, Uint8Array>) => zipSync(files, { level: 1 });

type Forms = [what: string, file: () => Uint8Array, said: RegExp][];

/** Files that must give `rom`, with what the notes must say. */
export const acceptedForms = (rom: Uint8Array): Forms => [
  ["a clean dump", () => rom, /^$/],
  ["a copier header", () => joined(new Uint8Array(512), rom), /512-byte copier header/],
  ["padding to 2 MiB", () => joined(rom, new Uint8Array(MIB).fill(0xff)), /1,048,576 .* padding/],
  ["a mirror to 2 MiB", () => joined(rom, rom), /mirrored/],
  ["a header and a mirror", () => joined(new Uint8Array(512), rom, rom), /header.*mirrored/],
  ["padding to exactly 16 MiB", () => joined(rom, new Uint8Array(15 * MIB)), /padding/],
  ["a zip with a text file", () => zipped({ "a.txt": note, "Game (U) [!], é.GB": rom }), /é\.GB/],
  ["a zip from macOS", () => zipped({ "__MACOSX/._a.gbc": note, "x/a.gbc": rom }), /"x\/a.gbc"/],
  ["a stored zip of a mirror", () => zipSync({ a: joined(rom, rom) }, { level: 0 }), /mirrored/],
  ["a zip with the same game twice", () => zipped({ "a.gb": rom, "b.gb": rom }), /"a.gb"/],
];

/** A zip whose headers both claim that its one file is 1 MiB. */
function understated(zip: Uint8Array): Uint8Array {
  const view = new DataView(zip.buffer, zip.byteOffset);
  view.setUint32(22, MIB, true);
  view.setUint32(view.getUint32(zip.length - 6, true) + 24, MIB, true);
  return zip;
}

const gba = () =>
  patched(patched(new Uint8Array(MIB), 0xa0, "SOME GAME\0\0\0ABCE01"), 0xb2, [0x96]);
const huge = () => zipped({ "a.gb": new Uint8Array(17 * MIB) });

/** Files that must be refused, with what the message must say. */
export const refusedForms = (rom: Uint8Array): Forms => [
  ["another language", () => patched(rom, 0x14e, [0x89, 0xd2]), /the Italian Pokémon/],
  ["a Japanese dump", () => patched(rom, 0x14a, [0]).subarray(0, MIB / 2), /the Japanese Pokémon/],
  ["German Yellow", () => patched(rom, 0x134, "POKEMON YELAPSD"), /a European Pokémon Yellow/],
  ["another game", () => patched(rom, 0x134, "POKEMON_GLD\0"), /another .* "POKEMON_GLD"/],
  ["a patched dump", () => patched(rom, MIB - 1, [rom[MIB - 1] ^ 1]), /patched or damaged/],
  ["a truncated dump", () => rom.subarray(0, MIB - 1), /truncated .* 1,048,575 bytes/],
  ["a dump cut to the size of a save", () => rom.subarray(0, 32_768), /truncated/],
  ["a GBA game", gba, /Game Boy Advance .* "SOME GAME"/],
  ["a save", () => new Uint8Array(32_768).fill(0xff), /a save file/],
  ["a save with a clock", () => new Uint8Array(32_816), /a save file/],
  ["an empty file", () => new Uint8Array(), /an empty file/],
  ["a text file", () => note, /not a Game Boy ROM: it has 8 bytes/],
  ["a 7z archive", () => patched(new Uint8Array(64), 0, [0x37, 0x7a, 0xbc, 0xaf]), /7z.*Unpack/],
  ["an empty zip", () => zipped({}), /zip is empty/],
  ["a zip of a save", () => zipped({ "a.sav": new Uint8Array(32_768) }), /"a.sav" is a save/],
  ["a zip in a zip", () => zipped({ "a.zip": zipped({ a: rom }) }), /zip inside a zip/],
  ["half a zip", () => zipped({ a: rom }).subarray(0, 999), /damaged or incomplete/],
  ["a zip with a password", () => patched(zipped({ a: rom }), 6, [1]), /password/],
  ["a file over 16 MiB", () => joined(rom, new Uint8Array(15 * MIB + 1)), /over the limit/],
  ["a zip that unpacks to over 16 MiB", huge, /unpacks to at least 17 MiB/],
  ["a zip that understates its size", () => understated(huge()), /over the limit/],
];
