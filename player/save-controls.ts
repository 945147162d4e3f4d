/// <reference lib="dom" />
/** The page's side of saving: its warnings, and moving a save to and from a file. */

import { GameData } from "../guest/game-data.ts";
import { readSave, SaveFault, storeSave } from "../guest/save/mod.ts";
import { FILES, type Storage } from "../schema/save/storage.ts";
import { byId } from "./page.ts";
import type { LoadedGame } from "./served-game.ts";
import { browserStorage, type Trouble } from "./storage.ts";

const WARNINGS: Record<Trouble, string> = {
  full: "This browser's storage is full, so the game cannot be saved here.",
  blocked: "This browser lets the page store nothing, so the game cannot be saved here.",
};
const LARGEST_FILE_BYTES = 2 ** 20;

function say(text: string): void {
  Object.assign(byId("save-notice"), { textContent: text, hidden: text === "" });
}

/** Makes the two buttons work, and returns the storage for the guest. */
export function connectSaves({ cartridge, guest, core }: LoadedGame): Storage {
  const data = new GameData(core);
  let trouble: Trouble | undefined;
  const storage = browserStorage(cartridge.id, (latest) => {
    trouble = latest;
    say(trouble ? `${WARNINGS[trouble]} Export save keeps it as a file.` : "");
  });

  byId("export-save").onclick = () => {
    // Where SAVE does not work, the file is the game as it stands.
    const bytes = trouble ? guest.save() : storage.load(FILES.save);
    if (!(bytes instanceof ArrayBuffer)) {
      return say("Nothing is saved yet. Press Start, then SAVE.");
    }
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: `${cartridge.id}.sav` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  const picker = byId<HTMLInputElement>("save-file");
  byId("import-save").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE_BYTES) return say(`${file.name} is too large to be a save.`);
      const { image } = readSave(new Uint8Array(await file.arrayBuffer()), data).progress;
      if (!confirm(`Leave this game, and continue from ${file.name}?`)) return;
      if (storeSave(storage, image.slice().buffer, data) === "saved") location.reload();
    } catch (error) {
      const problem = error instanceof SaveFault ? error.message : "cannot be read";
      say(`${file.name} ${problem}. Nothing has changed.`);
    } finally {
      picker.value = "";
    }
  };
  return storage;
}
