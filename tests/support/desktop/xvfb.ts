/** An X display of a test's own, painted through the file that holds its pixels. */

import type { Screen, Size } from "../../../desktop/view.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { TaskError } from "../../../schema/task-error.ts";
import { linesOf } from "../../../tasks/tools/program.ts";
import { provide } from "../../../tasks/tools/tool.ts";
import { xvfb } from "../../../tasks/tools/xvfb.ts";

export interface Xvfb extends AsyncDisposable {
  /** For `$DISPLAY`. */
  readonly display: string;
  /** With a picture as wide as the display, whose foot it covers. */
  paint(screen: Screen): void;
}

export async function startXvfb({ width, height }: Size): Promise<Xvfb> {
  const { programs } = await provide(xvfb);
  const scratch = await scratchFolder();
  const child = new Deno.Command(programs.xvfb, {
    args: [
      ...["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-fbdir", scratch.path],
      ...["-nolisten", "tcp", "-noreset", "-nocursor", "-s", "0"],
    ],
    ...{ stdin: "null", stdout: "piped", stderr: "null" },
  }).spawn();
  let display;
  for await (display of linesOf(child.stdout)) break;
  if (display === undefined) throw new TaskError("Xvfb did not start.");

  // An XWD file, which ends with its pixels: blue, green, red and a spare byte.
  const file = await Deno.open(scratch.at("Xvfb_screen0"), { write: true });
  return {
    display: `:${display}`,
    paint({ pixels }) {
      const swapped = pixels.map((pixel) =>
        (pixel & 255) << 16 | pixel & 0xff00 | pixel >> 16 & 255
      );
      file.seekSync(-swapped.byteLength, Deno.SeekMode.End);
      file.writeSync(new Uint8Array(swapped.buffer));
    },
    async [Symbol.asyncDispose]() {
      file.close();
      child.kill();
      await child.status;
      await scratch[Symbol.asyncDispose]();
    },
  };
}
