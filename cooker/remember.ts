/** The value under a key, made and kept if there is none yet. */
export function remember<Key, Value>(
  known: Pick<Map<Key, Value>, "get"> & { set(key: Key, value: Value): void },
  key: Key,
  make: () => Value,
): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, value = make());
  return value;
}
