/** Loads an `eboot.bin` as the firmware does: places its segments, moves them, and finds its imports. */

import assert from "node:assert/strict";
import { ElfHeader, SegmentHeader } from "../../../packager/elf.ts";
import {
  EXPORT_NIDS,
  Exports,
  Imports,
  INFO_AT,
  ModuleInfo,
  ProcessParams,
} from "../../../packager/vita/module.ts";
import { PLACE_BYTES, SELF_FIELDS, SELF_MAGIC } from "../../../packager/vita/self.ts";
import { ARM_RELOCATIONS, SEGMENT_TYPES, VELF_TYPE } from "../../../packager/vita/velf.ts";
import { fromWords, wordAt } from "../../../packager/vita/words.ts";
import type { Struct } from "../../../schema/struct.ts";
import { TRAP } from "./cpu.ts";
import type { Memory } from "./memory.ts";

/** Where the code and the data go. */
export type Bases = readonly [code: number, data: number];

export interface Import {
  readonly library: string;
  readonly libraryNid: number;
  readonly nid: number;
}

export interface Program {
  readonly entry: number;
  readonly stackBytes: number;
  /** By the address of its stub, which is now a `TRAP`. */
  readonly imports: ReadonlyMap<number, Import>;
}

export function load(self: Uint8Array, bases: Bases, memory: Memory): Program {
  assert.equal(wordAt(self, 0), SELF_MAGIC, "eboot.bin is no SELF");
  const elf = ElfHeader.decode(self, wordAt(self, SELF_FIELDS.elf));
  assert.equal(elf.type, VELF_TYPE, "eboot.bin cannot be moved");

  const placed: Uint8Array[] = [];
  for (let index = 0; index < elf.segmentCount; index++) {
    const at = wordAt(self, SELF_FIELDS.segments) + index * SegmentHeader.bytes;
    const { type, fileBytes, memoryBytes, flags } = SegmentHeader.decode(self, at);
    const start = wordAt(self, wordAt(self, SELF_FIELDS.places) + index * PLACE_BYTES);
    const bytes = self.subarray(start, start + fileBytes);
    if (type === SEGMENT_TYPES.relocations) {
      relocate(bytes, placed, bases);
    } else {
      placed.push(memory.place(bases[index], memoryBytes, flags & 1 ? "code" : "main"));
      placed[index].set(bytes);
    }
  }

  const [base] = bases;
  const read = <Field extends string>(layout: Struct<Field>, address: number) =>
    layout.decode(memory.read(address, layout.bytes, 4), 0);
  const info = read(ModuleInfo, base + elf.entry + INFO_AT);

  const exports = read(Exports, base + info.exportsStart);
  const count = exports.functionCount + exports.variableCount;
  const exported = (nid: number) =>
    memory.words(exports.addresses, count)[memory.words(exports.nids, count).indexOf(nid)];
  assert.equal(exported(EXPORT_NIDS.start), base + info.start, "The module has two starts");
  const [stackBytes] = memory.words(
    read(ProcessParams, exported(EXPORT_NIDS.params)).stackBytes,
    1,
  );

  const imports = new Map<number, Import>();
  for (let at = info.importsStart; at < info.importsEnd; at += Imports.bytes) {
    const { name, libraryNid, functionCount, nids, stubs } = read(Imports, base + at);
    memory.words(stubs, functionCount).forEach((stub, index) => {
      const [nid] = memory.words(nids + index * 4, 1);
      imports.set(stub, { library: memory.text(name), libraryNid, nid });
      placed[0].set(fromWords([TRAP]), stub - base);
    });
  }
  return { entry: base + info.start, stackBytes, imports };
}

function relocate(table: Uint8Array, placed: readonly Uint8Array[], bases: Bases): void {
  for (let at = 0; at < table.length; at += 12) {
    const [head, targetOffset, offset] = [0, 4, 8].map((field) => wordAt(table, at + field));
    assert.equal(head & 0xfff0_000f, 0, "A relocation is not of the long, single form");
    const from = head >> 16 & 15;
    const [target, place] = [bases[head >> 4 & 15] + targetOffset, bases[from] + offset];
    const word = moved(head >> 8 & 0xff, wordAt(placed[from], offset), target, place);
    placed[from].set(fromWords([word]), offset);
  }
}

function moved(kind: number, word: number, target: number, place: number): number {
  const withHalf = (half: number) => word & 0xfff0_f000 | (half & 0xf000) << 4 | half & 0xfff;
  switch (kind) {
    case ARM_RELOCATIONS.word:
      return target;
    case ARM_RELOCATIONS.call:
    case ARM_RELOCATIONS.jump:
      return word & 0xff00_0000 | target - place >> 2 & 0xff_ffff;
    case ARM_RELOCATIONS.low:
      return withHalf(target);
    case ARM_RELOCATIONS.high:
      return withHalf(target >>> 16);
    default:
      assert.fail(`The loader knows no relocation of kind ${kind}`);
  }
}
