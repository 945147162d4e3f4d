const MOST_SUGGESTIONS = 5;

/** What a user may have meant: the few names that share the most runs of three letters. */
export function mostLike(typed: string, names: readonly string[]): string[] {
  const runs = Array.from(typed, (_, at) => typed.slice(at, at + 3));
  const shared = (name: string) => runs.filter((run) => name.includes(run)).length;
  return names.toSorted((a, b) => shared(b) - shared(a)).slice(0, MOST_SUGGESTIONS);
}
