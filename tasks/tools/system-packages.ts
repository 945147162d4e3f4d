/** Installing with the system's package manager, for tools that cannot live in a folder of ours. */

import type { Platform } from "./platform.ts";
import { askProgram, onPath, runProgram } from "./program.ts";

/** A tool's packages, as each package manager calls them. */
export type SystemPackages = { readonly [manager in "apt" | "brew" | "winget"]?: string };

/** One command that installs some tools. */
export interface SystemInstall {
  /** As the user would type it. */
  readonly command: string;
  /** Absent where only the user may run it. */
  run?(): Promise<unknown>;
}

interface Packaged {
  readonly packages?: SystemPackages;
}

function managerOf({ os }: Platform): keyof SystemPackages {
  return os === "windows" ? "winget" : os === "darwin" ? "brew" : "apt";
}

export function hasPackages({ packages }: Packaged, platform: Platform = Deno.build): boolean {
  return packages?.[managerOf(platform)] !== undefined;
}

export async function systemInstall(
  tools: readonly Packaged[],
  platform: Platform = Deno.build,
): Promise<SystemInstall> {
  const manager = managerOf(platform);
  const names = tools.flatMap(({ packages }) => packages?.[manager]?.split(" ") ?? []);
  if (manager === "apt") return await withApt(names);

  const command = `${manager} install ${names.join(" ")}`;
  // winget asks questions, and adds to a PATH that only a new terminal sees.
  if (manager === "winget" || !await onPath("brew")) return { command };
  return { command, run: () => runProgram("brew", ["install", ...names]) };
}

async function withApt(names: readonly string[]): Promise<SystemInstall> {
  const script = `apt-get update; apt-get install -y --no-install-recommends ${names.join(" ")}`;
  const isRoot = Deno.uid() === 0;
  const command = `${isRoot ? "" : "sudo "}sh -c '${script}'`;
  if (!await onPath("apt-get")) return { command: `${command}  # or your system's equivalent` };
  if (!isRoot && await askProgram("sudo", "-n", "true") === undefined) return { command };
  const shell = ["-c", `export DEBIAN_FRONTEND=noninteractive; ${script}`];
  return {
    command,
    run: () => isRoot ? runProgram("/bin/sh", shell) : runProgram("sudo", ["-n", "sh", ...shell]),
  };
}
