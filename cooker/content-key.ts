/** A string that is equal for equal numbers, to find things again in a `Map` by their content. */
export function contentKey(numbers: Uint8Array | Uint16Array | Int16Array | number[]): string {
  // `apply` takes any array-like, and is several times as fast as spreading one.
  return String.fromCharCode.apply(null, numbers as number[]);
}

/** The value under a key, made and kept if there is none yet. */
export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, value = make());
  return value;
}
