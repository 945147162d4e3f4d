import assert from "node:assert/strict";
import { PAGE_WORDS } from "./mod.ts";

const SAME_EVERYWHERE = ["Voxelmon", "ROMs", "Mods", "Select", "Start"];

Deno.test("every word of index.html is translated", async () => {
  const html = await Deno.readTextFile(new URL("../index.html", import.meta.url));
  // Where there is no script, nothing translates.
  const body = html.slice(html.indexOf("<body")).replace(/<noscript>.*<\/noscript>/, "");
  const words = [...body.matchAll(/>([^<]+)</g), ...body.matchAll(/(?:aria-label|title)="(.*?)"/g)]
    .map(([, text]) => text.trim().replace(/\s+/g, " ")).filter((text) => /\w\w/.test(text));
  assert.ok(words.length > 80);
  assert.deepEqual(
    words.filter((text) => !(text in PAGE_WORDS || SAME_EVERYWHERE.includes(text))),
    [],
  );
});

Deno.test("a translation has the blanks and the code of its English", () => {
  const marksOf = (text: string) => (text.match(/\{\d\}|`.*?`/g) ?? []).sort();
  for (const [english, translations] of Object.entries(PAGE_WORDS)) {
    for (const text of Object.values(translations)) {
      assert.deepEqual(marksOf(text), marksOf(english), text);
    }
  }
});
