/** Which file a path leads to, however it is spelled. */

import { basename, dirname, join, resolve, sep } from "node:path";

const MOST_LINKS = 40;

/** What is at a path, or `undefined` if nothing can be reached there. */
export function infoAt(path: string): Deno.FileInfo | undefined {
  return attempt(() => Deno.statSync(path));
}

/** Where a write to `path` would land, through any links, though it need not exist yet. */
export function realLocation(path: string, linksLeft: number = MOST_LINKS): string {
  const real = attempt(() => Deno.realPathSync(path));
  if (real !== undefined || dirname(path) === path) return real ?? resolve(path);
  const parent = realLocation(dirname(path), linksLeft);
  const place = join(parent, basename(path));
  const link = linksLeft > 0 ? attempt(() => Deno.readLinkSync(place)) : undefined;
  return link === undefined ? place : realLocation(resolve(parent, link), linksLeft - 1);
}

/** Whether two paths are one file: by spelling, by a link, or by a hard link. */
export function isSameFile(one: string, other: string): boolean {
  const places = [one, other].map((path) => realLocation(path));
  const [first, second] = places.map(infoAt);
  return places[0] === places[1] ||
    Boolean(first?.ino && first.ino === second?.ino && first.dev === second.dev);
}

/** Whether `path` is somewhere inside `folder`. */
export function isInside(path: string, folder: string): boolean {
  return realLocation(path).startsWith(realLocation(folder) + sep);
}

/** Such as `/dev/stdout`, `/dev/null` or a shell's `<(…)`: it keeps nothing, and has its other end. */
export function isStream(path: string): boolean {
  const info = infoAt(path);
  return resolve(path).startsWith("/dev/") &&
    Boolean(info?.isFifo || info?.isCharDevice || info?.isSocket);
}

function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
