import assert from "node:assert/strict";
import { fromRoot } from "../root.ts";
import { type Scratch, scratchFolder } from "../files/scratch.ts";
import { onPath } from "./program.ts";

/** A stand-in for `rustc` that finds its sysroot from its own place. */
const RUSTC = `case $1 in --version) echo "rustc 1.96.0";; *) echo "\${0%/bin/*}";; esac`;

/** Shell that lays out a toolchain, with the wasm32 target, in the folder `$to`. */
const MAKE_RUST = `mkdir -p "$to/bin" "$to/lib/rustlib/wasm32-unknown-unknown"
  printf '#!/bin/sh\\n%s' '${RUSTC}' > "$to/bin/rustc"; chmod +x "$to/bin/rustc"; : > "$to/bin/cargo"`;

/** Shell that puts a Deno, which says what it was asked, into the folder `$to`. */
const MAKE_DENO = `mkdir -p "$to"
  printf '#!/bin/sh\\necho "deno 2.8.0 $*"' > "$to/deno"; chmod +x "$to/deno"`;

const SHELL_TOOLS = ["sh", "dirname", "mkdir", "mktemp", "ln", "rm", "chmod"];

/** Runs a command on a machine whose PATH has only the given scripts and the shell's basics. */
async function onMachine(scratch: Scratch, scripts: Record<string, string>, ...command: string[]) {
  const bin = scratch.at("machine/bin");
  await Deno.remove(bin, { recursive: true }).catch(() => {});
  await Deno.mkdir(bin, { recursive: true });
  for (const name of SHELL_TOOLS) await Deno.symlink((await onPath(name))!, `${bin}/${name}`);
  for (const [name, script] of Object.entries(scripts)) {
    await Deno.writeTextFile(`${bin}/${name}`, `#!/bin/sh\n${script}`, { mode: 0o755 });
  }
  const env = { PATH: bin, VOXELMON_TOOLS: scratch.at("tools") };
  const { code, stdout, stderr } = await new Deno.Command(command[0], {
    args: command.slice(1),
    env,
  })
    .output();
  return { code, said: new TextDecoder().decode(new Uint8Array([...stdout, ...stderr])) };
}

function provideRust(scratch: Scratch, scripts: Record<string, string>) {
  const source = `
    import { rust } from "${import.meta.resolve("./rust.ts")}";
    import { provide } from "${import.meta.resolve("./tool.ts")}";
    console.log("using", (await provide(rust)).programs.rustc);`;
  return onMachine(scratch, scripts, Deno.execPath(), "eval", source);
}

Deno.test("a suitable Rust on PATH is used, and nothing is installed", async () => {
  await using scratch = await scratchFolder();
  await Deno.mkdir(scratch.at("machine/lib/rustlib/wasm32-unknown-unknown"), { recursive: true });
  const { said } = await provideRust(scratch, { rustc: RUSTC, cargo: "", micromamba: "exit 1" });
  assert.equal(said, `using ${scratch.at("machine/bin/rustc")}\n`);
});

Deno.test("a Rust without wasm32 falls through to micromamba, once", async () => {
  await using scratch = await scratchFolder();
  const machine = { rustc: RUSTC, cargo: "", rustup: "exit 1", micromamba: `to=$5; ${MAKE_RUST}` };
  const using = `using ${scratch.at("tools/rust/bin/rustc")}\n`;
  assert.ok((await provideRust(scratch, machine)).said.startsWith(`${using}Installing rust`));
  assert.equal((await provideRust(scratch, machine)).said, using);
});

Deno.test("an install that fails halfway is not used, and rustup gets its turn", async () => {
  await using scratch = await scratchFolder();
  const { said } = await provideRust(scratch, {
    micromamba: `to=$5; ${MAKE_RUST}; exit 1`,
    rustup: `to=$RUSTUP_HOME/toolchains/$3; ${MAKE_RUST}`,
  });
  assert.ok(said.startsWith(`using ${scratch.at("tools/rustup/toolchains/1.96.0/bin/rustc")}`));
});

Deno.test("with no way to install a tool, the message names what to install", async () => {
  await using scratch = await scratchFolder();
  assert.match((await provideRust(scratch, {})).said, /rust is missing. Install rustup/);
  const { code, said } = await onMachine(scratch, {}, fromRoot("run"), "cook");
  assert.equal(code, 1);
  assert.match(said, /^Voxelmon needs Deno 2.8 or later/);
});

/** Shell that puts a program which works, named `$name`, into the folder `$to`. */
const MAKE_PROGRAM = `mkdir -p "$to"; echo '#!/bin/sh' > "$to/$name"; chmod +x "$to/$name"`;
const APT = `[ "$1" = update ] && exit; shift 3; to=\${0%/*}
  for name; do name=\${name#package-}; ${MAKE_PROGRAM}; done`;
const APT_COMMAND = "sh -c 'apt-get update; apt-get install -y --no-install-recommends";

/** Provides `one`, which conda-forge has too, and `two` and `three`, which only the system has. */
function provideThree(scratch: Scratch, uid: number, scripts: Record<string, string>) {
  const source = `
    import { programTool } from "${import.meta.resolve("./declare.ts")}";
    import { provideAll } from "${import.meta.resolve("./tool.ts")}";
    Deno.uid = () => ${uid};
    const tools = [{ name: "one", conda: "one" }, { name: "two" }, { name: "three" }]
      .map((row) => programTool({ ...row, packages: { apt: "package-" + row.name } }));
    await provideAll(tools, console.log).then(
      (found) => console.log(...found.flatMap(({ programs }) => Object.values(programs))),
      (error) => console.log(error.message),
    );`;
  return onMachine(scratch, scripts, Deno.execPath(), "eval", source)
    .then(({ said }) => said.replaceAll(`${scratch.path}/`, "").trimEnd().split("\n"));
}

Deno.test("root gets a tool in the tools folder if it can be, else as a system package", async () => {
  await using scratch = await scratchFolder();
  const micromamba = `to=$5/bin name=one; ${MAKE_PROGRAM}`;
  assert.deepEqual(await provideThree(scratch, 0, { micromamba, "apt-get": APT }), [
    "Installing one into tools with micromamba",
    `Installing two and three for the whole system: ${APT_COMMAND} package-two package-three'`,
    "tools/one/bin/one machine/bin/two machine/bin/three",
  ]);
});

Deno.test("a user's sudo is used if it asks for no password; else one command is named", async () => {
  await using scratch = await scratchFolder();
  const command = `sudo ${APT_COMMAND} package-one package-two package-three'`;
  const sudo = `[ "$1" = -n ] && shift && "$@"`;
  assert.deepEqual(await provideThree(scratch, 1000, { sudo, "apt-get": APT }), [
    `Installing one, two and three for the whole system: ${command}`,
    "machine/bin/one machine/bin/two machine/bin/three",
  ]);

  const refusal = ["one, two and three are missing. Install them with:", `  ${command}`];
  assert.deepEqual(await provideThree(scratch, 1000, { sudo: "exit 1", "apt-get": APT }), refusal);
  assert.deepEqual(await provideThree(scratch, 1000, { "apt-get": APT }), refusal);
  const [, elsewhere] = await provideThree(scratch, 1000, { sudo });
  assert.equal(elsewhere, `  ${command}  # or your system's equivalent`);
});

Deno.test("a package manager's complaint is shown, with what is still missing", async () => {
  await using scratch = await scratchFolder();
  const apt = `[ "$1" = update ] || { echo "E: no network" >&2; exit 100; }`;
  const lines = await provideThree(scratch, 0, { "apt-get": apt, one: "", three: "" });
  assert.deepEqual(lines.slice(2), [
    "E: no network",
    "two is missing. Install it with:",
    `  ${APT_COMMAND} package-two'`,
  ]);
});

Deno.test("the launcher passes over an old Deno, and installs one with micromamba or npm", async () => {
  const installers: Record<string, string>[] = [
    { micromamba: `to=$4/bin; ${MAKE_DENO}` },
    { micromamba: "exit 1", npm: `to=$4/node_modules/@deno/any; ${MAKE_DENO}` },
  ];
  for (const installer of installers) {
    await using scratch = await scratchFolder();
    const deno = "echo deno 2.1.4";
    const first = await onMachine(scratch, { deno, ...installer }, fromRoot("run"), "cook");
    assert.match(first.said, /^deno 2.8.0 run .*cli.ts cook\nInstalling Deno/);
    const second = await onMachine(scratch, { deno }, fromRoot("run"), "cook");
    assert.match(second.said, /^deno 2.8.0 run .*cli.ts cook\n$/);
  }
});
