import assert from "node:assert/strict";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { linesOf } from "../../../tasks/tools/program.ts";
import { startRun } from "../../support/cli.ts";

/** Runs `./run play`, until the scope ends. */
export async function startPlay(...flags: string[]): Promise<{ url: string } & AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(await scratchFolder());
  const args = ["play", "--port", "0", "--no-open", "--json", ...flags];
  const server = stack.use(startRun(home.path, args, undefined, { VOXELMON_DATA: home.path }));
  const stderr = new Response(server.stderr).text();
  for await (const line of linesOf(server.stdout)) {
    return Object.assign(stack.move(), { url: JSON.parse(line).url ?? assert.fail(await stderr) });
  }
  assert.fail(await stderr);
}
