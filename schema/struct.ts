/** Fixed little-endian layouts, declared once for both TypeScript and the generated Rust. */

const SCALARS = {
  u8: { bytes: 1, min: 0, max: 0xff },
  i8: { bytes: 1, min: -0x80, max: 0x7f },
  u16: { bytes: 2, min: 0, max: 0xffff },
  i16: { bytes: 2, min: -0x8000, max: 0x7fff },
  u32: { bytes: 4, min: 0, max: 0xffffffff },
  i32: { bytes: 4, min: -0x80000000, max: 0x7fffffff },
} as const;
export type Scalar = keyof typeof SCALARS;

export interface Struct<Field extends string = string> {
  readonly doc: string;
  readonly fields: Readonly<Record<Field, Scalar>>;
  readonly bytes: number;
  offsetOf(field: Field): number;
  /** Lays values end to end. Throws when a number does not fit its field. */
  encode(values: readonly Readonly<Record<Field, number>>[]): Uint8Array;
  decode(source: Uint8Array, offset: number): Record<Field, number>;
}

/** The numbers that a struct holds. */
export type Values<S> = S extends Struct<infer Field> ? Record<Field, number> : never;

/** Declares a struct. Fields must fall on their natural alignment, with no padding implied. */
export function struct<Field extends string>(
  doc: string,
  fields: Record<Field, Scalar>,
): Struct<Field> {
  let bytes = 0;
  const layout = (Object.keys(fields) as Field[]).map((name) => {
    const scalar = SCALARS[fields[name]];
    if (bytes % scalar.bytes !== 0) throw new Error(`The field ${name} is misaligned`);
    bytes += scalar.bytes;
    return { name, offset: bytes - scalar.bytes, ...scalar };
  });
  const [names, offsets] = [layout.map(({ name }) => name), layout.map(({ offset }) => offset)];
  const others = layout.filter(({ name }) => fields[name] !== "u8");

  return {
    doc,
    fields,
    bytes,
    offsetOf: (field) => layout.find(({ name }) => name === field)!.offset,
    encode(values) {
      const encoded = new Uint8Array(bytes * values.length);
      for (const field of layout) writeField(field, values, encoded, bytes);
      return encoded;
    },
    decode(source, start) {
      if (!(start >= 0 && start + bytes <= source.length)) {
        throw new RangeError(`Expected ${bytes} bytes at ${start}, found ${source.length} in all`);
      }
      // The guest decodes maps as the player walks, so this makes no view and no iterator, and
      // does least for the commonest field, a byte.
      const value = {} as Record<Field, number>;
      for (let index = 0; index < names.length; index++) {
        value[names[index]] = source[start + offsets[index]];
      }
      for (let index = 0; index < others.length; index++) {
        const field = others[index];
        const at = start + field.offset;
        let number = source[at];
        for (let byte = 1; byte < field.bytes; byte++) {
          number += source[at + byte] * (1 << 8 * byte);
        }
        value[field.name] = number > field.max ? number + 2 * field.min : number;
      }
      return value;
    },
  };
}

function writeField<Field extends string>(
  { name, offset, bytes, min, max }: typeof SCALARS[Scalar] & { name: Field; offset: number },
  values: readonly Readonly<Record<Field, number>>[],
  encoded: Uint8Array,
  stride: number,
): void {
  for (let index = 0, at = offset; index < values.length; index++, at += stride) {
    const number = values[index][name];
    if (!(number >= min && number <= max)) {
      throw new RangeError(`Expected ${name} from ${min} to ${max}, found ${number}`);
    }
    for (let byte = 0; byte < bytes; byte++) encoded[at + byte] = number >> 8 * byte;
  }
}

/** Joins byte arrays, starting each on a multiple of `alignment`. */
export function joinBytes(parts: readonly Uint8Array[], alignment = 1): Uint8Array {
  let end = 0;
  const starts = parts.map((part) => {
    const start = Math.ceil(end / alignment) * alignment;
    end = start + part.length;
    return start;
  });
  const joined = new Uint8Array(end);
  parts.forEach((part, index) => joined.set(part, starts[index]));
  return joined;
}
