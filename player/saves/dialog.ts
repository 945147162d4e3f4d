/// <reference lib="dom" />
/** The Saves dialog: what is stored for each cartridge, and moving it to and from files. */

import { CARTRIDGE_IDS, type CartridgeId, CARTRIDGES } from "../../schema/releases.ts";
import { FILES, REPLACED, RESUME_POINTS, roleOf } from "../../schema/save/storage.ts";
import { takeFiles } from "../cartridges/intake.ts";
import type { Slot } from "../cartridges/slot.ts";
import { byId, iconButton, make } from "../page/elements.ts";
import { offerDownload, onPick } from "../page/files.ts";
import { attempt, notify } from "../page/notices.ts";
import type { Session } from "../session.ts";
import { continueFrom } from "./importing.ts";
import { canLinkFiles, LinkedFiles } from "./linked-file.ts";
import { entriesOf, type Entry, rowOf } from "./list.ts";
import { PageStorage } from "./storage.ts";
import type { SaveStore } from "./store.ts";
import { exportGame } from "./warnings.ts";

const POINT_ROLES = Array.from({ length: RESUME_POINTS }, (_, slot) => roleOf(FILES.resume + slot));

export class SavesDialog {
  readonly links = new LinkedFiles((id, save) => continueFrom(this.#slot!, id, save));
  readonly #dialog = byId<HTMLDialogElement>("saves");
  readonly #store: SaveStore;
  readonly #slot?: Slot;
  #shown: CartridgeId = "demo";

  /** Without a `slot`, as when the page could not load a game, saves can only be downloaded. */
  constructor(store: SaveStore, slot?: Slot) {
    this.#store = store;
    this.#slot = slot;
    byId("open-saves").onclick = () => this.#open();
    byId("import-save").hidden = !slot;
    byId("import-save").onclick = () => byId("save-file").click();
    onPick("save-file", (files) => takeFiles(slot!, files, this.#shown));
    byId("saves-place").textContent = store.place;
    byId("saves-risk").hidden = !store.isInBrowser;
  }

  /** It opens at once, and gains a tab for any cartridge that has saves but is not on the shelf. */
  async #open(): Promise<void> {
    const session = this.#slot?.loop.session;
    session?.suspend();
    const onShelf = this.#slot?.library.labels.map(({ id }) => id) ?? [];
    if (session) {
      this.#showTabs(onShelf);
      this.#show(session.storage);
      this.#dialog.showModal();
    }
    const storages = await Promise.all(CARTRIDGE_IDS.map((id) => this.#storageOf(id)));
    const saved = storages.filter(({ files }) => files.size > 0);
    const ids = CARTRIDGE_IDS.filter((id) =>
      onShelf.includes(id) || saved.some(({ cartridge }) => cartridge === id)
    );
    if (!session || ids.length > onShelf.length) this.#showTabs(ids);
    if (session) return;
    this.#show(saved.at(-1) ?? storages[0]);
    this.#dialog.showModal();
  }

  #showTabs(ids: readonly CartridgeId[]): void {
    byId("saves-of").hidden = ids.length < 2;
    byId("saves-of").replaceChildren(...ids.map((id) =>
      make("button", {
        className: "button small",
        value: id,
        ariaPressed: String(id === this.#shown),
        onclick: async () => this.#show(await this.#storageOf(id)),
      }, CARTRIDGES[id].shortTitle)
    ));
  }

  #storageOf(id: CartridgeId): Promise<PageStorage> {
    return this.#slot?.storageOf(id) ?? PageStorage.read(id, this.#store);
  }

  async #show(storage: PageStorage): Promise<void> {
    const id = this.#shown = storage.cartridge;
    const playing = this.#slot?.loop.session;
    const session = playing?.storage === storage ? playing : undefined;
    for (const tab of byId("saves-of").querySelectorAll("button")) {
      tab.ariaPressed = String(tab.value === id);
    }
    const rows = entriesOf(storage).map((entry) => {
      const name = entry.role === "save" ? `${id}.sav` : `${id}.${entry.role}.sav`;
      const download = () => offerDownload(name, new Blob([entry.bytes]));
      const tools = session ? this.#toolsFor(entry, session) : [];
      return rowOf(entry, session?.data, [...tools, iconButton("download", "Download", download)]);
    });
    byId("no-saves").hidden = rows.length > 0;
    byId("save-list").replaceChildren(...rows);
    byId("export-save").onclick = () => exportSave(storage, session);

    byId("link-save").hidden = !canLinkFiles || !session;
    const linked = await this.links.nameOf(id);
    const link = () => linked ? this.links.unlink(id) : this.links.link(storage);
    Object.assign(byId("link-save"), {
      textContent: linked ? `Unlink ${linked}` : "Link a file",
      onclick: () => attempt("link", link).then(() => this.#show(storage)),
    });
  }

  #toolsFor({ role, bytes }: Entry, session: Session): Node[] {
    const { cartridge, storage } = session;
    const resumePoint = POINT_ROLES.indexOf(role);
    const resume = () => {
      this.#dialog.close();
      this.#slot!.restart(session, { resume: true, resumePoint });
    };
    const restore = () =>
      continueFrom(this.#slot!, cartridge.id, { name: "The earlier save", bytes });
    const discard = async () => {
      if (!confirm("Delete this save for good?")) return;
      await attempt("saves", () => storage.discard(role));
      await this.#show(storage);
    };
    if (role === "save") return [];
    if (resumePoint >= 0) return [iconButton("play", "Play from here", resume)];
    const isKeptForGood = role.startsWith(REPLACED);
    return [
      ...isKeptForGood ? [iconButton("delete", "Delete", discard)] : [],
      iconButton("restore", "Restore", restore),
    ];
  }
}

/** Where SAVE does not work, or has not been used, the file is the game as it stands. */
function exportSave(storage: PageStorage, session?: Session): void {
  const bytes = storage.peek(FILES.save);
  if (session?.hasBegun && (storage.trouble || !bytes)) return exportGame(session);
  const latest = bytes ?? storage.resumePoints()[0]?.image;
  if (latest) offerDownload(`${storage.cartridge}.sav`, new Blob([latest]));
  else notify("saves", "Nothing is saved yet. In the game, press Start and choose SAVE.");
}
