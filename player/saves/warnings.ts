/// <reference lib="dom" />
import { standsFree } from "../../schema/host.ts";
import { offerDownload } from "../page/files.ts";
import { dismiss, notify } from "../page/notices.ts";
import type { Session } from "../session.ts";
import { t } from "../words/mod.ts";
import type { SaveStore } from "./store.ts";

/** Says why a game cannot be saved, and offers it as a file. No trouble takes the warning down. */
export function warnOfTrouble(session: Session, { place }: SaveStore): void {
  const { trouble } = session.storage;
  if (!trouble) return dismiss("storage");
  const warning = {
    full: t("This browser's storage is full, so the game cannot be saved here."),
    blocked: t("This browser lets the page store nothing, so the game cannot be saved here."),
    unreachable: t("The saves in {0} cannot be reached, so new ones wait in the page.", place),
  }[trouble];
  notify("storage", t("{0} You can keep the game as a file.", warning), {
    isTrouble: true,
    action: { label: t("Export this game"), run: () => exportGame(session) },
  });
}

export function warnOfClash(title: string): void {
  const text = t("{0} was also saved elsewhere. Both games are kept: look under Saves.", title);
  notify("clash", text, { isTrouble: true });
}

/** Downloads the game, saved or not. */
export function exportGame({ storage, game: { guest } }: Session): void {
  const [name, bytes] = [`${storage.name}.sav`, guest.save()];
  if (!bytes) {
    return notify("saves", t("There is no game to export yet: this is the title screen."));
  }
  offerDownload(name, new Blob([bytes]));
  if (!standsFree(guest.status())) {
    notify(
      "saves",
      t(
        "{0} holds the last moment that the player stood free, since a save cannot hold a scene, a battle, a menu or half a step.",
        name,
      ),
    );
  }
}
