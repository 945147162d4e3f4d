/// <reference lib="dom" />
/** The rows of the Saves dialog. */

import type { GameData } from "../../guest/data/mod.ts";
import { SaveFault } from "../../guest/rules/save/mod.ts";
import { decodeCharacters } from "../../schema/charmap.ts";
import { modsInSave } from "../../schema/save/mod-notes.ts";
import { REPLACED } from "../../schema/save/storage.ts";
import { make } from "../page/elements.ts";
import type { PageStorage } from "./storage.ts";
import type { Bytes } from "./store.ts";
import { summaryOf } from "./summary.ts";

export interface Entry {
  readonly role: string;
  readonly heading: string;
  readonly bytes: Bytes;
}

/** The save, the resume points from the newest, then the older saves from the latest. */
export function entriesOf(storage: PageStorage): Entry[] {
  const named = (prefix: string, headingOf: (role: string) => string) =>
    [...storage.files].filter(([role]) => role.startsWith(prefix))
      .sort(([a], [b]) => b.localeCompare(a, [], { numeric: true }))
      .map(([role, bytes]) => ({ role, bytes, heading: headingOf(role) }));
  const timeOf = (role: string) =>
    new Date(Number(role.slice(REPLACED.length)))
      .toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [
    ...named("save", () => "Current save"),
    ...storage.resumePoints().map(({ role, image }, index) => {
      return { role, bytes: image, heading: index === 0 ? "Latest resume point" : "Resume point" };
    }),
    ...named("previous", () => "The save before"),
    ...named(REPLACED, (role) => `Replaced ${timeOf(role)}`),
    ...named("damaged", () => "A save that did not load"),
  ];
}

/** Places have names only while their cartridge is being played, which gives `data`. */
export function rowOf({ heading, bytes }: Entry, data: GameData | undefined, tools: Node[]) {
  const [name, facts] = describe(bytes, data);
  const words = [make("small", {}, heading), make("strong", {}, name), make("span", {}, facts)];
  return make("li", {}, make("div", {}, ...words), ...tools);
}

function describe(bytes: Bytes, data?: GameData): [name: string, facts: string] {
  try {
    const { name, map, badges, playTime: { hours, minutes, seconds } } = summaryOf(bytes);
    const place = data?.place(map)?.title;
    const mods = modsInSave(bytes);
    const facts = [
      ...place ? [inTitleCase(decodeCharacters(place))] : [],
      ...badges > 0 ? [`${badges} badge${badges === 1 ? "" : "s"}`] : [],
      `${hours > 0 ? `${hours} h ` : ""}${minutes} min ${seconds} s`,
      ...mods.length > 0 ? [`with ${mods.join(", ")}`] : [],
    ];
    return [name, facts.join(" · ")];
  } catch (error) {
    if (error instanceof SaveFault) return ["Unreadable", `It ${error.message}.`];
    throw error;
  }
}

/** The town map's "DIGLETT's CAVE", "MT.MOON" and "S.S.ANNE", as they would be written. */
export function inTitleCase(capitals: string): string {
  return capitals.replace(/\.(?=[A-Z]{2})/g, ". ")
    .replace(/([A-Z])([A-Zé]+)/g, (_, first, rest) => first + rest.toLowerCase());
}
