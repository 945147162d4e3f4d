/// <reference lib="dom" />
/** The rows of the Saves dialog. */

import type { GameData } from "../../guest/data/mod.ts";
import { SaveFault } from "../../guest/rules/save/mod.ts";
import { decodeCharacters } from "../../schema/charmap.ts";
import { modsInSave } from "../../schema/save/mod-notes.ts";
import type { Language } from "../../schema/languages.ts";
import { REPLACED } from "../../schema/save/storage.ts";
import { make } from "../page/elements.ts";
import { t } from "../words/mod.ts";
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
    ...named("save", () => t("Current save")),
    ...storage.resumePoints().map(({ role, image }, index) => {
      return {
        role,
        bytes: image,
        heading: index === 0 ? t("Latest resume point") : t("Resume point"),
      };
    }),
    ...named("previous", () => t("The save before")),
    ...named(REPLACED, (role) => t("Replaced {0}", timeOf(role))),
    ...named("damaged", () => t("A save that did not load")),
  ];
}

/** Places have names only while their cartridge is being played, which gives `data`. */
export function rowOf(
  { heading, bytes }: Entry,
  language: Language,
  data: GameData | undefined,
  tools: Node[],
) {
  const [name, facts] = describe(bytes, language, data);
  const words = [make("small", {}, heading), make("strong", {}, name), make("span", {}, facts)];
  return make("li", {}, make("div", {}, ...words), ...tools);
}

function describe(
  bytes: Bytes,
  language: Language,
  data?: GameData,
): [name: string, facts: string] {
  try {
    const { name, map, badges, playTime: { hours, minutes, seconds } } = summaryOf(bytes, language);
    const place = data?.place(map)?.title;
    const mods = modsInSave(bytes);
    const facts = [
      ...place ? [inTitleCase(decodeCharacters(place, language))] : [],
      ...badges > 0 ? [badges === 1 ? t("1 badge") : t("{0} badges", badges)] : [],
      `${hours > 0 ? `${hours} h ` : ""}${minutes} min ${seconds} s`,
      ...mods.length > 0 ? [t("with {0}", mods.join(", "))] : [],
    ];
    return [name, facts.join(" · ")];
  } catch (error) {
    if (error instanceof SaveFault) return [t("Unreadable"), t("It {0}.", error.message)];
    throw error;
  }
}

/** The town map's "DIGLETT's CAVE", "MT.MOON" and "S.S.ANNE", as they would be written. */
export function inTitleCase(capitals: string): string {
  return capitals.replace(/\.(?=[A-Z]{2})/g, ". ")
    .replace(/(\p{Lu})([\p{Lu}é]+)/gu, (_, first, rest) => first + rest.toLowerCase());
}
