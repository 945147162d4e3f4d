/** The PC's twelve boxes. The open one is `progress.box`; the others stay bytes of the image. */

import { AT } from "../../../schema/save/layout.ts";
import type { Progress } from "../progress.ts";
import type { Script } from "../../base/script.ts";
import { atOnce } from "./async-io.ts";
import { readingBox, writingBox } from "./creatures.ts";
import { LIST_END } from "./encodings.ts";
import { checksum } from "./image.ts";

export const BOXES = 12;
const BOX_BYTES = 0x462;
const BOXES_IN_BANK = 6;
/** In `wCurrentBoxNum`. Until it is set, the banks of boxes hold whatever was there before. */
const HAS_CHANGED_BOXES = 0x80;

/** Which box is open, from 0. A glitch can leave a number past the last. */
export function boxNumber({ image }: Pick<Progress, "image">): number {
  return image[AT.wCurrentBoxNum] & ~HAS_CHANGED_BOXES;
}

/** How many creatures a box holds (`GetMonCountsForAllBoxes`). */
export function boxCount(progress: Progress, box: number): number {
  if (box === boxNumber(progress)) return progress.box.length;
  return hasChangedBoxes(progress.image) ? progress.image[offsetOf(box)] : 0;
}

/**
 * `ChangeBox`, without its saving. Says whether the box opened: it does unless the creatures of the
 * open one have nowhere to go.
 */
export function* changingBox(progress: Progress, box: number): Script<boolean> {
  const { image } = progress;
  if (box === boxNumber(progress)) return true;
  if (!hasChangedBoxes(image)) { for (let each = 0; each < BOXES; each++) empty(image, each); }
  const home = homeOfOpenBox(progress);
  if (home === undefined && progress.box.length > 0) return false;
  if (box !== home) {
    const creatures = yield* readingBox(image, offsetOf(box));
    yield* writingBox(image, AT.wBoxCount, progress.box);
    progress.box = creatures;
    if (home !== undefined) {
      image.copyWithin(offsetOf(home), AT.wBoxCount, AT.wBoxCount + BOX_BYTES);
    }
    image.copyWithin(AT.wBoxCount, offsetOf(box), offsetOf(box) + BOX_BYTES);
    empty(image, box);
  }
  image[AT.wCurrentBoxNum] = box | HAS_CHANGED_BOXES;
  yield* sealingBank(image, AT.sBox1);
  yield* sealingBank(image, AT.sBox7);
  return true;
}

export const changeBox = atOnce(changingBox);

/** A box with an impossible number closes into the first that is empty. */
function homeOfOpenBox(progress: Progress): number | undefined {
  if (boxNumber(progress) < BOXES) return boxNumber(progress);
  for (let box = 0; box < BOXES; box++) if (boxCount(progress, box) === 0) return box;
}

function empty(image: Uint8Array, box: number): void {
  image.set([0, LIST_END], offsetOf(box));
}

function hasChangedBoxes(image: Uint8Array): boolean {
  return (image[AT.wCurrentBoxNum] & HAS_CHANGED_BOXES) !== 0;
}

function offsetOf(box: number): number {
  return (box < BOXES_IN_BANK ? AT.sBox1 : AT.sBox7) + box % BOXES_IN_BANK * BOX_BYTES;
}

/** The cartridge writes these checksums and never reads them. Save editors do. */
function* sealingBank(image: Uint8Array, bank: number): Script {
  const end = bank + BOXES_IN_BANK * BOX_BYTES;
  let total = 0;
  for (let box = 0; box < BOXES_IN_BANK; box++) {
    const sum = checksum(image, bank + box * BOX_BYTES, bank + (box + 1) * BOX_BYTES);
    image[end + 1 + box] = sum;
    total += ~sum;
    yield;
  }
  image[end] = ~total;
}
