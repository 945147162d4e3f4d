#!/usr/bin/env -S deno run -A
// @ts-check
// The installed command. It imports nothing, so that `deno install -gA voxelmon.js` needs no more
// flags, and starts the command line with the settings and the lock file that lie beside it.

const [major, minor] = Deno.version.deno.split(".").map(Number);
if (major < 2 || major === 2 && minor < 8) {
  console.error(`Voxelmon needs Deno 2.8 or later, not ${Deno.version.deno}. Run: deno upgrade`);
  Deno.exit(1);
}

// npm installs a link to this file.
const root = Deno.realPathSync(new URL(import.meta.url)).replace(/[\\/][^\\/]+$/, "");

Deno.env.delete("INIT_CWD");
const child = new Deno.Command(Deno.execPath(), {
  args: [
    // Without --no-prompt, a terminal would offer a stage whatever its sandbox denies.
    ...["run", "--quiet", "-A", "--no-prompt", "--config", `${root}/deno.json`],
    // A user's script may import libraries of its own, which Deno would add to our lock file.
    Deno.args[0] === "script" ? "--no-lock" : "--frozen",
    ...[`${root}/tasks/cli.ts`, ...Deno.args],
  ],
  env: { VOXELMON_COMMAND: "voxelmon", VOXELMON_INSTALLED: "1", DENO_NO_UPDATE_CHECK: "1" },
}).spawn();

// A terminal sends Ctrl+C to both processes, and on Windows nothing else can send it.
const isWindows = Deno.build.os === "windows";
Deno.addSignalListener(
  "SIGINT",
  () => isWindows || Deno.stdin.isTerminal() || child.kill("SIGINT"),
);
for (const signal of /** @type {Deno.Signal[]} */ (isWindows ? [] : ["SIGTERM", "SIGHUP"])) {
  Deno.addSignalListener(signal, () => child.kill(signal));
}
Deno.exit((await child.status).code);
