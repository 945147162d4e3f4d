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

export function writePak(sections: readonly Section[]): Uint8Array {
  const sorted = sections
    .map((section) => ({
      ...section,
      kind: SECTION_KINDS.indexOf(section.kind),
      stored: storedForm(section),
    }))
    .sort((a, b) => a.kind - b.kind || a.id - b.id);

  let fileBytes = PakHeader.bytes + sorted.length * SectionEntry.bytes;
  const directory = SectionEntry.encode(sorted.map(({ kind, id, bytes, stored }) => {
    const offset = toSectors(fileBytes);
    fileBytes = offset + stored.length;
    return {
      kind,
      id,
      offset,
      storedBytes: stored.length,
      bytes: bytes.length,
      crc: crc32(stored),
    };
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
    let bytes = entry.storedBytes < entry.bytes ? undefined : stored;
    return {
      kind,
      id: entry.id,
      get bytes() {
        return bytes ??= inflateSync(stored);
      },
    };
  });
}
