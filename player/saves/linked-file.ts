/// <reference lib="dom" />
/** A real file that each SAVE also writes, in a browser that lets a page keep hold of one. */

import { createStore, del, get, set } from "idb-keyval";
import { crc32 } from "../../schema/crc32.ts";
import { InputError } from "../../schema/input-error.ts";
import type { CartridgeId } from "../../schema/releases.ts";
import { FILES } from "../../schema/save/storage.ts";
import { bytesOf } from "../page/files.ts";
import { attempt, dismiss, notify } from "../page/notices.ts";
import { ask } from "../page/question.ts";
import type { Session } from "../session.ts";
import { t } from "../words/mod.ts";
import type { GivenSave } from "./owner.ts";
import { areSame, type PageStorage } from "./storage.ts";
import { isSave } from "./summary.ts";

const WRITING = { mode: "readwrite" } as const;

interface Handle extends FileSystemFileHandle {
  queryPermission(how: typeof WRITING): Promise<PermissionState>;
  requestPermission(how: typeof WRITING): Promise<PermissionState>;
}

interface Pickers {
  showOpenFilePicker(options: object): Promise<Handle[]>;
  showSaveFilePicker(options: object): Promise<Handle>;
}

/** The CRC-32s are those of the file and of the page's save, when the two were last compared. */
interface Link {
  readonly handle: Handle;
  readonly fileCrc?: number;
  readonly saveCrc?: number;
}

const pickers = globalThis as unknown as Pickers;
const TYPES = [{ description: t("Saves"), accept: { "application/x-sav": [".sav", ".srm"] } }];

export const canLinkFiles = "showSaveFilePicker" in globalThis;

export class LinkedFiles {
  readonly #links = createStore("voxelmon-links", "files");
  #turn = Promise.resolve();
  #followed?: { session: Session; storage: PageStorage };

  /** `offer` is given a file that something else has saved in, if the player wants to play it. */
  constructor(readonly offer: (cartridge: CartridgeId, save: GivenSave) => unknown) {}

  async nameOf(storage: PageStorage): Promise<string | undefined> {
    return (await this.#linkOf(storage))?.handle.name;
  }

  /** Each playthrough has a link of its own. Call this whenever another may have been chosen. */
  follow(session: Session): void {
    const { storage } = session;
    if (session === this.#followed?.session && storage === this.#followed.storage) return;
    if (storage !== this.#followed?.storage) dismiss("link");
    this.#followed = { session, storage };
    this.update(storage);
  }

  /** The picker for a new file empties one that is there, so a save is chosen with the other. */
  async link(storage: PageStorage): Promise<void> {
    const suggestedName = `${storage.name}.sav`;
    const pick = await ask(t("Each SAVE will also be written to a file. Which?"), [
      [t("A new file"), () => pickers.showSaveFilePicker({ types: TYPES, suggestedName })],
      [
        t("A save that I have"),
        async () => (await pickers.showOpenFilePicker({ types: TYPES }))[0],
      ],
    ]);
    const handle = await pick?.().catch(() => undefined);
    if (!handle) return;
    const there = await saveIn(handle);
    await handle.requestPermission(WRITING);
    // A game that is in the file is offered first, and stays there until the next SAVE.
    const saveCrc = there && crc32(storage.peek(FILES.save) ?? new Uint8Array());
    await set(storage.name, { handle, saveCrc } satisfies Link, this.#links);
    await this.update(storage);
  }

  unlink(storage: PageStorage): Promise<void> {
    return del(storage.name, this.#links);
  }

  /** Writes the save to the file if it has changed, and otherwise sees whether the file has. */
  update(storage: PageStorage): Promise<void> {
    return this.#turn = this.#turn.then(() => attempt("link", () => this.#update(storage)));
  }

  async #update(storage: PageStorage): Promise<void> {
    const { cartridge } = storage;
    const link = await this.#linkOf(storage);
    if (!link) return;
    const { handle, handle: { name } } = link;
    if (await handle.queryPermission(WRITING) !== "granted") {
      const run = () => handle.requestPermission(WRITING).then(() => this.update(storage));
      const action = { label: t("Allow"), run };
      return notify("link", t("The browser needs your leave to keep {0} up to date.", name), {
        action,
      });
    }
    const [save, there] = [storage.peek(FILES.save), await saveIn(handle)];
    const isForeign = there && crc32(there) !== link.fileCrc && !areSame(there, save);
    if (!save || crc32(save) === link.saveCrc) {
      if (!isForeign) return;
      const action = {
        label: t("Continue from it"),
        run: () => this.offer(cartridge, { name, bytes: there }),
      };
      return notify("link", t("{0} holds a game that was saved elsewhere.", name), { action });
    }
    if (isForeign) {
      if (!storage.setAside(there)) {
        throw new InputError(t("{0} holds another game, so it is left.", name));
      }
      notify("link", t("The game that {0} held is kept under Saves.", name));
    }
    const file = await handle.createWritable();
    await file.write(save);
    await file.close();
    const crc = crc32(save);
    await set(storage.name, { handle, fileCrc: crc, saveCrc: crc } satisfies Link, this.#links);
  }

  async #linkOf(storage: PageStorage): Promise<Link | undefined> {
    try {
      return canLinkFiles ? await get(storage.name, this.#links) : undefined;
    } catch {
      // Storage that is blocked is reported for the save.
    }
  }
}

/** Nothing for an empty file. A file of any other kind is refused, so that it is never written. */
async function saveIn(handle: Handle): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const file = await handle.getFile().catch(() => {
    throw new InputError(
      t("{0} has been moved or deleted. Link it again under Saves.", handle.name),
    );
  });
  const bytes = file.size > 2 ** 20 ? undefined : await bytesOf(file);
  if (bytes?.length === 0) return undefined;
  if (bytes && isSave(bytes)) return bytes;
  throw new InputError(
    t("{0} holds no save, so it is left as it is. Link another file.", handle.name),
  );
}
