/**
 * The directory that turns a script's names into numbers, so that no list of names lives in the
 * guest's heap. Each record is one bucket: pairs of 32-bit words, a name's hash and its number.
 */

export type BattleDataKind = "species" | "move" | "type" | "item" | "trainer";
export type NameKind =
  | BattleDataKind
  | "map"
  | "text"
  | "event"
  | "toggle"
  | "sound"
  | "cry"
  | "sprite"
  | "picture";

const BUCKETS = 128;
const hashOfKind: Partial<Record<NameKind, number>> = {};

/** FNV-1a, cut to 31 bits so that QuickJS keeps it an integer. */
export function nameHash(kind: NameKind, name: string): number {
  return hashOn(hashOfKind[kind] ??= hashOn(0x811c9dc5 | 0, `${kind} `), name) & 0x7fffffff;
}

function hashOn(hash: number, text: string): number {
  const { imul } = Math, { length } = text;
  for (let at = 0; at < length; at++) hash = imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** The id of the record that holds a hash. */
export function bucketOf(hash: number): number {
  return hash % BUCKETS;
}

export function findInBucket(bucket: ArrayBuffer, hash: number): number | undefined {
  const words = new Int32Array(bucket);
  let at = words.indexOf(hash);
  while (at > 0 && at & 1) at = words.indexOf(hash, at + 1);
  return at < 0 ? undefined : words[at + 1];
}
