/** What the save remembers of the story, by name. */

import type { Ui } from "../ui/context.ts";
import type { Ref } from "../data/game-data.ts";
import { type MapRecord, NO_STAGE } from "../../schema/records/map.ts";

export function hasEvent({ data, progress }: Ui, event: Ref<string>): boolean {
  return progress.events.has(data.id("event", event));
}

export function setEvent({ data, progress }: Ui, event: Ref<string>, on = true): void {
  progress.events.set(data.id("event", event), on);
}

/** Where a map's script index lies among `progress.stages`. */
export function stageOffset({ stage, name }: MapRecord): number {
  if (stage === NO_STAGE) throw new Error(`${name} has no script index`);
  return stage;
}

export function setStageOf({ data, progress }: Ui, map: string, index: number): void {
  progress.stages[stageOffset(data.map(data.id("map", map)))] = index;
}

/** Whether a cartridge has an event, and it has happened. */
export function hasEventIfAny(
  { data, progress }: Pick<Ui, "data" | "progress">,
  event = "",
): boolean {
  const bit = data.find("event", event);
  return bit !== undefined && progress.events.has(bit);
}
