/** ELF → PRX, the relocatable module that the PSP's firmware loads. */

import { joinBytes } from "../../schema/struct.ts";
import {
  ElfHeader,
  readElf,
  type Relocation,
  RelocationEntry,
  type Section,
  SECTION_TYPES,
  SectionHeader,
  SegmentHeader,
} from "../elf.ts";

export const PRX_TYPE = 0xffa0;
export const PRX_RELOCATIONS = 0x700000a0;
export const MIPS_RELOCATIONS = { none: 0, word: 2, jump: 4, high: 5, low: 6, branch: 10 };

const MIPS = 8;
/** MIPS II code for the Allegrex under EABI, which is how the firmware's own modules are marked. */
const ALLEGREX_FLAGS = 0x10a23001;
const LOAD = 1;
const READ_EXECUTE = 5;
const ALIGNMENT = 16;
const IMAGE_OFFSET = 0x60;

/**
 * The relocations that the loader must apply. It finishes each run of high halves with the low half
 * that follows, so a run whose symbols differ would be given a wrong carry at some load addresses.
 */
function loaderRelocations({ name, relocations }: Section): Relocation[] {
  const { none, word, jump, high, low, branch } = MIPS_RELOCATIONS;
  const kept = relocations.filter(({ kind }) => kind !== none && kind !== branch);
  kept.forEach(({ address, kind, symbol }, index) => {
    const where = `at 0x${address.toString(16)} in ${name}`;
    if (![word, jump, high, low].includes(kind)) {
      throw new Error(`A PRX cannot hold the relocation of kind ${kind} ${where}`);
    }
    const next = kept.at(index + 1);
    if (kind === high && !(next?.symbol === symbol && [high, low].includes(next.kind))) {
      throw new Error(`The high half ${where} is not followed by its low half`);
    }
  });
  return kept;
}

/** Converts an executable linked at address 0, dropping its symbols. */
export function elfToPrx(file: Uint8Array): Uint8Array {
  const { header, sections } = readElf(file);
  if (header.machine !== MIPS) {
    throw new Error(`Expected MIPS code, found machine ${header.machine}`);
  }
  const moduleInfo = sections.find(({ name }) => name === ".rodata.sceModuleInfo");
  if (!moduleInfo) throw new Error("The executable has no .rodata.sceModuleInfo");

  const stored = sections.filter(({ data }) => data.length > 0);
  const endOf = (some: readonly Section[]) =>
    Math.max(...some.map(({ header }) => header.address + header.bytes));
  const image = new Uint8Array(endOf(stored));
  for (const { header, data } of stored) image.set(data, header.address);

  const blank = SectionHeader.decode(new Uint8Array(SectionHeader.bytes), 0);
  const headers = [blank];
  let names = "\0";
  function addSection(name: string, fields: Partial<Section["header"]>) {
    headers.push({ ...blank, ...fields, nameOffset: names.length });
    names += `${name}\0`;
  }

  const body: Uint8Array[] = [image];
  let end = IMAGE_OFFSET + image.length;
  function append(bytes: Uint8Array) {
    const offset = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
    body.push(bytes);
    end = offset + bytes.length;
    return { offset, bytes: bytes.length };
  }

  for (const section of sections) {
    const offset = IMAGE_OFFSET + Math.min(section.header.address, image.length);
    addSection(section.name, { ...section.header, flags: section.header.flags & 7, offset });
    // The rest of `info` numbers the segments of the place and of the target: both are 0.
    const entries = loaderRelocations(section).map(({ address, kind }) => ({
      address,
      info: kind,
    }));
    if (entries.length === 0) continue;
    addSection(`.rel${section.name}`, {
      ...append(RelocationEntry.encode(entries)),
      type: PRX_RELOCATIONS,
      info: headers.length - 1,
      alignment: 4,
      entryBytes: RelocationEntry.bytes,
    });
  }
  const nameTable = new TextEncoder().encode(`${names}.shstrtab\0`);
  addSection(".shstrtab", { ...append(nameTable), type: SECTION_TYPES.strings, alignment: 1 });

  const prxHeader = ElfHeader.encode([{
    ...header,
    flavour: 0x010101,
    padding1: 0,
    type: PRX_TYPE,
    flags: ALLEGREX_FLAGS,
    segmentsOffset: ElfHeader.bytes,
    segmentCount: 1,
    sectionsOffset: append(SectionHeader.encode(headers)).offset,
    sectionCount: headers.length,
    namesSection: headers.length - 1,
  }]);
  const segment = SegmentHeader.encode([{
    type: LOAD,
    offset: IMAGE_OFFSET,
    address: 0,
    // The loader finds the module's description through this field.
    physicalAddress: IMAGE_OFFSET + moduleInfo.header.address,
    fileBytes: image.length,
    memoryBytes: endOf(sections),
    flags: READ_EXECUTE,
    alignment: ALIGNMENT,
  }]);
  return joinBytes([joinBytes([prxHeader, segment]), ...body], ALIGNMENT);
}
