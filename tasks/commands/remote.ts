import { resolve } from "node:path";
import { Option } from "commander";
import { parseCode } from "../../desktop/seal.ts";
import { Sender } from "../../desktop/sender.ts";
import { InputError } from "../../schema/input-error.ts";
import { columns, type Command, type Outcome, wholeNumber } from "../cli/command.ts";
import { broadcast, type Transport } from "./desktop/broadcast.ts";
import { FRAME_RATE, type Input, namedInput } from "./desktop/ffmpeg.ts";
import { interruption } from "./desktop/interruption.ts";
import { openLinkTransport, parseAddress } from "./desktop/link-transport.ts";
import { openRingTransport } from "./desktop/ring-transport.ts";
import { listScreens, screenInput } from "./desktop/screens.ts";
import { statusLine } from "./desktop/status-line.ts";
import { infoAt } from "../files/file-identity.ts";
import { FolderFlag, InputFlag } from "../cli/path-flags.ts";

interface RemoteFlags {
  readonly list?: boolean;
  readonly screen: number;
  readonly input?: string;
  readonly format?: string;
  readonly folder: string;
  readonly vita?: string;
  readonly code?: string;
}

async function screenList(): Promise<Outcome> {
  const screens = (await listScreens()).map(({ name }) => name);
  const rows = screens.map((name, index) => [String(index + 1), name]);
  return { text: columns(rows) || "There is no screen to capture.", json: { screens } };
}

/** A named input is read at its own pace, and a file round and round. */
async function inputOf({ input, format, screen }: RemoteFlags): Promise<Input> {
  if (input === undefined) {
    if (format !== undefined) throw new InputError("--format goes with --input.");
    return await screenInput(screen);
  }
  if (!infoAt(input)?.isFile) return namedInput(input, format, ["-re"]);
  const { name, args } = namedInput(input, format, ["-re", "-stream_loop", "-1"]);
  // A capital V leaves out a song's cover, in which FFmpeg would look for a frame for ever.
  return {
    name,
    args: [...args, "-map", "0:V:0"],
    advice: "Give a video or a picture. A song has neither, even with cover art.",
  };
}

/** Without `--vita`, nothing touches the network. */
async function lineOf({ vita, code, folder }: RemoteFlags): Promise<Transport> {
  if (vita === undefined) {
    if (code !== undefined) throw new InputError("--code goes with --vita and its address.");
    return await openRingTransport(folder);
  }
  const address = parseAddress(vita);
  return openLinkTransport(
    address,
    parseCode(code ?? prompt("The code that the game shows:") ?? ""),
  );
}

/** Says, each time it is called, how the stream has done since the time before. */
function rateOf(sender: Sender): () => string {
  let before = { ...sender.totals, time: performance.now() };
  return () => {
    const now = { ...sender.totals, time: performance.now() };
    const rate = (total: "pictures" | "bytes") =>
      (now[total] - before[total]) * 1000 / (now.time - before.time);
    const [fps, kib] = [rate("pictures"), rate("bytes") / 1024].map(Math.round);
    before = now;
    if (!sender.isWatched(now.time)) {
      return "WAITING for the game: choose DESKTOP on the bedroom's PC";
    }
    return `LIVE  ${fps} fps  ${kib} KiB/s  ${Math.round(sender.latencyMs)} ms`;
  };
}

export default {
  declare: (parser) =>
    parser
      .option("--list", "list the screens")
      .option("--screen <number>", "which of them to show", wholeNumber(1, 99), 1)
      .addOption(
        new InputFlag("--input <name>", "show any FFmpeg input instead").conflicts("screen"),
      )
      .option("--format <name>", "FFmpeg's name for that input's format, such as lavfi or v4l2")
      .addOption(
        new FolderFlag("--folder <dir>", "where the PSP or the sim looks for the ring file")
          .default("."),
      )
      .addOption(
        new Option("--vita <address>", "send over the network instead").conflicts("folder"),
      )
      .option("--code <code>", "the code that the Vita shows (default: ask for it)"),

  async run(flags) {
    if (flags.list) return await screenList();
    const input = await inputOf(flags);
    await using line = await lineOf(flags);
    using stop = interruption();
    console.error(`Sending ${input.name} to ${flags.vita ?? resolve(flags.folder)}. Ctrl-C stops.`);

    const sender = new Sender();
    using _status = statusLine(rateOf(sender));
    const filters = flags.input === undefined ? [] : [`fps=${FRAME_RATE}`];
    await broadcast(input, filters, line, sender, stop.signal);
    return { text: `Stopped, after ${sender.totals.pictures} pictures.`, json: sender.totals };
  },
} satisfies Command<RemoteFlags>;
