/** The pak's `records` section: game data that the guest reads one record at a time. */

import type { Host } from "./host.ts";
import { damagedPak, type Section } from "./pak-file.ts";
import { RecordEntry } from "./pak.ts";
import { joinBytes } from "./struct.ts";

export interface GameRecord {
  readonly table: number;
  readonly id: number;
  readonly bytes: Uint8Array;
}

const COUNT_BYTES = 4;

export function writeRecords(records: readonly GameRecord[]): Section {
  const sorted = records.toSorted((a, b) => a.table - b.table || a.id - b.id);
  let end = COUNT_BYTES + sorted.length * RecordEntry.bytes;
  const entries = RecordEntry.encode(sorted.map(({ table, id, bytes }) => {
    end += bytes.length;
    return { table, id, offset: end - bytes.length, bytes: bytes.length };
  }));
  const count = new Uint8Array(Uint32Array.of(sorted.length).buffer);
  const bytes = joinBytes([count, entries, ...sorted.map((record) => record.bytes)]);
  return { kind: "records", id: 0, bytes };
}

/** The `record` call of a host that holds the pak's sections in memory. */
export function recordReader(sections: readonly Section[]): Host["record"] {
  const section = sections.find(({ kind }) => kind === "records")?.bytes;
  if (!section) throw damagedPak("section records 0 is missing");

  const records = new Map<number, Uint8Array>();
  const count = new DataView(section.buffer, section.byteOffset).getUint32(0, true);
  for (let index = 0; index < count; index++) {
    const entry = RecordEntry.decode(section, COUNT_BYTES + index * RecordEntry.bytes);
    const bytes = section.subarray(entry.offset, entry.offset + entry.bytes);
    records.set(entry.table << 16 | entry.id, bytes);
  }
  return (table, id) => {
    const bytes = records.get(table << 16 | id);
    return bytes ? new Uint8Array(bytes).buffer : null;
  };
}
