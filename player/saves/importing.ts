/// <reference lib="dom" />
/** Makes the files that a player gives into the saves of their cartridges. */

import { readSave, SaveFault } from "../../guest/rules/save/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import type { CartridgeId } from "../../schema/releases.ts";
import { FILES } from "../../schema/save/storage.ts";
import type { Slot } from "../cartridges/slot.ts";
import { openDialog } from "../page/elements.ts";
import { attempt, notify } from "../page/notices.ts";
import { ask } from "../page/question.ts";
import { type GivenSave, ownerOf } from "./owner.ts";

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
      `Which save should ${slot.titleOf(owner)} continue from?`,
      rivals.map((save) => [save.name, save]),
    );
    if (save) await continueFrom(slot, owner, save);
  }
}

/** It goes to the chosen playthrough. The save that it replaces, and any play since, are set aside. */
export function continueFrom(slot: Slot, id: CartridgeId, save: GivenSave): Promise<void> {
  return attempt(save.name, async () => {
    const session = await slot.insert(id);
    if (!session) throw new InputError(`${save.name} was not imported. Give it again later.`);
    const { cartridge: { title }, data, storage } = session;
    const { progress } = await explaining(save, () => readSave(save.bytes, data));
    const question = `Leave this game, and continue from ${save.name}?`;
    if (session.hasBegun && !confirm(question)) return;
    session.suspend();
    const hadSave = storage.peek(FILES.save) !== undefined;
    storage.replaceSave(progress.image.slice());
    openDialog()?.close();
    await slot.restart(session, { skipFilm: true });
    const kept = hadSave ? " The one it replaced is kept under Saves." : "";
    const which = storage.playthrough > 1 ? `, playthrough ${storage.playthrough}` : "";
    notify(id, `${save.name} is now the save of ${title}${which}.${kept}`);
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
    throw new InputError(
      `${save.name} is a save of Red or Blue. Give its ROM first, or both together.`,
    );
  }
  const answers = choices.map((id) => [slot.titleOf(id), id] as const);
  return await ask(`Which cartridge is ${save.name} for?`, answers);
}

async function explaining<T>({ name }: GivenSave, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof SaveFault)) throw error;
    throw new InputError(`${name} ${error.message}. Nothing has changed.`);
  }
}
