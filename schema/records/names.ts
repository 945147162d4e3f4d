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

/** FNV-1a, cut to 31 bits so that QuickJS keeps it an integer. */
export function nameHash(kind: NameKind, name: string): number {
  const key = `${kind} ${name}`;
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash & 0x7fffffff;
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
