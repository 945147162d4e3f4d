/// <reference lib="dom" />
import { PAGE_LANGUAGE, t, translated } from "../words/mod.ts";
import { byId } from "./elements.ts";

/** Puts `index.html`, which is written in English, into the page's language. */
export function translateDocument(): void {
  document.documentElement.lang = PAGE_LANGUAGE;
  byId("playing").dataset.demo = t("the demo");
  if (PAGE_LANGUAGE === "en") return;
  for (const element of document.body.querySelectorAll("*")) {
    for (const { name, value } of element.attributes) {
      if (name === "title" || name === "aria-label") element.setAttribute(name, translated(value));
    }
    for (const node of element.childNodes) {
      if (!(node instanceof Text)) continue;
      node.data = node.data.replace(
        /\S(.*\S)?/s,
        (words) => translated(words.replace(/\s+/g, " ")),
      );
    }
  }
}
