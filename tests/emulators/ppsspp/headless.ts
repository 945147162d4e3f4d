/** PPSSPP's own windowless build, which has no pad, display or speaker. */

import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { exists } from "../../../tasks/runner/missing.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { linesOf } from "../../../tasks/tools/program.ts";
import {
  changedFiles,
  CRASH,
  GAME_FOLDER,
  type Ppsspp,
  type Recording,
  type Session,
  sessionFailed,
} from "./session.ts";

const POLL_MS = 50;

export function headlessPpsspp(program: string): Ppsspp {
  return {
    name: "PPSSPPHeadless",
    hasPadAndSpeaker: false,
    play: (session) => play(program, session),
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}

async function play(program: string, session: Session): Promise<Recording> {
  // Its Memory Stick is ~/.ppsspp, so it gets a home of its own.
  await using home = await scratchFolder();
  const folder = home.at(".ppsspp", GAME_FOLDER);
  await Deno.mkdir(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(session.folder)) {
    await Deno.mkdir(dirname(join(folder, name)), { recursive: true });
    await Deno.writeFile(join(folder, name), bytes);
  }

  const child = new Deno.Command(program, {
    args: [join(folder, "EBOOT.PBP"), "--graphics=software", "--log"],
    env: { HOME: home.path },
    ...{ stdin: "null", stdout: "piped", stderr: "piped" },
  }).spawn();
  const lines = [child.stdout, child.stderr].map((stream) => Array.fromAsync(linesOf(stream)));
  let running = true;
  const ended = child.status.then(() => running = false);

  const finished = () => exists(join(folder, session.until));
  const deadline = Date.now() + session.timeoutSeconds * 1000;
  while (running && Date.now() < deadline && (session.exits || !await finished())) {
    await sleep(POLL_MS);
  }
  if (running) child.kill("SIGKILL");
  await ended;

  const log = (await Promise.all(lines)).flat();
  if (!await finished() || log.some((line) => CRASH.test(line))) {
    throw sessionFailed(`no ${session.until}`, log);
  }
  const files: Record<string, Uint8Array> = {};
  for await (const { name, isFile } of Deno.readDir(folder)) {
    if (isFile) files[name] = await Deno.readFile(join(folder, name));
  }
  return { written: changedFiles(session.folder, files), names: Object.keys(files), log };
}
