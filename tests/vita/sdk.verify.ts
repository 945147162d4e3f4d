/**
 * Our formats and declarations, against VitaSDK's. It needs no ROM, but two things that the build
 * does not: vita-toolchain's programs on PATH, and a checkout of vita-headers in `$VITA_HEADERS`.
 */

import assert from "node:assert/strict";
import { join } from "node:path";
import { velfToSelf } from "../../packager/vita/self.ts";
import { elfToVelf } from "../../packager/vita/velf.ts";
import { vitaSfo } from "../../packager/vita/vpk.ts";
import { sharedStages } from "../../tasks/graph.ts";
import { fromRoot } from "../../tasks/root.ts";
import { build } from "../../tasks/runner/build.ts";
import { digest, digestPath, filesUnder } from "../../tasks/runner/digest.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { clang } from "../../tasks/tools/clang.ts";
import { onPath, runProgram } from "../../tasks/tools/program.ts";
import { provide } from "../../tasks/tools/tool.ts";
import { NIDS } from "../emulators/vita/mocks/nids.ts";

const headers = Deno.env.get("VITA_HEADERS") ?? "";
const HEADERS = `audioout ctrl display gxm power io/fcntl io/stat net/net net/netctl sysmodule
  kernel/cpu kernel/error kernel/processmgr kernel/rng io/dirent kernel/sysmem kernel/threadmgr`
  .split(/\s+/);

async function textsIn(folder: string): Promise<string[]> {
  const files = await filesUnder(folder);
  return await Promise.all(files.map((file) => Deno.readTextFile(join(folder, file))));
}

const rust = (await textsIn(fromRoot("runtime-rs", "vita", "src", "sce"))).join("\n");
const mocks = (await textsIn(fromRoot("tests/emulators/vita"))).join("\n");

Deno.test("the VELF, the SELF and the SFO are vita-toolchain's, byte for byte", {
  ignore: !await onPath("vita-elf-create"),
}, async () => {
  await build([sharedStages.vitaRuntime]);
  await using scratch = await scratchFolder();
  // The toolchain names the module after its file.
  const [elf, velf, self, sfo] = ["Voxelmon", "velf", "self", "sfo"].map((name) =>
    scratch.at(name)
  );
  await Deno.copyFile(sharedStages.vitaRuntime.outputs.elf.path, elf);
  await runProgram("vita-elf-create", ["-s", elf, velf]);
  await runProgram("vita-make-fself", ["-s", velf, self]);
  await runProgram("vita-mksfoex", [
    ...["-d", "ATTRIBUTE2=0", "-s", "TITLE_ID=VXMN00002"],
    ...["-s", "CONTENT_ID=HB0001-VXMN00002_00-0000000000000000", "Voxelmon (red)", sfo],
  ]);

  const ours = elfToVelf(await Deno.readFile(elf));
  assert.equal(await digest(ours), await digestPath(velf), "VELF");
  assert.equal(await digest(velfToSelf(ours)), await digestPath(self), "SELF");
  assert.equal(await digest(vitaSfo("red", "Voxelmon (red)")), await digestPath(sfo), "SFO");
});

Deno.test(
  "each NID is the one that vita-headers gives for firmware 3.60",
  { ignore: !headers },
  async () => {
    const theirs = new Set<string>();
    const line = (library: string, nid: string | number, name: string, own: string | number) =>
      `${library} ${Number(nid)} ${name} ${Number(own)}`;
    for (const text of await textsIn(join(headers, "db", "360"))) {
      for (
        const library of text.split(/^ {6}(?=\w)/m).filter((one) => one.includes("kernel: false"))
      ) {
        const [, name, nid] = /^(\w+):[^]*?nid: (\w+)/.exec(library)!;
        for (const [, call, own] of library.matchAll(/^ {10}(\w+): (\w+)/gm)) {
          theirs.add(line(name, nid, call, own));
        }
      }
    }

    const imported = [...rust.matchAll(/"(\w+)" (0x\w+) \{([^}]*)\}/g)].flatMap((
      [, name, nid, body],
    ) =>
      [...body.matchAll(/(0x\w+) \w+ fn (\w+)/g)].map(([, own, call]) => line(name, nid, call, own))
    );
    const mocked = Object.entries(NIDS).flatMap(([name, { nid, functions }]) =>
      Object.entries(functions).map(([call, own]) => line(name, nid, call, own))
    );
    assert.equal(imported.length, rust.match(/ fn sce/g)!.length);
    assert.deepEqual([...imported, ...mocked].filter((one) => !theirs.has(one)), []);
    console.log(`${imported.length} functions`);
  },
);

/** A Rust type's size and alignment on the Vita. All that is not a number or an array is a word. */
function layoutOf(type: string): { bytes: number; alignment: number } {
  const [, item = type, count = 1] = /^\[(\w+); (\d+)\]$/.exec(type) ?? [];
  const alignment = Number(/^[uif](\d+)$/.exec(item)?.[1] ?? 32) / 8;
  return { bytes: alignment * Number(count), alignment };
}

/** C expressions that hold if a struct is laid out as the header's. A field `_so` is opaque. */
function structFacts(name: string, body: string): string[] {
  let [end, widest] = [0, 1];
  const fields = [...body.matchAll(/(\w+): (.*),$/gm)].flatMap(([, field, type]) => {
    const { bytes, alignment } = layoutOf(type);
    const offset = Math.ceil(end / alignment) * alignment;
    [end, widest] = [offset + bytes, Math.max(widest, alignment)];
    const camel = field.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const own = /^Sce(Net|Io)/.test(name) ? field : camel;
    const fact = `offsetof(${name}, ${own}) == ${offset} && sizeof(${name}::${own}) == ${bytes}`;
    return field.startsWith("_") ? [] : [fact];
  });
  return [...fields, `sizeof(${name}) == ${Math.ceil(end / widest) * widest}`];
}

/** Gives a digit for the words of a function's result, and one for those of each argument. */
const SHAPE = `
template <class T> constexpr int words = (sizeof(T) + 3) / 4;
template <> constexpr int words<void> = 0;
template <class R, class... A> constexpr long long shape(R (*)(A...)) {
  long long digits = 10 + words<R>;
  ((digits = digits * 10 + words<A>), ...);
  return digits;
}`;

function functionFact(name: string, parameters: string, result?: string): string {
  const words = (type?: string) => type ? Math.ceil(layoutOf(type).bytes / 4) : 0;
  const types = [...parameters.matchAll(/\w+: ([^,]+)/g)].map(([, type]) => type);
  return `shape(${name}) == 1${[result, ...types].map(words).join("")}LL`;
}

Deno.test(
  "each constant, structure and signature is vita-headers'",
  { ignore: !headers },
  async () => {
    const constants = [
      ...rust.matchAll(/const (SCE_\w+): \w+ = (.*);/g),
      ...mocks.matchAll(/\b(SCE_\w+)(?: =|:) (0x\w+|\d+)[;,]/g),
    ].map(([, name, value]) => `(unsigned)(${name}) == (unsigned)(${value.replaceAll("_", "")})`);
    const structs = [...rust.matchAll(/struct (Sce\w+) \{([^}]*)\}/g)];
    const functions = [...rust.matchAll(/ fn (sce\w+)\((.*)\)(?: -> (.*))?;/g)];
    const facts = [
      ...constants,
      ...structs.flatMap(([, name, body]) => structFacts(name, body)),
      ...functions.map(([, name, parameters, result]) => functionFact(name, parameters, result)),
    ];

    await using scratch = await scratchFolder();
    const includes = HEADERS.map((name) => `#include <psp2/${name}.h>`);
    const asserts = facts.map((fact) => `static_assert(${fact});`);
    await Deno.writeTextFile(scratch.at("facts.cpp"), [...includes, SHAPE, ...asserts].join("\n"));
    await runProgram((await provide(clang)).programs.clang, [
      ...["--target=armv7a-none-eabihf", "-fshort-enums", "-ffreestanding", "-std=c++17", "-w"],
      ...["-fsyntax-only", "-I", join(headers, "include"), scratch.at("facts.cpp")],
    ]);

    // Bit-fields have no offset to ask for. ARM fills them from the lowest bit up.
    assert.match(
      await Deno.readTextFile(join(headers, "include", "psp2", "gxm.h")),
      /colorFunc : 4;.*\n.*alphaFunc : 4;.*\n.*colorSrc +: 4;.*\n.*colorDst +: 4;.*\n.*alphaSrc +: 4;.*\n.*alphaDst/,
    );
    console.log(
      `${constants.length} constants, ${structs.length} structures, ${functions.length} signatures`,
    );
  },
);
