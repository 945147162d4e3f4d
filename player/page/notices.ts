/// <reference lib="dom" />
/** Messages under the picture, the newest first. Each topic shows only its latest. */

import { InputError } from "../../schema/input-error.ts";
import { t } from "../words/mod.ts";
import { byId, iconButton, make, openDialog } from "./elements.ts";

interface Manner {
  /** Trouble stays until it is dismissed, as does anything with an action. */
  readonly isTrouble?: boolean;
  readonly action?: { readonly label: string; run(): unknown };
}

const SHOWN_MS = 8000;
/** These are about the device or the site, or are taken down by whoever put them up. */
const LASTING_TOPICS = ["build", "gamepad", "storage", "update"];
const shown = new Map<string, HTMLElement>();

export function notify(topic: string, text: string, { isTrouble, action }: Manner = {}): void {
  dismiss(topic);
  const notice = make("div", { className: "notice", role: isTrouble ? "alert" : "status" });
  notice.append(make("p", {}, text));
  if (action) {
    const onclick = () => (dismiss(topic), action.run());
    notice.append(make("button", { className: "button small", onclick }, action.label));
  }
  notice.append(iconButton("close", t("Dismiss"), () => dismiss(topic)));
  // Nothing behind a dialog can be reached.
  const list = openDialog()?.querySelector(".notices") ?? byId("notices");
  list.prepend(notice);
  list.scrollTop = 0;
  if (isTrouble) (list.closest("#stage") ?? list).scrollIntoView({ block: "nearest" });
  shown.set(topic, notice);
  if (!isTrouble && !action) setTimeout(() => notice.remove(), SHOWN_MS);
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
}

/** For when the player turns to another cartridge, or gives other files. */
export function dismissStale(): void {
  for (const topic of shown.keys()) if (!LASTING_TOPICS.includes(topic)) dismiss(topic);
}

/** Does something that the player asked for, and says why if it fails. A bug is also logged. */
export async function attempt(topic: string, work: () => unknown, about = ""): Promise<void> {
  dismiss(topic);
  try {
    await work();
  } catch (error) {
    const isExplained = error instanceof InputError;
    const text = isExplained ? error.message : t("Something went wrong: {0}", error);
    notify(topic, about ? `${about}: ${text}` : text, { isTrouble: true });
    if (!isExplained) console.error(error);
  }
}
