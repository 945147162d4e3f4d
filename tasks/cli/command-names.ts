/** How the user started the command line, for help and advice: `./run`, `deno task`, `voxelmon`. */
export function commandName(): string {
  return Deno.env.get("VOXELMON_COMMAND") || "voxelmon";
}

/** The commands for work on Voxelmon itself, which an installed tool refuses. */
export const CHECKOUT_COMMANDS: readonly string[] = [
  "bench",
  "e2e:ppsspp",
  "e2e:vita",
  "goldens",
  "manifest",
  "names",
  "package",
  "schema",
  "test",
  "verify",
];

/** A command's module, from the root. */
export function commandFile(name: string): string {
  return `tasks/commands/${name.replace(":", "-")}.ts`;
}
