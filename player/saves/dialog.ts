/// <reference lib="dom" />
/** The Saves dialog: what is stored for each cartridge, and moving it to and from files. */

import {
  CARTRIDGE_IDS,
  type CartridgeId,
  cartridgeOf,
  inShelfOrder,
} from "../../schema/releases.ts";
import { FILES, REPLACED } from "../../schema/save/storage.ts";
import { takeFiles } from "../cartridges/intake.ts";
import type { Slot } from "../cartridges/slot.ts";
import { byId, iconButton, make } from "../page/elements.ts";
import { offerDownload, onPick } from "../page/files.ts";
import { attempt, notify } from "../page/notices.ts";
import type { Session } from "../session.ts";
import { t } from "../words/mod.ts";
import { continueFrom } from "./importing.ts";
import { POINT_ROLES } from "./latest.ts";
import { canLinkFiles, LinkedFiles } from "./linked-file.ts";
import { entriesOf, type Entry, rowOf } from "./list.ts";
import { Playthroughs } from "./playthroughs.ts";
import type { PageStorage } from "./storage.ts";
import type { SaveStore } from "./store.ts";
import { exportGame } from "./warnings.ts";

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
      this.#showTabs(inShelfOrder(onShelf));
      this.#show(session.playthroughs);
      this.#dialog.showModal();
    }
    const stored = await this.#store.cartridges().catch(() => []);
    const known = inShelfOrder([...CARTRIDGE_IDS, ...onShelf, ...stored]);
    const cartridges = await Promise.all(known.map((id) => this.#playthroughsOf(id)));
    const saved = cartridges.filter(({ all }) => all.some(({ files }) => files.size > 0));
    const ids = known.filter((id) =>
      onShelf.includes(id) || saved.some(({ cartridge }) => cartridge === id)
    );
    if (!session || ids.length > onShelf.length) this.#showTabs(ids);
    if (session) return;
    this.#show(saved.at(-1) ?? cartridges[0]);
    this.#dialog.showModal();
  }

  #showTabs(ids: readonly CartridgeId[]): void {
    byId("saves-of").hidden = ids.length < 2;
    byId("saves-of").replaceChildren(...ids.map((id) =>
      make("button", {
        className: "button small",
        value: id,
        ariaPressed: String(id === this.#shown),
        onclick: async () => this.#show(await this.#playthroughsOf(id)),
      }, cartridgeOf(id).shortTitle)
    ));
  }

  #playthroughsOf(id: CartridgeId): Promise<Playthroughs> {
    return this.#slot?.playthroughsOf(id) ?? Playthroughs.read(id, this.#store);
  }

  /** One that the game has not chosen can be looked at and downloaded, but not changed. */
  #showPlaythroughTabs(playthroughs: Playthroughs, chosen: PageStorage, shown: PageStorage): void {
    const used = playthroughs.all.filter((one) => one === chosen || entriesOf(one).length > 0);
    byId("import-save").hidden = !this.#slot || shown !== chosen;
    byId("playthroughs").hidden = used.length === 1 && chosen.playthrough === 1;
    byId("playthroughs").replaceChildren(...used.map((storage) =>
      make("button", {
        className: "button small",
        ariaPressed: String(storage === shown),
        onclick: () => this.#show(playthroughs, storage),
      }, t("Playthrough {0}", storage.playthrough))
    ));
  }

  async #show(playthroughs: Playthroughs, shown?: PageStorage): Promise<void> {
    const id = this.#shown = playthroughs.cartridge;
    const playing = this.#slot?.loop.session;
    const chosen = playing?.playthroughs === playthroughs
      ? playing.storage
      : playthroughs.remembered;
    const storage = shown ?? chosen;
    const session = playing?.storage === storage ? playing : undefined;
    this.#showPlaythroughTabs(playthroughs, chosen, storage);
    for (const tab of byId("saves-of").querySelectorAll("button")) {
      tab.ariaPressed = String(tab.value === id);
    }
    const rows = entriesOf(storage).map((entry) => {
      const name = `${storage.name}${entry.role === "save" ? "" : `.${entry.role}`}.sav`;
      const download = () => offerDownload(name, new Blob([entry.bytes]));
      const tools = session ? this.#toolsFor(entry, session) : [];
      return rowOf(entry, cartridgeOf(storage.cartridge).language, session?.data, [
        ...tools,
        iconButton("download", t("Download"), download),
      ]);
    });
    byId("no-saves").hidden = rows.length > 0;
    byId("save-list").replaceChildren(...rows);
    byId("export-save").onclick = () => exportSave(storage, session);

    byId("link-save").hidden = !canLinkFiles || !session;
    const linked = await this.links.nameOf(storage);
    const link = () => linked ? this.links.unlink(storage) : this.links.link(storage);
    Object.assign(byId("link-save"), {
      textContent: linked ? t("Unlink {0}", linked) : t("Link a file"),
      onclick: () => attempt("link", link).then(() => this.#show(playthroughs)),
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
      continueFrom(this.#slot!, cartridge.id, { name: t("The earlier save"), bytes });
    const discard = async () => {
      if (!confirm(t("Delete this save for good?"))) return;
      await attempt("saves", () => storage.discard(role));
      await this.#show(session.playthroughs);
    };
    if (role === "save") return [];
    if (resumePoint >= 0) return [iconButton("play", t("Play from here"), resume)];
    const isKeptForGood = role.startsWith(REPLACED);
    return [
      ...isKeptForGood ? [iconButton("delete", t("Delete"), discard)] : [],
      iconButton("restore", t("Restore"), restore),
    ];
  }
}

/** Where SAVE does not work, or has not been used, the file is the game as it stands. */
function exportSave(storage: PageStorage, session?: Session): void {
  const bytes = storage.peek(FILES.save);
  if (session?.hasBegun && (storage.trouble || !bytes)) return exportGame(session);
  const latest = bytes ?? storage.resumePoints()[0]?.image;
  if (latest) offerDownload(`${storage.name}.sav`, new Blob([latest]));
  else notify("saves", t("Nothing is saved yet. In the game, press Start and choose SAVE."));
}
