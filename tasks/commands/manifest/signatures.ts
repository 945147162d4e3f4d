import type { Gen } from "../../../schema/gen/mod.ts";
import { signatureOf } from "../../../schema/save/makers.ts";
import { inLines } from "./labels.ts";

/** The signature of each map of the releases that share a save layout. */
export function signatureLines(releases: readonly Pick<Gen, "maps" | "tilesets">[]): string[] {
  const signatures = releases.flatMap(({ maps, tilesets }) =>
    maps.map(({ raw, tileset }) =>
      signatureOf(raw!.header, tilesets.find(({ name }) => name === tileset)!.raw!)
    )
  );
  return inLines([...new Set(signatures)].sort());
}
