/** The files that checks and benchmarks leave for a person to look at. */

import { extname } from "node:path";
import { type Kind, writeOutputFile } from "../../tasks/files/output-file.ts";
import { decodeFigures, isFigures } from "../console/autopilot.ts";

const startsWith = (text: string) => (head: Uint8Array) =>
  String.fromCharCode(...head).startsWith(text);

const KINDS: Record<string, Kind> = {
  ".png": { name: "a PNG", recognises: startsWith("\x89PNG") },
  ".svg": { name: "a plot", recognises: startsWith("<svg xmlns") },
  ".bin": { name: "a console's figures", recognises: (head) => isFigures(decodeFigures(head)) },
  ".log": { name: "a log", recognises: (head, bytes) => !head.subarray(0, bytes).includes(0) },
};

/** Writes one, of the kind that its extension names. */
export function writeReport(path: string, bytes: Uint8Array): Promise<void> {
  return writeOutputFile(path, KINDS[extname(path)], bytes);
}
