import type { GameRecord } from "../../schema/record-section.ts";
import { bucketOf, nameHash, type NameKind } from "../../schema/records/names.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { pictureNames } from "../pictures/catalogue.ts";
import { battleDataNames } from "./battle-data.ts";
import { type Directory, type RecordSource, unsound } from "./directory.ts";

export function cookNames(gen: RecordSource, directory: Directory): GameRecord[] {
  const names: Record<NameKind, Iterable<readonly [name: string, id: number]>> = {
    ...battleDataNames(gen),
    map: gen.maps.map(({ name, id }) => [name, id]),
    text: directory.textIds,
    event: Object.entries(gen.flags.events),
    toggle: Object.entries(gen.flags.toggles),
    sprite: gen.sprites.map(({ name, id }) => [name, id]),
    picture: pictureNames(gen),
    sound: directory.soundNumbers,
    cry: gen.sounds.cries.map(({ species, speciesId }) => [species, speciesId]),
  };

  const hashed = new Map<number, { name: string; id: number }>();
  for (const kind of Object.keys(names) as NameKind[]) {
    for (const [name, id] of names[kind]) {
      const hash = nameHash(kind, name);
      const other = hashed.get(hash);
      if (other) throw unsound(`${name} and ${other.name} have the same hash. Rename one`);
      hashed.set(hash, { name, id });
    }
  }
  return Array.from(Map.groupBy(hashed, ([hash]) => bucketOf(hash)), ([id, entries]) => {
    const words = Int32Array.from(entries.flatMap(([hash, named]) => [hash, named.id]));
    return { table: TABLES.names, id, bytes: new Uint8Array(words.buffer) };
  });
}
