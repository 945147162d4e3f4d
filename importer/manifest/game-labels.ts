import { GAMES, hasWholeManifest, type ReleaseId, RELEASES } from "../../schema/releases.ts";
import { applyChanges, type LabelEntry, type ManifestChanges } from "./changes.ts";
import table from "./labels.json" with { type: "json" };
import { Labels, readLabelLines } from "./labels.ts";

/** The labels that a release's are stored as changes to. */
export function baseLabels(release: ReleaseId): LabelEntry[] {
  const { base } = GAMES[RELEASES[release].game];
  return [table.both, table[base]].flatMap((lines) => [...readLabelLines(lines)]);
}

/** Building them takes some milliseconds, so keep the result. */
export function labelsWith(release: ReleaseId, changes: ManifestChanges | undefined): Labels {
  if (hasWholeManifest(release)) return new Labels(baseLabels(release));
  if (!changes) throw new Error(`Expected the changes to the labels of ${release}, found none.`);
  return new Labels(applyChanges(baseLabels(release), changes));
}
