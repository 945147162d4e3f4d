/** What MDN's browser-compat-data says of the oldest browsers that the page supports. */

import bcd from "@mdn/browser-compat-data" with { type: "json" };
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data/types";
import { OLDEST_BROWSERS } from "../../../player/oldest-browsers.ts";

export const { api, css, javascript, webassembly } = bcd as unknown as CompatData;

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const BROWSERS = Object.entries({
  ...{ chrome, firefox, safari },
  ...{ chrome_android: chrome, firefox_android: firefox, safari_ios: safari },
}) as [BrowserName, string][];

/** One mention of a feature, and the browsers that lack it. */
export interface Use {
  readonly feature: string;
  readonly lacking: readonly BrowserName[];
}

/** The data marks a version with ≤ when the feature may be older still. */
const isNoLater = (version: string, than: string) =>
  version.replace("≤", "").localeCompare(than, "en", { numeric: true }) <= 0;

/** Which of the oldest browsers lack a feature, given the vendors' prefixes that are used beside it. */
export function lacking(feature?: Identifier, prefixes: readonly string[] = []): BrowserName[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = ([browser, version]: [BrowserName, string]) =>
    [support[browser] ?? []].flat().some((
      { version_added: added, version_removed: removed, flags, prefix, alternative_name },
    ) =>
      added && isNoLater(added, version) && !(removed && isNoLater(removed, version)) &&
      !flags && !alternative_name && (!prefix || prefixes.includes(prefix))
    );
  return BROWSERS.filter((browser) => !has(browser)).map(([name]) => name);
}

/** For a name that may mean any of several features: the browsers that have none of them. */
export function lackingAll(features: readonly Identifier[] = []): BrowserName[] {
  const [first = [], ...rest] = features.map((feature) => lacking(feature));
  return first.filter((browser) => rest.every((others) => others.includes(browser)));
}

/** The features that are directly inside one. */
export const partsOf = (owner: Identifier): Identifier[] => [...membersOf([owner]).values()].flat();

/** The features that are directly inside any of `owners`, by name. */
export function membersOf(owners: readonly Identifier[]): Map<string, Identifier[]> {
  const members = Map.groupBy(owners.flatMap(Object.entries), ([name]) => name);
  members.delete("__compat");
  return new Map([...members].map(([name, all]) => [name, all.map(([, feature]) => feature)]));
}

/** A member of a feature, and never of `Object.prototype`. */
export const memberOf = (owner: Identifier | undefined, name: string): Identifier | undefined =>
  owner && Object.hasOwn(owner, name) ? owner[name] : undefined;
