import { type GameId, type ReleaseId, RELEASES } from "../../schema/releases.ts";
import { applyChanges, type LabelChanges, type LabelEntry } from "./changes.ts";
import table from "./labels.json" with { type: "json" };
import { Labels, readLabelLines } from "./labels.ts";

/** The labels of a game's first release. */
export function gameLabels(game: GameId): LabelEntry[] {
  return [table.both, table[game]].flatMap((lines) => [...readLabelLines(lines)]);
}

/** Building them takes some milliseconds, so keep the result. A first release has no `changes`. */
export function labelsWith(release: ReleaseId, changes: LabelChanges | undefined): Labels {
  const { game } = RELEASES[release];
  if (release === game) return new Labels(gameLabels(game));
  if (!changes) throw new Error(`Expected the changes to the labels of ${release}, found none.`);
  return new Labels(applyChanges(gameLabels(game), changes));
}
