import type { Visit } from "./visit.ts";

/** What can be done with the page in every browser, whichever library drives it. */
export interface Tab
  extends
    Pick<Visit, "run" | "status" | "settle" | "reload" | "download" | "dialogText" | "picture"> {
  button(name: string): { click(): Promise<void> };
}
