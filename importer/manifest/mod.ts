/** Every release's labels. The page leaves this out, and fetches the one file that it needs. */

import type { ReleaseId } from "../../schema/releases.ts";
import type { ManifestChanges } from "./changes.ts";
import { labelsWith } from "./game-labels.ts";
import type { Labels } from "./labels.ts";
import { Names } from "./names.ts";
import blueDe from "./releases/blue-de.json" with { type: "json" };
import blueEs from "./releases/blue-es.json" with { type: "json" };
import blueFr from "./releases/blue-fr.json" with { type: "json" };
import redDe from "./releases/red-de.json" with { type: "json" };
import redEs from "./releases/red-es.json" with { type: "json" };
import redFr from "./releases/red-fr.json" with { type: "json" };
import yellow from "./releases/yellow.json" with { type: "json" };

/** Nothing for a release that has a whole manifest. */
export function changesOf(release: ReleaseId): ManifestChanges | undefined {
  const changes: Partial<Record<ReleaseId, ManifestChanges>> = {
    yellow,
    "red-de": redDe,
    "blue-de": blueDe,
    "red-fr": redFr,
    "blue-fr": blueFr,
    "red-es": redEs,
    "blue-es": blueEs,
  } satisfies Record<Exclude<ReleaseId, "red" | "blue">, ManifestChanges>;
  return changes[release];
}

export function labelsOf(release: ReleaseId): Labels {
  return labelsWith(release, changesOf(release));
}

export const namesIn = (release: ReleaseId) => new Names(changesOf(release)?.names);
