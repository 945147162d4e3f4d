/**
 * Mods share an engine with the game. With the language's own objects frozen, they cannot listen in
 * on it, and so reach the host's files only as the game does.
 */
export function lockDown(): void {
  // It would be shown the functions on the stack.
  Reflect.deleteProperty(Error, "prepareStackTrace");
  const frozen = new Set<unknown>();
  function freeze(value: unknown): void {
    if (Object(value) !== value || frozen.has(value)) return;
    frozen.add(Object.freeze(value));
    freeze(Object.getPrototypeOf(value));
    freeze(Object.getOwnPropertyDescriptor(value, "prototype")?.value);
  }
  const globals = Reflect.ownKeys(globalThis).map((name) => Reflect.get(globalThis, name));
  const iterators = [[], "", new Map(), new Set()].map((each) => each[Symbol.iterator]());
  [globalThis, ...globals, ...iterators, function* () {}, "".matchAll(/./g)].forEach(freeze);
}
