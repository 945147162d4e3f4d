/** The one shape that game-data records take: a header, then counted lists. */

import { joinBytes, type Struct, type Values } from "../struct.ts";

/** A list holds structs, plain bytes, or the characters of a name. */
type List = Struct | "bytes" | "ascii";

type Items<L extends List> = L extends "bytes" ? Uint8Array
  : L extends "ascii" ? string
  : Values<L>[];

type Contents<Header, Lists extends Record<string, List>> =
  & Values<Header>
  & { [Name in keyof Lists]: Items<Lists[Name]> };

export interface Layout<T> {
  /** Throws a `RangeError` when a number does not fit its field. */
  encode(value: T): Uint8Array;
  /** Lists of bytes are views of `record`, not copies. */
  decode(record: ArrayBuffer): T;
  /** As `decode`, but with only one of the lists. */
  decodeOnly<Name extends keyof T & string>(record: ArrayBuffer, name: Name): Pick<T, Name>;
}

/** What a layout's records hold. */
export type Decoded<L> = L extends Layout<infer T> ? T : never;

const COUNT_BYTES = 2;

/** Declares a record: its header, then each list as a 16-bit count followed by its items. */
export function layout<Header extends Struct, const Lists extends Record<string, List>>(
  header: Header,
  lists: Lists,
): Layout<Contents<Header, Lists>> {
  const names = Object.keys(lists);
  function decode(record: ArrayBuffer, only?: string): Contents<Header, Lists> {
    const bytes = new Uint8Array(record);
    const value: Record<string, unknown> = header.decode(bytes, 0);
    let offset = header.bytes;
    for (let index = 0; index < names.length; index++) {
      const name = names[index], list = lists[name];
      const count = bytes[offset] | bytes[offset + 1] << 8;
      const start = offset + COUNT_BYTES;
      offset = start + count * (typeof list === "string" ? 1 : list.bytes);
      if (!only || only === name) value[name] = decodeList(list, bytes, start, offset);
    }
    return value as Contents<Header, Lists>;
  }
  return {
    encode(value) {
      const parts = names.flatMap((name) => {
        const items = value[name];
        if (items.length > 0xffff) throw new RangeError(`There are too many ${name}`);
        return [Uint8Array.of(items.length, items.length >> 8), encodeList(lists[name], items)];
      });
      return joinBytes([header.encode([value as Values<Struct>]), ...parts]);
    },
    decode: (record) => decode(record),
    decodeOnly: decode,
  };
}

function encodeList(list: List, items: Items<List>): Uint8Array {
  if (list === "bytes") return items as Uint8Array;
  return list === "ascii" ? encodeAscii(items as string) : list.encode(items as Values<Struct>[]);
}

function decodeList(list: List, bytes: Uint8Array, start: number, end: number): Items<List> {
  if (list === "bytes") return bytes.subarray(start, end);
  if (list === "ascii") return decodeAscii(bytes.subarray(start, end));
  const items = [];
  for (let at = start; at < end; at += list.bytes) items.push(list.decode(bytes, at));
  return items;
}

export function encodeAscii(name: string): Uint8Array {
  return Uint8Array.from(name, (character) => character.charCodeAt(0));
}

export function decodeAscii(bytes: Uint8Array): string {
  return Reflect.apply(String.fromCharCode, undefined, bytes);
}
