import type { Section } from "../../schema/pak-file.ts";
import { ARRAY_ALIGNMENT, BlockInstance, Cut, Placement, RegionHeader } from "../../schema/pak.ts";
import { joinBytes, type Values } from "../../schema/struct.ts";
import type { Placed } from "../block-instances.ts";
import { remember } from "../remember.ts";
import type { PlacedMap } from "../terrain-map/region.ts";
import { higherTops } from "./cell-tops.ts";
import type { CookedPiece } from "./piece.ts";

export interface Address {
  readonly bank: number;
  readonly piece: number;
}

/** Within a region, equal instances are one object. */
export interface CookedInstance {
  readonly placed: readonly Placed[];
  /** The map that it is on, or nearest. */
  readonly owner: PlacedMap;
  readonly palette: number;
  readonly block: number;
}

export type CookedCut = Omit<Values<typeof Cut>, "instance"> & { readonly on: CookedInstance };

/** A region or a blockset, before its pieces have addresses. */
export interface CookedRegion {
  readonly kind: "region" | "blockset";
  readonly id: number;
  readonly header: Pick<
    Values<typeof RegionHeader>,
    "widthBlocks" | "heightBlocks" | "repeatBlocks" | "mapCount"
  >;
  readonly instances: readonly CookedInstance[];
  readonly cuts: readonly CookedCut[];
}

/** Everything that can stand on a region. */
export const allInstances = (
  { instances, cuts }: CookedRegion,
) => [...new Set(instances.concat(cuts.map(({ on }) => on)))];

/** What the instances with the same placements have in common. */
interface Run {
  readonly firstPlacement: number;
  readonly top: number;
  readonly cellTops: number;
  /** Their numbers, by palette and block. */
  readonly numbers: Map<number, number>;
}

export function regionSection(
  region: CookedRegion,
  addresses: ReadonlyMap<CookedPiece, Address>,
): Section {
  const banks = new Map<number, number>();
  const pages = new Set<number>();
  const placements: Values<typeof Placement>[] = [];
  const instances: Values<typeof BlockInstance>[] = [];
  const runs = new Map<readonly Placed[], Run>();

  const addRun = (placed: readonly Placed[]): Run => {
    let top = 0;
    let cellTops = 0;
    for (const { piece, whileIntact, onceReplaced } of placed) {
      const address = addresses.get(piece)!;
      const bank = remember(banks, address.bank, () => banks.size);
      pages.add(piece.page.id);
      top = Math.max(top, piece.bounds.maxY);
      cellTops = higherTops(cellTops, piece.cellTops);
      placements.push({
        piece: address.piece,
        bank,
        details: piece.details,
        whileIntact,
        onceReplaced,
      });
    }
    const firstPlacement = placements.length - placed.length;
    return { firstPlacement, top, cellTops: cellTops >>> 0, numbers: new Map() };
  };
  const numberOf = ({ placed, palette, block }: CookedInstance) => {
    const { firstPlacement, top, cellTops, numbers } = remember(runs, placed, () => addRun(placed));
    return remember(numbers, palette << 8 | block, () => {
      const placementCount = placed.length;
      return instances.push({ firstPlacement, cellTops, placementCount, palette, block, top }) - 1;
    });
  };

  const grid = new Uint16Array(region.instances.map(numberOf));
  const cuts = region.cuts
    .map((cut) => ({ ...cut, instance: numberOf(cut.on) }))
    .filter(({ blockX, blockY, east, south, instance }) =>
      instance !== grid[(blockY + south) * region.header.widthBlocks + blockX + east]
    )
    .sort((a, b) => a.blockY - b.blockY || a.blockX - b.blockX);

  const counts = {
    bankCount: banks.size,
    pageCount: pages.size,
    instanceCount: instances.length,
    placementCount: placements.length,
    cutCount: cuts.length,
  };
  const bytes = joinBytes([
    RegionHeader.encode([{ ...region.header, ...counts }]),
    new Uint8Array(Uint16Array.from(banks.keys()).buffer),
    new Uint8Array(Uint16Array.from(pages).buffer),
    new Uint8Array(grid.buffer),
    BlockInstance.encode(instances),
    Placement.encode(placements),
    Cut.encode(cuts),
  ], ARRAY_ALIGNMENT);
  return { kind: region.kind, id: region.id, bytes };
}
