/// <reference lib="dom" />
import { t } from "../words/mod.ts";
import { make } from "./elements.ts";

/** Asks in a dialog with a button for each answer. Cancelling gives nothing. */
export function ask<T>(
  question: string,
  answers: readonly (readonly [label: string, value: T])[],
): Promise<T | undefined> {
  const buttons = answers.map(([label], index) =>
    make("button", { className: "button primary", value: String(index) }, label)
  );
  const cancel = make("button", { className: "button", value: "" }, t("Cancel"));
  const form = make("form", { method: "dialog", className: "actions" }, ...buttons, cancel);
  const sheet = make("div", { className: "sheet" }, make("p", {}, question), form);
  const dialog = make("dialog", { className: "question", ariaLabel: question }, sheet);
  // Of the open dialogs, the page takes the first to be on top.
  document.body.prepend(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(answers[parseInt(dialog.returnValue)]?.[1]);
    };
  });
}
