/// <reference lib="dom" />
import { byId } from "../page/elements.ts";

/** A browser keeps an installed page's storage, where it may clear that of one only visited. */
export function offerInstalling(): void {
  const button = byId("install");
  addEventListener("beforeinstallprompt", (event) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      (event as Event & { prompt(): void }).prompt();
    };
  });
}
