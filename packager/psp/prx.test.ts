import assert from "node:assert/strict";
import { joinBytes } from "../../schema/struct.ts";
import {
  ELF_MAGIC,
  ElfHeader,
  readElf,
  type Relocation,
  RelocationEntry,
  SECTION_IS_LOADED,
  SECTION_TYPES,
  SectionHeader,
  SegmentHeader,
  SymbolEntry,
} from "../elf.ts";
import { elfToPrx, MIPS_RELOCATIONS, PRX_RELOCATIONS, PRX_TYPE } from "./prx.ts";

const { word, jump, high, low, branch } = MIPS_RELOCATIONS;
const [WEAK, FIRST, SECOND] = [0, 1, 2];
const TEXT = Uint8Array.from({ length: 24 }, (_, index) => index + 1);
const MODULE_INFO = new Uint8Array(52).fill(0xee);

/** Code at 0, the module's description at 32 and 100 zeroed bytes at 96. */
function executable(relocations: readonly Relocation[]): Uint8Array {
  const names = "\0.text\0.rodata.sceModuleInfo\0.bss\0";
  const symbols = [0, 1, 1].map((section) => ({
    nameOffset: 0,
    value: 0,
    bytes: 0,
    kind: 0,
    section,
  }));
  const entries = relocations.map(({ address, kind, symbol }) => ({
    address,
    info: symbol << 8 | kind,
  }));
  const blank = SectionHeader.decode(new Uint8Array(SectionHeader.bytes), 0);
  const loaded = (name: string, address: number, type = SECTION_TYPES.program) => {
    return { nameOffset: names.indexOf(name), address, type, flags: SECTION_IS_LOADED };
  };
  const sections = [
    [{}, new Uint8Array()],
    [loaded(".text", 0), TEXT],
    [loaded(".rodata", 32), MODULE_INFO],
    [loaded(".bss", 96, SECTION_TYPES.zeroes), new Uint8Array(100)],
    [{ type: SECTION_TYPES.relocations, link: 5, info: 1 }, RelocationEntry.encode(entries)],
    [{ type: SECTION_TYPES.symbols }, SymbolEntry.encode(symbols)],
    [{ type: SECTION_TYPES.strings }, new TextEncoder().encode(names)],
  ] as const;

  let end = ElfHeader.bytes;
  const headers = sections.map(([fields, { length }]) => {
    return { ...blank, ...fields, bytes: length, offset: (end += length) - length };
  });
  const header = ElfHeader.encode([{
    ...ElfHeader.decode(new Uint8Array(ElfHeader.bytes), 0),
    ...{ magic: ELF_MAGIC, flavour: 0x010101, machine: 8, entry: 8 },
    ...{ sectionsOffset: end, sectionCount: sections.length, namesSection: 6 },
  }]);
  return joinBytes([header, ...sections.map(([, data]) => data), SectionHeader.encode(headers)]);
}

function relocationsOf(prx: Uint8Array): number[][] {
  const { sectionsOffset, sectionCount } = ElfHeader.decode(prx, 0);
  return Array.from(
    { length: sectionCount },
    (_, index) => sectionsOffset + index * SectionHeader.bytes,
  )
    .map((offset) => SectionHeader.decode(prx, offset))
    .filter(({ type }) => type === PRX_RELOCATIONS)
    .flatMap(({ offset, bytes }) => [...new Uint32Array(prx.slice(offset, offset + bytes).buffer)])
    .flatMap((address, index, all) => index % 2 ? [] : [[address, all[index + 1]]]);
}

Deno.test("a PRX has one segment, which points at the module's description", () => {
  const prx = elfToPrx(executable([]));
  const { header, sections } = readElf(prx);
  assert.deepEqual([header.type, header.entry, header.segmentCount], [PRX_TYPE, 8, 1]);
  assert.deepEqual(sections.map(({ name }) => name), [".text", ".rodata.sceModuleInfo", ".bss"]);

  const segment = SegmentHeader.decode(prx, header.segmentsOffset);
  assert.deepEqual([segment.address, segment.fileBytes, segment.memoryBytes], [0, 84, 196]);
  assert.deepEqual(prx.slice(segment.offset, segment.offset + TEXT.length), TEXT);
  assert.deepEqual(prx.slice(segment.physicalAddress, segment.physicalAddress + 52), MODULE_INFO);
});

Deno.test("a PRX keeps the absolute relocations in order, without branches or null symbols", () => {
  const prx = elfToPrx(executable([
    { address: 8, kind: high, symbol: FIRST },
    { address: 0, kind: high, symbol: FIRST },
    { address: 4, kind: low, symbol: FIRST },
    { address: 12, kind: branch, symbol: SECOND },
    { address: 16, kind: word, symbol: WEAK },
    { address: 20, kind: jump, symbol: SECOND },
  ]));
  assert.deepEqual(relocationsOf(prx), [[8, high], [0, high], [4, low], [20, jump]]);
});

Deno.test("relocations that the firmware would misapply are refused", () => {
  const globalPointer = { address: 4, kind: 7, symbol: FIRST };
  assert.throws(() => elfToPrx(executable([globalPointer])), /kind 7 at 0x4 in \.text/);
  const upper = { address: 0, kind: high, symbol: FIRST };
  for (const rest of [[], [{ address: 4, kind: low, symbol: SECOND }]]) {
    assert.throws(() => elfToPrx(executable([upper, ...rest])), /not followed by its low half/);
  }
});

Deno.test("a file that is not an ELF is refused", () => {
  assert.throws(() => elfToPrx(new Uint8Array(8)), /Expected a 32-bit little-endian ELF/);
});
