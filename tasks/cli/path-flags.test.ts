/** Every output flag of every command, found from the commands' own declarations. */

import assert from "node:assert/strict";
import { dirname } from "node:path";
import { Command as Parser, type Option } from "commander";
import config from "../../deno.json" with { type: "json" };
import { demoGen } from "../../fixtures/demo/mod.ts";
import { demoStory } from "../../fixtures/demo/story/mod.ts";
// Deno stalls on its top-level await if a dynamic import is the first to reach it.
import "../files/build-folders.ts";
import { endingOf } from "../../tests/support/cli.ts";
import { commandFile } from "./command-names.ts";
import type { Command } from "./command.ts";
import { FolderFlag, guardFlags, InputFlag, OutputFlag } from "./path-flags.ts";
import { fromRoot } from "../root.ts";
import { digestPath } from "../runner/digest.ts";
import { type Scratch, scratchFolder } from "../files/scratch.ts";
import { recordsOf, TestGame } from "../../tests/support/test-game.ts";

/** The placeholders of flags that take free text which is no path. */
const NOT_PATHS = /<(names?|species|address|code|[A-Z][^>]*)>/;

/** What a command needs besides, to get as far as writing. */
const NEEDS: Record<string, string[]> = {
  sim: ["--tape", "walk.tape"],
  wav: ["--tape", "walk.tape"],
  clip: ["--input", "walk.tape", "--to", "new.vxclip"],
  remote: ["--format", "lavfi", "--input", "testsrc"],
  script: [fromRoot("docs/examples/sepia.ts")],
  mod: ["blocks", "ROOM"],
  play: ["--no-open", "--port", "0"],
  site: ["--no-consoles"],
};

/** What is written in each flag's folder, where that is not a build of the game. */
const WRITES: Record<string, string[]> = {
  "sim --mark-shots": ["here.png"],
  "mod --out": ["look.json", "gen/maps.json"],
  "package --out": [`voxelmon-${config.version}.tgz`],
  "site --out": ["catalogue.json", "index.html", "player.js", "service-worker.js"],
  "remote --folder": ["ring", "wish", "lock"].map((name) => `voxelmon-remote/${name}`),
};
const BUILT = ["look.json", "game.vxpak", "report.json", "gen/maps.json"];

/** These write nothing without a ROM, and so have nothing to refuse. */
const IDLE = ["graph", "names", "verify"];

const encode = (text: string) => new TextEncoder().encode(text);
const VICTIMS: Record<string, Uint8Array> = {
  "walk.tape": encode("mark here\n"),
  "red.gb": Uint8Array.from({ length: 2 ** 20 }, (_, at) => at % 251),
  "mine.sav": new TestGame(recordsOf(demoGen()), { party: "GULLET:50" }, demoStory).game.saves
    .toBytes(),
  "thesis.txt": encode("Four years of work, of which there is no other copy.\n"),
};

async function declaredFlags(): Promise<{ parser: Parser; flag: Option }[]> {
  const flags = [];
  for (const name of Object.keys(config.tasks)) {
    const command: Command =
      (await import(import.meta.resolve(`../../${commandFile(name)}`))).default;
    const parser = new Parser(name);
    command.declare?.(parser);
    flags.push(...parser.options.map((flag) => ({ parser, flag })));
  }
  return flags;
}

const titleOf = (parser: Parser, flag: Option) => `${parser.name()} ${flag.long}`;

async function homeWithVictims(): Promise<Scratch> {
  const home = await scratchFolder();
  for (const [name, bytes] of Object.entries(VICTIMS)) await Deno.writeFile(home.at(name), bytes);
  return home;
}

/** Runs a command, which must refuse for this cause and leave no trace. */
async function assertRefuses(home: Scratch, args: string[], cause?: RegExp, rom = "") {
  const before = await digestPath(home.path);
  const [name, ...rest] = args;
  const { code, stderr } = await endingOf(new Deno.Command(fromRoot("run"), {
    args: [name, ...NEEDS[name] ?? [], ...rest],
    ...{ cwd: home.path, env: { VOXELMON_ROM: rom }, stdout: "piped", stderr: "piped" },
    // A server that was not refused would never end.
    signal: AbortSignal.timeout(600_000),
  }).spawn());
  const said = `${args.join(" ")}: ${stderr}`;
  assert.equal(await digestPath(home.path), before, said);
  if (cause) assert.ok(code === 2 && cause.test(stderr), said);
}

Deno.test("a flag that takes a path says whether it is read or written", async () => {
  const undeclared = (await declaredFlags()).filter(({ flag }) =>
    (flag.required || flag.optional) && !flag.argChoices &&
    (flag.parseArg ? /<(file|dir|path|folder)/.test(flag.flags) : !NOT_PATHS.test(flag.flags)) &&
    ![InputFlag, OutputFlag, FolderFlag].some((type) => flag instanceof type)
  );
  assert.deepEqual(
    undeclared.map(({ parser, flag }) => titleOf(parser, flag)),
    [],
    "Declare each as an InputFlag, an OutputFlag or a FolderFlag",
  );
});

Deno.test("no output flag touches an input, a ROM, a save or a stranger's file", async (t) => {
  const outputs = (await declaredFlags()).filter(({ flag }) =>
    flag instanceof OutputFlag || flag instanceof FolderFlag
  );
  assert.ok(outputs.length > 20, "the declarations were read");
  for (const { parser, flag } of outputs) {
    await t.step(
      titleOf(parser, flag),
      () => flag instanceof OutputFlag ? tryFile(parser, flag) : tryFolder(parser, flag),
    );
  }
});

async function tryFile(parser: Parser, flag: OutputFlag): Promise<void> {
  await using home = await homeWithVictims();
  const given = (path: string) => [parser.name(), flag.long!, path];
  const refusals = Object.keys(VICTIMS).map((victim) =>
    assertRefuses(home, given(victim), /it is also|left as it is/)
  );
  await Promise.all(refusals);

  // An empty file is of every kind, so only its being an input saves it.
  await Deno.writeTextFile(home.at("input"), "");
  await Deno.symlink("input", home.at("link"));
  await Deno.link(home.at("input"), home.at("hard link"));
  const spellings = ["link", "hard link", "new/../input", home.at("input")];
  const inputs = parser.options.filter((input) =>
    input instanceof InputFlag && input.long !== flag.updates && input.long !== "--check" // which goes with no output
  );
  await Promise.all([
    assertRefuses(home, given("link"), /also the file in \$VOXELMON_ROM/, "input"),
    ...inputs.map(({ long }, index) => {
      const args = [...given(spellings[index % spellings.length]), long!, "input"];
      return assertRefuses(home, args, new RegExp(`also the file given to ${long}`));
    }),
  ]);
}

async function tryFolder(parser: Parser, flag: Option): Promise<void> {
  const names = WRITES[titleOf(parser, flag)] ?? (parser.options.some(isRom) ? BUILT : undefined);
  assert.ok(names, "Say in WRITES what goes into this folder");
  const cause = IDLE.includes(parser.name()) ? undefined : /Cannot write|be replaced|earlier site/;
  const victims = Object.keys(VICTIMS);
  const rounds = Array.from({ length: Math.ceil(victims.length / names.length) }, async () => {
    const planted = victims.splice(0, names.length);
    await using home = await homeWithVictims();
    for (const [index, victim] of planted.entries()) {
      parser.setOptionValue(flag.attributeName(), home.at(victim));
      assert.throws(() => guardFlags(parser), /is a file, not a folder/);
      parser.setOptionValue(flag.attributeName(), undefined);

      const path = home.at("mine", names[index]);
      await Deno.mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await Deno.link(home.at(victim), path);
    }
    await assertRefuses(home, [parser.name(), flag.long!, "mine"], cause);
  });
  await Promise.all(rounds);
}

const isRom = ({ long }: Option) => long === "--rom";
