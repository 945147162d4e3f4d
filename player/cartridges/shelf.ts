/// <reference lib="dom" />
import type { CartridgeId } from "../catalogue.ts";
import { byId, iconButton, make } from "../page/elements.ts";
import type { Slot } from "./slot.ts";

const NAMES: Record<CartridgeId, string> = { demo: "Demo", red: "Red", blue: "Blue" };

/** Draws the row of cartridges. One that the library lacks is an empty place, which asks for a ROM. */
export function showShelf(slot: Slot): void {
  const places = (Object.keys(NAMES) as CartridgeId[]).map((id) => {
    const label = slot.library.labelOf(id);
    const isPlaying = slot.loop.session?.cartridge.id === id;
    const state = isPlaying ? "Playing" : label ? "Play" : "Add";
    const button = make("button", {
      className: `cartridge ${label ? id : "empty"}`,
      ariaLabel: label ? `Play ${label.title}` : `Add ${NAMES[id]}`,
      ariaCurrent: String(isPlaying),
      onclick() {
        if (!label) return byId("rom-file").click();
        byId("stage").scrollIntoView({ block: "nearest" });
        slot.insert(label);
      },
    });
    const sticker = make("span", { className: "sticker" }, NAMES[id]);
    button.append(make("span", { className: "shell" }, sticker), make("small", {}, state));
    const place = make("li", {}, button);
    if (label && !slot.library.isFromSite(id)) {
      const question = `Remove ${label.title} from this browser? Its saves are kept.`;
      place.append(
        iconButton("delete", `Remove ${label.title}`, () => confirm(question) && slot.remove(id)),
      );
    }
    return place;
  });
  byId("shelf").replaceChildren(...places);
}
