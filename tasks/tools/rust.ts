import { dirname, join } from "node:path";
import { exists, unlessMissing } from "../runner/missing.ts";
import { condaFolder, fromCondaForge } from "./conda.ts";
import { programFile } from "./platform.ts";
import { askProgram, onPath, runProgram } from "./program.ts";
import { type Installation, isAtLeast, type Tool, toolsFolder } from "./tool.ts";

const PINNED = "1.96.0";
const OLDEST_MINOR = 95;
export const WASM_TARGET = "wasm32-unknown-unknown";

/** A piece of a toolchain: where it lies in the sysroot, and what each installer calls it. */
interface Part {
  readonly path: string;
  readonly conda?: string;
  readonly rustup: readonly [flag: string, name: string];
}

const wasm: Part = {
  path: `lib/rustlib/${WASM_TARGET}`,
  conda: `rust-std-${WASM_TARGET}`,
  rustup: ["--target", WASM_TARGET],
};
const clippy: Part = { path: programFile("bin/cargo-clippy"), rustup: ["--component", "clippy"] };
const rustfmt: Part = { path: programFile("bin/rustfmt"), rustup: ["--component", "rustfmt"] };
const source: Part = {
  path: "lib/rustlib/src/rust/library",
  conda: "rust-src",
  rustup: ["--component", "rust-src"],
};

/** `cargo` and `rustc`, for this machine and for WebAssembly. */
export const rust: Tool = toolchain("rust", [wasm]);
/** The same, with the formatter and the linter. */
export const rustWithLinters: Tool = toolchain("rust-linters", [wasm, clippy, rustfmt]);
/** The same, with the standard library's source, which a console's target is built from. */
export const rustWithSource: Tool = toolchain("rust-src", [wasm, source]);

export const rustForConsoleLints: Tool = toolchain("rust-console-lints", [wasm, source, clippy]);

function toolchain(name: string, parts: readonly Part[]): Tool {
  const packages = ["rust", ...parts.flatMap((part) => part.conda ?? [])];
  return {
    name,
    advice: "Install rustup (https://rustup.rs) or micromamba, and run this again.",
    async find() {
      for (const rustc of await compilers()) {
        const found = await inspect(rustc, parts);
        if (found) return found;
      }
    },
    installers: [
      fromCondaForge("rust", packages.map((name) => `${name}=${PINNED}`)),
      { program: "rustup", install: () => installWithRustup(parts) },
    ],
  };
}

/** Every `rustc` that might do, the user's own first. */
async function compilers(): Promise<string[]> {
  const rustups = toolsFolder("rustup", "toolchains");
  const toolchains = await unlessMissing(Array.fromAsync(Deno.readDir(rustups))) ?? [];
  const bins = [
    condaFolder("rust", "bin"),
    ...toolchains.map(({ name }) => join(rustups, name, "bin")),
  ];
  return [await onPath("rustc"), ...bins.map((bin) => bin && join(bin, programFile("rustc")))]
    .filter((rustc) => rustc !== undefined);
}

async function inspect(rustc: string, parts: readonly Part[]): Promise<Installation | undefined> {
  const [version, sysroot] = await Promise.all([
    askProgram(rustc, "--version"),
    askProgram(rustc, "--print", "sysroot"),
  ]);
  if (!version || !sysroot || !isAtLeast(version, 1, OLDEST_MINOR)) return undefined;
  for (const { path } of parts) if (!await exists(join(sysroot, path))) return undefined;
  const cargo = join(dirname(rustc), programFile("cargo"));
  if (!await exists(cargo)) return undefined;
  return { version, programs: { cargo, rustc }, env: await condaLinker(sysroot) };
}

/** On a machine with no C compiler, links with the one that conda-forge's Rust brings along. */
async function condaLinker(sysroot: string): Promise<Record<string, string>> {
  const linker = join(sysroot, "bin", `${Deno.build.arch}-conda-linux-gnu-cc`);
  if (await onPath("cc") || !await exists(linker)) return {};
  const target = Deno.build.target.toUpperCase().replaceAll("-", "_");
  return { [`CARGO_TARGET_${target}_LINKER`]: linker };
}

/** Installs under a home of our own, which leaves the user's toolchains as they are. */
async function installWithRustup(parts: readonly Part[]): Promise<void> {
  const args = ["toolchain", "install", PINNED, "--profile", "minimal", "--no-self-update"];
  await runProgram("rustup", [...args, ...parts.flatMap((part) => part.rustup)], {
    env: { RUSTUP_HOME: toolsFolder("rustup") },
  });
}
