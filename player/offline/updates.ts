/// <reference lib="dom" />
/** How the page follows its server: at once under `play`, and between visits on a static host. */

import { byId } from "../page/elements.ts";
import { notify } from "../page/notices.ts";
import { t } from "../words/mod.ts";

const INTERRUPTED = "voxelmon-interrupted";

/** Whether the page has just been reloaded in the middle of a game. It says so only once. */
export function wasInterrupted(): boolean {
  if (history.state !== INTERRUPTED) return false;
  history.replaceState(null, "");
  return true;
}

/** Reloads when `play` serves another build than the one that it first named. */
export function followSources(hasBegun: () => boolean): void {
  const changes = new EventSource("changes");
  let first: string | undefined;
  changes.onmessage = ({ data }) => {
    if ((first ??= data) === data) return;
    if (hasBegun()) history.replaceState(INTERRUPTED, "");
    location.reload();
  };
  changes.addEventListener("failure", ({ data }) => {
    notify("build", t("The build failed. {0}", JSON.parse(data)), { isTrouble: true });
  });
}

/** Fetches the rest of the site for use offline. Where that is not allowed, the page does without. */
export async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const announce = () => {
      if (!registration.waiting || !navigator.serviceWorker.controller) return;
      notify(
        "update",
        t("A new version is ready. It starts once you have closed this page's tabs."),
      );
    };
    registration.onupdatefound = () => registration.installing!.onstatechange = announce;
    announce();
    await navigator.serviceWorker.ready;
    byId("offline").hidden = false;
  } catch {
    // It needs TLS, and storage.
  }
}
