import type { ChromiumTab } from "./chromium.ts";

/** What can be done with the page in every browser, whichever library drives it. */
export interface Tab extends
  Pick<
    ChromiumTab,
    "run" | "status" | "settle" | "reload" | "download" | "dialogText" | "picture"
  > {
  button(name: string): { click(): Promise<void> };
}
