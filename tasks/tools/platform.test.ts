import assert from "node:assert/strict";
import { fromRoot } from "../root.ts";
import { scratchFolder } from "../files/scratch.ts";
import { chromium } from "./chromium.ts";
import { ffmpeg } from "./ffmpeg.ts";
import { mgba } from "./mgba.ts";
import {
  condaLayout,
  esbuildProgram,
  libraryFile,
  type Platform,
  programFile,
} from "./platform.ts";
import { onPath } from "./program.ts";
import { hasPackages, systemInstall } from "./system-packages.ts";

const WINDOWS: Platform = { os: "windows", arch: "x86_64" };
const MAC: Platform = { os: "darwin", arch: "aarch64" };
const LINUX: Platform = { os: "linux", arch: "x86_64" };

Deno.test("programs and libraries have each system's names and places", () => {
  const names = (platform: Platform) => [
    `${condaLayout(platform).bin}/${programFile("clang", platform)}`,
    `${condaLayout(platform).lib}/${libraryFile("unicorn", "2", platform)}`,
    esbuildProgram(platform),
  ];
  assert.deepEqual([WINDOWS, MAC, LINUX].map(names), [
    ["Library/bin/clang.exe", "Library/bin/unicorn.dll", "@esbuild/win32-x64/esbuild.exe"],
    ["bin/clang", "lib/libunicorn.2.dylib", "@esbuild/darwin-arm64/bin/esbuild"],
    ["bin/clang", "lib/libunicorn.so.2", "@esbuild/linux-x64/bin/esbuild"],
  ]);
});

Deno.test("every system's esbuild is a package of the lock file", async () => {
  const { npm } = JSON.parse(await Deno.readTextFile(fromRoot("deno.lock")));
  for (const { os } of [WINDOWS, MAC, LINUX]) {
    for (const arch of ["x86_64", "aarch64"] as const) {
      const name = esbuildProgram({ os, arch }).split("/", 2).join("/");
      assert.ok(Object.keys(npm).some((key) => key.startsWith(`${name}@`)), name);
    }
  }
});

Deno.test("a program is known by its ending on Windows, and by its mode elsewhere", async () => {
  await using scratch = await scratchFolder();
  const [first, second] = [scratch.at("first"), scratch.at("Program Files")];
  await Deno.mkdir(`${first}/cargo.exe`, { recursive: true });
  await Deno.mkdir(second);
  const modes = { "first/cargo": 0o644, "first/npm": 0o755, "Program Files/cargo": 0o755 };
  const windowsFiles = { "Program Files/cargo.exe": 0o666, "Program Files/npm.cmd": 0o666 };
  for (const [file, mode] of Object.entries({ ...modes, ...windowsFiles })) {
    await Deno.writeTextFile(scratch.at(file), "", { mode });
  }

  const env = new Map([["PATH", `${first};;"${second}"`], ["PATHEXT", ".COM;.EXE;.BAT;.CMD"]]);
  assert.equal(await onPath("cargo", WINDOWS, env), `${second}/cargo.exe`);
  assert.equal(await onPath("cargo.exe", WINDOWS, env), `${second}/cargo.exe`);
  assert.equal(await onPath(`${second}/cargo`, WINDOWS, env), `${second}/cargo.exe`);
  assert.equal(await onPath("npm", WINDOWS, env), `${second}/npm.cmd`);
  env.delete("PATHEXT");
  assert.equal(await onPath("cargo", WINDOWS, env), `${second}/cargo.exe`);
  assert.equal(await onPath("npm", WINDOWS, env), undefined);

  env.set("PATH", `${first}:${second}`);
  assert.equal(await onPath("cargo", MAC, env), `${second}/cargo`);
  assert.equal(await onPath("npm", MAC, env), `${first}/npm`);
});

Deno.test("each system is told its own packages, and winget is left to the user", async () => {
  assert.deepEqual(await systemInstall([chromium, ffmpeg], WINDOWS), {
    command: "winget install Google.Chrome Gyan.FFmpeg",
  });
  const { command } = await systemInstall([chromium, ffmpeg], MAC);
  assert.equal(command, "brew install google-chrome ffmpeg");
  assert.deepEqual([WINDOWS, MAC, LINUX].map((at) => hasPackages(mgba, at)), [false, false, true]);
});
