/** The pak's container: sections in and out of one checksummed file. */

import { deflateSync, inflateSync } from "fflate";
import { crc32 } from "./crc32.ts";
import { InputError } from "./input-error.ts";
import {
  PAK_MAGIC,
  PAK_VERSION,
  PakHeader,
  SECTION_KINDS,
  SectionEntry,
  type SectionKind,
  SECTOR_BYTES,
} from "./pak.ts";
import { joinBytes } from "./struct.ts";

export interface Section {
  readonly kind: SectionKind;
  readonly id: number;
  readonly bytes: Uint8Array;
  /** Whether it is deflated in the file. Only what is loaded behind a fade should be. */
  readonly packed?: boolean;
}

const toSectors = (bytes: number) => Math.ceil(bytes / SECTOR_BYTES) * SECTOR_BYTES;

function storedForm({ bytes, packed }: Section): Uint8Array {
  const deflated = packed && bytes.length > SECTOR_BYTES ? deflateSync(bytes, { level: 1 }) : bytes;
  return deflated.length < bytes.length ? deflated : bytes;
}

/** A section as the file has it: its entry in the directory, but for its place. */
interface Stored {
  readonly kind: number;
  readonly id: number;
  readonly bytes: number;
  readonly crc: number;
  readonly stored: Uint8Array;
}

function store(section: Section): Stored {
  const { kind, id, bytes: { length: bytes } } = section;
  const stored = storedForm(section);
  return { kind: SECTION_KINDS.indexOf(kind), id, bytes, crc: crc32(stored), stored };
}

export function writePak(sections: readonly Section[]): Uint8Array {
  return writeStored(sections.map(store));
}

/** A pak with one section replaced. The others are not unpacked. */
export function withSection(file: Uint8Array, section: Section): Uint8Array {
  const added = store(section);
  const others = readStored(file).filter(({ kind, id }) => kind !== added.kind || id !== added.id);
  return writeStored([...others, added]);
}

function writeStored(sections: readonly Stored[]): Uint8Array {
  const sorted = sections.toSorted((a, b) => a.kind - b.kind || a.id - b.id);

  let fileBytes = PakHeader.bytes + sorted.length * SectionEntry.bytes;
  const directory = SectionEntry.encode(sorted.map(({ stored, ...entry }) => {
    const offset = toSectors(fileBytes);
    fileBytes = offset + stored.length;
    return { ...entry, offset, storedBytes: stored.length };
  }));
  const header = PakHeader.encode([{
    magic: PAK_MAGIC,
    version: PAK_VERSION,
    fileBytes,
    sectionCount: sorted.length,
    directoryCrc: crc32(directory),
  }]);
  const head = joinBytes([header, directory]);
  return joinBytes([head, ...sorted.map((section) => section.stored)], SECTOR_BYTES);
}

/** The error for a pak that fails a check; `where` says which part does. */
export function damagedPak(where: string): InputError {
  return new InputError(`The pak is damaged: ${where}. Cook it again.`);
}

/** Checks the whole file, and returns its sections: views into it, or unpacked on first use. */
export function readPak(file: Uint8Array): Section[] {
  return readStored(file).map(({ kind, id, bytes: length, stored }) => {
    let bytes = stored.length < length ? undefined : stored;
    return {
      kind: SECTION_KINDS[kind],
      id,
      get bytes() {
        return bytes ??= inflateSync(stored);
      },
    };
  });
}

function readStored(file: Uint8Array): Stored[] {
  if (file.length < PakHeader.bytes) throw damagedPak("it ends inside its header");
  const header = PakHeader.decode(file, 0);
  if (header.magic !== PAK_MAGIC) throw damagedPak("its header does not start with VXPK");
  if (header.version !== PAK_VERSION) {
    throw damagedPak(`its header gives version ${header.version}, not ${PAK_VERSION}`);
  }
  if (header.fileBytes !== file.length) {
    throw damagedPak(`its header gives ${header.fileBytes} bytes, but it has ${file.length}`);
  }

  const directoryEnd = PakHeader.bytes + header.sectionCount * SectionEntry.bytes;
  const directory = file.subarray(PakHeader.bytes, directoryEnd);
  if (directoryEnd > file.length || crc32(directory) !== header.directoryCrc) {
    throw damagedPak("its directory fails its checksum");
  }

  return Array.from({ length: header.sectionCount }, (_, index) => {
    const entry = SectionEntry.decode(directory, index * SectionEntry.bytes);
    const kind = SECTION_KINDS[entry.kind];
    const stored = file.subarray(entry.offset, entry.offset + entry.storedBytes);
    if (stored.length !== entry.storedBytes || crc32(stored) !== entry.crc) {
      throw damagedPak(`section ${kind} ${entry.id} at byte ${entry.offset} fails its checksum`);
    }
    return { ...entry, stored };
  });
}
