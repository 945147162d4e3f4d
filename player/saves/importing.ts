/// <reference lib="dom" />
/** Makes the files that a player gives into the saves of their cartridges. */

import { readSave, SaveFault } from "../../guest/rules/save/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { type CartridgeId, GAME_IDS, RELEASES } from "../../schema/releases.ts";
import { makersOf, unknownMakerNote } from "../../schema/save/makers.ts";
import { FILES } from "../../schema/save/storage.ts";
import type { Slot } from "../cartridges/slot.ts";
import { openDialog } from "../page/elements.ts";
import { attempt, notify } from "../page/notices.ts";
import { ask } from "../page/question.ts";
import { anyOf, t } from "../words/mod.ts";
import { type GivenSave, ownerOf } from "./owner.ts";
import { summaryOf } from "./summary.ts";

export async function importSaves(slot: Slot, saves: readonly GivenSave[]): Promise<void> {
  const byOwner = new Map<CartridgeId, GivenSave[]>();
  for (const save of saves) {
    await attempt(save.name, async () => {
      const owner = await explaining(save, () => chooseOwner(slot, save));
      if (owner) byOwner.set(owner, [...byOwner.get(owner) ?? [], save]);
    });
  }
  for (const [owner, rivals] of byOwner) {
    const save = rivals.length === 1 ? rivals[0] : await ask(
      t("Which save should {0} continue from?", slot.titleOf(owner)),
      rivals.map((save) => [save.name, save]),
    );
    if (save) await continueFrom(slot, owner, save);
  }
}

/** It goes to the chosen playthrough. The save that it replaces, and any play since, are set aside. */
export function continueFrom(slot: Slot, id: CartridgeId, save: GivenSave): Promise<void> {
  return attempt(save.name, async () => {
    const session = await slot.insert(id);
    if (!session) throw new InputError(t("{0} was not imported. Give it again later.", save.name));
    const { cartridge: { title }, data, storage } = session;
    const { progress } = await explaining(save, () => readSave(save.bytes, data));
    const question = t("Leave this game, and continue from {0}?", save.name);
    if (session.hasBegun && !confirm(question)) return;
    session.suspend();
    const hadSave = storage.peek(FILES.save) !== undefined;
    storage.replaceSave(progress.image.slice());
    openDialog()?.close();
    await slot.restart(session, { skipFilm: true });
    const kept = hadSave ? ` ${t("The one it replaced is kept under Saves.")}` : "";
    const which = storage.playthrough > 1 ? t(", playthrough {0}", storage.playthrough) : "";
    notify(id, t("{0} is now the save of {1}{2}.{3}", save.name, title, which, kept));
    const note = unknownMakerNote(progress.image);
    if (note) notify("maker", note);
  });
}

async function chooseOwner(slot: Slot, save: GivenSave): Promise<CartridgeId | undefined> {
  const shelf = await Promise.all(slot.library.labels.map(async ({ id }) => {
    const { all } = await slot.playthroughsOf(id);
    return { id, saves: all.flatMap((storage) => storage.peek(FILES.save) ?? []) };
  }));
  const { choices, owner } = ownerOf(save, shelf);
  if (owner) return owner;
  if (choices.length === 0) {
    const { continuers } = summaryOf(save.bytes);
    const makers = makersOf(save.bytes);
    const ids = makers.length > 0 ? makers : GAME_IDS.filter((id) => continuers.includes(id));
    const games = anyOf(ids.map((id) => RELEASES[id].shortTitle));
    throw new InputError(
      t("{0} is a save of {1}. Give its ROM first, or both together.", save.name, games),
    );
  }
  const answers = choices.map((id) => [slot.titleOf(id), id] as const);
  return await ask(t("Which cartridge is {0} for?", save.name), answers);
}

async function explaining<T>({ name }: GivenSave, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof SaveFault)) throw error;
    throw new InputError(t("{0} {1}. Nothing has changed.", name, error.message));
  }
}
