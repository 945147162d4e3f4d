/// <reference lib="dom" />
import { isSteering } from "../input/steering.ts";
import { focusGame, openDialog } from "./elements.ts";

/** Gives the keys back to the game once one of the page's controls or dialogs has been used. */
export function keepFocusOnGame(): void {
  const giveBack = () => void (openDialog() || isSteering() || focusGame());
  // A slider that is dragged, or a press that slides off its button, ends without a click.
  for (const type of ["click", "pointerup", "close"]) {
    document.addEventListener(type, giveBack, { capture: true });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
  }
}
