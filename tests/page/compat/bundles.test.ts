import assert from "node:assert/strict";
import { basename, extname, join, relative } from "node:path";
import { inflateSync } from "node:zlib";
import { DEFLATED } from "../../../player/catalogue.ts";
import { pageStage } from "../../../tasks/graph.ts";
import { OLDEST_BROWSERS } from "../../../player/oldest-browsers.ts";
import { fromRoot, root } from "../../../tasks/root.ts";
import { build } from "../../../tasks/runner/build.ts";
import { silentReporter } from "../../../tasks/runner/progress.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { hostSite } from "../support/host.ts";
import { missingFromScript } from "./script.ts";
import { missingFromStyle } from "./style.ts";
import type { Use } from "./support.ts";

/** For quickjs-wasi, packager/symbol-dispose.ts supplies the first, and the others are looked for. */
const QUICKJS = { "Symbol.dispose": 6, "Symbol.asyncDispose": 2, "SuppressedError": 2 };

/**
 * What a file may mention although a browser lacks it, and how often. The count keeps a library's
 * careful use from excusing a careless one of ours.
 */
const ALLOWED: Record<string, Record<string, number>> = {
  // Each is looked for first.
  "player.js": {
    ...{ ".getDisplayMedia()": 1, "navigator.audioSession": 1, "navigator.vibrate": 1 },
    ...{ "Uint8Array.fromHex": 1, ".toHex()": 1, "Error.captureStackTrace": 2 },
    // A file is linked only where the first of these is found.
    ...{ ".showSaveFilePicker()": 1, ".showOpenFilePicker()": 1, ".createWritable()": 1 },
    ...{ ".requestPermission()": 2, ".queryPermission()": 1 },
    ...QUICKJS,
  },
  // @noble/hashes, fflate and zod look for these first.
  "cook-worker.js": {
    ...{ "Uint8Array.fromHex": 2, ".toHex()": 1 },
    ...{ "Error.captureStackTrace": 3, "URL.canParse": 2 },
    ...QUICKJS,
  },
  "package-worker.js": {
    ...{ "Uint8Array.fromHex": 2, "Error.captureStackTrace": 2 },
    ...QUICKJS,
  },
  // The page works as well without these.
  "style.css": {
    "scrollbar-width": Infinity,
    "scrollbar-width: none": Infinity,
    "cursor: pointer": Infinity,
    "cursor: none": Infinity,
    "cursor: not-allowed": Infinity,
    "text-wrap: balance": Infinity,
  },
};

const namesOf = (uses: Use[]) => [...new Set(uses.map(({ feature }) => feature))].join();

const CHECKS = { ".js": missingFromScript, ".css": missingFromStyle };

Deno.test("no script or style sheet of the site uses what the oldest browsers lack", async () => {
  await using host = await hostSite();
  const [checked, faults]: string[][] = [[], []];
  for await (const { name: stored } of Deno.readDir(host.folder)) {
    const name = basename(stored, DEFLATED);
    const check = CHECKS[extname(name) as keyof typeof CHECKS];
    if (!check) continue;
    checked.push(name);
    const bytes = await Deno.readFile(join(host.folder, stored));
    const uses = check(new TextDecoder().decode(name === stored ? bytes : inflateSync(bytes)));
    for (const [feature, all] of Map.groupBy(uses, ({ feature }) => feature)) {
      if (all.length <= (ALLOWED[name]?.[feature] ?? 0)) continue;
      faults.push(`${name} has ${feature} ${all.length} times, which ${all[0].lacking} lack`);
    }
  }
  assert.deepEqual(faults, []);
  for (const name of ["player.js", "package-worker.js", "red-blue.js", "demo.js", "style.css"]) {
    assert.ok(checked.includes(name), name);
  }
});

Deno.test("a fromHex and a `using` are found after the bundler has been at them", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(
    scratch.at("planted.ts"),
    "export function read(open) { using file = open(); return Uint8Array.fromHex(file.text); }",
  );
  const { file } = pageStage("planted.js", relative(root, scratch.at("planted.ts")), scratch.path)
    .outputs;
  await build([file.stage], silentReporter);
  const missing = missingFromScript(await Deno.readTextFile(file.path));
  // The bundler rewrites `using` into calls that name this error.
  assert.equal(namesOf(missing), "SuppressedError,Uint8Array.fromHex");
  assert.throws(() => missingFromScript("{ using file = open(); }"), SyntaxError);
});

Deno.test("globals, their members, methods and iterator helpers are each looked up", () => {
  const found = (source: string) => namesOf(missingFromScript(source));
  assert.equal(found("new Float16Array(1)"), "Float16Array");
  assert.equal(found("URL.parse(a); Symbol.dispose"), "URL.parse,Symbol.dispose");
  assert.equal(found("navigator.gpu; self.scheduler"), "navigator.gpu,self.scheduler");
  assert.equal(found("let a; a.toHex(); a.isSubsetOf(a)"), ".toHex(),.isSubsetOf()");
  assert.equal(found("let a; a.values().map(a)"), "Iterator.map");
  assert.equal(found("function* all() {} all().find(all)"), "Iterator.find");
  assert.equal(found("let a; a.toSorted(); Object.values(a).map(a); a.toHex?.()"), "");
  assert.equal(found("class Scheduler { toHex() {} } new Scheduler().toHex()"), "");
});

Deno.test("properties, keywords, functions, selectors and at-rules are each looked up", () => {
  const found = (source: string) => namesOf(missingFromStyle(source));
  assert.equal(found("a{field-sizing:content}"), "field-sizing,field-sizing: content");
  assert.equal(found("a{color:light-dark(red,blue)}"), "light-dark()");
  assert.equal(found("@starting-style{a:open{top:0}}"), "@starting-style,:open");
  assert.equal(found("a{user-select:none}"), "user-select");
  assert.equal(found("a{user-select:none;-webkit-user-select:none}"), "");
});

Deno.test("the manual names the same oldest browsers", async () => {
  const manual = await Deno.readTextFile(fromRoot("docs/guide/browser.md"));
  for (const [name, version] of Object.entries(OLDEST_BROWSERS)) {
    assert.ok(manual.toLowerCase().includes(`${name} ${version}`), name);
  }
});
