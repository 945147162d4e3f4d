/// <reference lib="dom" />
import {
  CARTRIDGE_IDS,
  cartridgeOf,
  gameOf,
  inShelfOrder,
  isRandomised,
} from "../../schema/releases.ts";
import { byId, iconButton, make } from "../page/elements.ts";
import { dismissStale } from "../page/notices.ts";
import { t, translated } from "../words/mod.ts";
import type { Slot } from "./slot.ts";

/** Draws the row of cartridges. A game that the library lacks is an empty place, which asks for a ROM. */
export function showShelf(slot: Slot): void {
  const owned = slot.library.labels.map(({ id }) => id);
  const lacking = CARTRIDGE_IDS.filter((id) =>
    id === gameOf(id) && !owned.some((other) => gameOf(other) === id)
  );
  const places = inShelfOrder([...owned, ...lacking]).map((id) => {
    const label = slot.library.labelOf(id);
    const isPlaying = slot.loop.session?.cartridge.id === id;
    const state = isPlaying ? t("Playing") : label ? t("Play") : t("Add");
    const { shortTitle } = cartridgeOf(id);
    const name = label ? shortTitle : translated(shortTitle);
    const button = make("button", {
      className: `cartridge ${label ? gameOf(id) : "empty"}`,
      ariaLabel: label ? t("Play {0}", label.title) : t("Add {0}", name),
      ariaCurrent: String(isPlaying),
      onclick() {
        if (!label) return byId("rom-file").click();
        byId("stage").scrollIntoView({ block: "nearest" });
        dismissStale();
        slot.insert(id);
      },
    });
    button.classList.toggle("randomised", isRandomised(id));
    const sticker = make("span", { className: "sticker" }, name);
    button.append(make("span", { className: "shell" }, sticker), make("small", {}, state));
    const place = make("li", {}, button);
    if (label && !slot.library.isFromSite(id)) {
      const remove = () => {
        if (!confirm(t("Remove {0} from this browser? Its saves are kept.", label.title))) return;
        dismissStale();
        slot.remove(id);
      };
      place.append(iconButton("delete", t("Remove {0}", label.title), remove));
    }
    return place;
  });
  byId("shelf").replaceChildren(...places);
}
