/** Keeps the docs short, and true to the tree and to the commands' declarations. */

import assert from "node:assert/strict";
import { posix } from "node:path";
import { Command as Parser } from "commander";
import config from "../deno.json" with { type: "json" };
import { commandFile } from "../tasks/cli/command-names.ts";
import type { Command } from "../tasks/cli/command.ts";
// The commands need this, and Deno stalls if a dynamic import is the first to reach its `await`.
import "../tasks/files/build-folders.ts";
import { fromRoot } from "../tasks/root.ts";
import { sourceFiles } from "./suite/deno-tests.ts";

const MOST_BYTES = 140_000;

const files = ["README.md", "CHANGELOG.md", ...await sourceFiles("")];
const texts = new Map(
  files.filter((file) => /\.(md|ts|rs|css|tape)$/.test(file))
    .map((file) => [file, Deno.readTextFileSync(fromRoot(file))]),
);
const pages = [...texts].filter(([file]) => file.endsWith(".md"));

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);
const flagsIn = (text: string) => found(text, /(--[a-z][a-z-]*)/g);

function exists(path: string): boolean {
  return files.some((file) => file === path || file.startsWith(path.replace(/\/?$/, "/")));
}

function linkLeads(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(posix.dirname(page), path) : page;
  const anchors = found(texts.get(target) ?? "", /^#+ (.*)/gm)
    .map((heading) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
  return anchor ? anchors.includes(anchor) : exists(target) || target === "LICENSE";
}

/** A path from the root or from the file's folder, or the end of a source file's path. */
function pathLeads(file: string, path: string): boolean {
  if (exists(path) || exists(posix.join(posix.dirname(file), path))) return true;
  if (/\.(ts|rs)$/.test(path)) return files.some((file) => file.endsWith(`/${path}`));
  const isInRepository = path.includes("/") && exists(path.split("/")[0]);
  return !isInRepository;
}

async function declared(name: string): Promise<Parser> {
  const command: Command = (await import(`../${commandFile(name)}`)).default;
  const parser = new Parser(name);
  command.declare?.(parser);
  return parser;
}

Deno.test("the guide and the internals are short", () => {
  const manual = pages.filter(([file]) => file.startsWith("docs/")).map(([, text]) => text);
  const { size } = new Blob(manual);
  assert.ok(size <= MOST_BYTES, `The docs take ${size} bytes.`);
});

Deno.test("every link in the docs leads somewhere", () => {
  const broken = pages.flatMap(([page, text]) =>
    found(text, /\]\((?!https?:)([^)]+)\)/g).filter((link) => !linkLeads(page, link))
      .map((link) => `${page}: ${link}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("every path that the docs or the sources name is there", () => {
  const broken = [...texts].flatMap(([file, text]) =>
    [...found(text, /`(\w[\w./-]*)`/g), ...found(text, /[ "](docs\/[\w./-]*\w)/g)]
      .filter((path) => !pathLeads(file, path)).map((path) => `${file}: ${path}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("the reference has each command, with exactly its flags and all their choices", async () => {
  const reference = texts.get("docs/guide/commands.md")!;
  const entries = [...reference.matchAll(/^- \*\*(.+?)\*\*.*(?:\n {2}.*)*/gm)];
  assert.deepEqual(entries.map(([, name]) => name).sort(), Object.keys(config.tasks).sort());
  for (const [entry, name] of entries) {
    const { options, registeredArguments } = await declared(name);
    assert.deepEqual(new Set(flagsIn(entry)), new Set(options.map(({ long }) => long)), name);
    for (
      const choice of [...options, ...registeredArguments].flatMap((it) => it.argChoices ?? [])
    ) {
      assert.ok(reference.includes(`\`${choice}\``), `${name} does not list ${choice}`);
    }
  }
});

Deno.test("every command line in the docs uses a real command and its flags", async () => {
  for (const [page, text] of pages) {
    const lines = text.replaceAll("\\\n", "").matchAll(/\.\/run ([a-z][\w:]*)([^`#\n]*)/g);
    for (const [line, name, rest] of lines) {
      assert.ok(name in config.tasks, `${page}: ${line}`);
      const known = ["--json", ...(await declared(name)).options.map(({ long }) => long)];
      assert.ok(flagsIn(rest).every((flag) => known.includes(flag)), `${page}: ${line}`);
    }
  }
});
