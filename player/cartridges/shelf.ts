/// <reference lib="dom" />
import { CARTRIDGE_IDS, type CartridgeId, CARTRIDGES, gameOf } from "../../schema/releases.ts";
import { byId, iconButton, make } from "../page/elements.ts";
import { dismissStale } from "../page/notices.ts";
import type { Slot } from "./slot.ts";

/** Draws the row of cartridges. A game that the library lacks is an empty place, which asks for a ROM. */
export function showShelf(slot: Slot): void {
  const owned = slot.library.labels.map(({ id }) => id);
  const hasPlace = (id: CartridgeId) =>
    owned.includes(id) || id === gameOf(id) && !owned.some((other) => gameOf(other) === id);
  const places = CARTRIDGE_IDS.filter(hasPlace).map((id) => {
    const label = slot.library.labelOf(id);
    const isPlaying = slot.loop.session?.cartridge.id === id;
    const state = isPlaying ? "Playing" : label ? "Play" : "Add";
    const button = make("button", {
      className: `cartridge ${label ? gameOf(id) : "empty"}`,
      ariaLabel: label ? `Play ${label.title}` : `Add ${CARTRIDGES[id].shortTitle}`,
      ariaCurrent: String(isPlaying),
      onclick() {
        if (!label) return byId("rom-file").click();
        byId("stage").scrollIntoView({ block: "nearest" });
        dismissStale();
        slot.insert(id);
      },
    });
    const sticker = make("span", { className: "sticker" }, CARTRIDGES[id].shortTitle);
    button.append(make("span", { className: "shell" }, sticker), make("small", {}, state));
    const place = make("li", {}, button);
    if (label && !slot.library.isFromSite(id)) {
      const remove = () => {
        if (!confirm(`Remove ${label.title} from this browser? Its saves are kept.`)) return;
        dismissStale();
        slot.remove(id);
      };
      place.append(iconButton("delete", `Remove ${label.title}`, remove));
    }
    return place;
  });
  byId("shelf").replaceChildren(...places);
}
