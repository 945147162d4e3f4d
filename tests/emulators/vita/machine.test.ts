/** A tiny ARM program, through the packager and the loader. */

import assert from "node:assert/strict";
import {
  ELF_MAGIC,
  ElfHeader,
  RelocationEntry,
  SECTION_IS_LOADED,
  SECTION_TYPES,
  SectionHeader,
  SegmentHeader,
  SymbolEntry,
} from "../../../packager/elf.ts";
import { velfToSelf } from "../../../packager/vita/self.ts";
import { ARM_RELOCATIONS, elfToVelf } from "../../../packager/vita/velf.ts";
import { fromWords } from "../../../packager/vita/words.ts";
import { joinBytes, type Struct } from "../../../schema/struct.ts";
import { NIDS } from "./mocks/nids.ts";
import { BASES } from "./vita.ts";
import { Machine, type Mocks } from "./machine.ts";

const [CODE, STUB, DATA] = [0x8100_0000, 0x8100_0020, 0x8101_0000];
/** The data is the stack's size, a pointer to the next word, and that word. */
const SYMBOLS = { "": 0, sceUserMainThreadStackSize: DATA, pointer: DATA + 4, stub: STUB };
const [POINTER, CALLED] = [2, 3];
const { word, jump, low, high } = ARM_RELOCATIONS;

/** movw and movt r0, pointer; ldr r0, [r0]; ldr r0, [r0]; b stub. */
const PROGRAM = [0xe3000004, 0xe3480101, 0xe5900000, 0xe5900000, 0xea000002, 0, 0, 0];
const FIXES = [[0, low, POINTER], [4, high, POINTER], [16, jump, CALLED]];

function executable(
  code = PROGRAM,
  fixes = FIXES,
  nid = NIDS.SceThreadmgr.functions.sceKernelDelayThread,
) {
  const blank = <Field extends string>(of: Struct<Field>) => of.decode(new Uint8Array(of.bytes), 0);
  const stubs = ".vitalink.fstubs.SceThreadmgr";
  const names = ["", stubs, ...Object.keys(SYMBOLS), ""].join("\0");
  const symbols = Object.entries(SYMBOLS).map(([name, value]) => {
    return { ...blank(SymbolEntry), nameOffset: names.indexOf(name), value, section: 1 };
  });
  const loaded = (address: number) => ({
    address,
    type: SECTION_TYPES.program,
    flags: SECTION_IS_LOADED,
  });
  const table = (section: number, base: number, entries: number[][]) =>
    [
      { type: SECTION_TYPES.relocations, info: section },
      RelocationEntry.encode(
        entries.map(([at, kind, symbol]) => ({ address: base + at, info: symbol << 8 | kind })),
      ),
    ] as const;
  const sections = [
    [{ type: SECTION_TYPES.strings }, new TextEncoder().encode(names)],
    [loaded(CODE), fromWords(code)],
    [{ ...loaded(STUB), nameOffset: 1 }, fromWords([0, NIDS.SceThreadmgr.nid, nid, 0])],
    [loaded(DATA), fromWords([4096, DATA + 8, 1234])],
    table(1, CODE, fixes),
    table(3, DATA, [[4, word, POINTER]]),
    [{ type: SECTION_TYPES.symbols }, SymbolEntry.encode(symbols)],
  ] as const;

  let end = ElfHeader.bytes + 2 * SegmentHeader.bytes;
  const headers = sections.map(([fields, { length }]) => {
    return { ...blank(SectionHeader), ...fields, bytes: length, offset: (end += length) - length };
  });
  const segments = [[1, 48, 5], [3, 12, 6]].map(([section, bytes, flags]) => {
    const { address, offset } = headers[section];
    return {
      ...blank(SegmentHeader),
      type: 1,
      address,
      offset,
      fileBytes: bytes,
      memoryBytes: bytes,
      flags,
    };
  });
  const header = ElfHeader.encode([{
    ...blank(ElfHeader),
    ...{ magic: ELF_MAGIC, flavour: 0x010101, machine: 40, entry: CODE },
    ...{
      segmentsOffset: ElfHeader.bytes,
      segmentCount: 2,
      sectionsOffset: end,
      sectionCount: headers.length,
    },
  }]);
  const contents = sections.map(([, data]) => data);
  return joinBytes([
    header,
    SegmentHeader.encode(segments),
    ...contents,
    SectionHeader.encode(headers),
  ]);
}

function run(
  elf: Uint8Array,
  mocks: Mocks = { sceKernelDelayThread() {} },
  bases = BASES[0],
): void {
  using machine = new Machine();
  machine.boot(velfToSelf(elfToVelf(elf)), bases, mocks);
  machine.scheduler.run(1);
}

Deno.test("a packaged program finds its data and its import wherever it is loaded", () => {
  const given: number[] = [];
  for (const bases of BASES) {
    run(executable(), { sceKernelDelayThread: (micros) => void given.push(micros) }, bases);
  }
  assert.deepEqual(given, [1234, 1234]);
});

Deno.test("a relocation that is left out is a fault", () => {
  assert.throws(() => run(executable(PROGRAM, FIXES.slice(1))), /Invalid memory read/);
});

Deno.test("the packager refuses a relocation that the loader would get wrong", () => {
  assert.throws(
    () => elfToVelf(executable(PROGRAM.with(0, 0xe3000008))),
    /half of an offset address/,
  );
  assert.throws(() => elfToVelf(executable(PROGRAM, [[16, 51, CALLED]])), /relocation of kind 51/);
});

Deno.test("a program does not start if it imports what has no mock", () => {
  assert.throws(() => run(executable(), {}), /no mock of SceThreadmgr's sceKernelDelayThread/);
  assert.throws(() => run(executable(PROGRAM, FIXES, 0xbad)), /no mock of SceThreadmgr's 0xbad/);
});

Deno.test("a broken rule names the call", () => {
  const mocks = { sceKernelDelayThread: () => assert.fail("Too long") };
  assert.throws(
    () => run(executable(), mocks),
    /sceKernelDelayThread, called from 0x\w+: Too long/,
  );
});

Deno.test("a program that spins is stopped", () => {
  using machine = new Machine(0.1);
  const self = velfToSelf(elfToVelf(executable(PROGRAM.with(2, 0xeafffffe))));
  machine.boot(self, BASES[0], { sceKernelDelayThread() {} });
  assert.throws(() => machine.scheduler.run(1), /It is stuck near/);
});
