import { createHash } from "node:crypto";
import { join } from "node:path";
import { unlessMissing } from "./missing.ts";

/** The SHA-256 of some bytes or text, in hexadecimal. */
export async function digest(content: Uint8Array | string): Promise<string> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const sum = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return new Uint8Array(sum).toHex();
}

/** Every file under a folder, relative to it and sorted. Cargo's `target` folders are left out. */
export async function filesUnder(folder: string): Promise<string[]> {
  const files: string[] = [];
  const entries = await Array.fromAsync(Deno.readDir(folder));
  const isCrate = entries.some(({ name }) => name === "Cargo.toml");
  for (const { name, isDirectory } of entries) {
    if (!isDirectory) files.push(name);
    else if (!(isCrate && name === "target")) {
      files.push(...(await filesUnder(join(folder, name))).map((file) => `${name}/${file}`));
    }
  }
  return files.sort();
}

/** The digest of a file, or of a folder's names and contents; `undefined` if it is not there. */
export async function digestPath(path: string): Promise<string | undefined> {
  const info = await unlessMissing(Deno.stat(path));
  if (!info) return undefined;
  if (!info.isDirectory) return digestFile(path);
  const entries = [];
  for (const file of await filesUnder(path)) {
    entries.push([file, await digestPath(join(path, file))]);
  }
  return digest(JSON.stringify(entries));
}

const block = new Uint8Array(2 ** 16);

/** In blocks, which Web Crypto cannot do: reading a pak whole costs more than hashing it. */
function digestFile(path: string): string {
  using file = Deno.openSync(path);
  const hash = createHash("sha256");
  for (let count; (count = file.readSync(block));) hash.update(block.subarray(0, count));
  return hash.digest("hex");
}
