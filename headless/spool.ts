/** Bytes that are kept in a temporary file, since there may be more than memory should hold. */
export class Spool implements Disposable {
  readonly #path = Deno.makeTempFileSync({ prefix: "voxelmon-" });
  readonly #file = Deno.openSync(this.#path, { read: true, append: true });
  /** Where the system allows it the file has no name, so that nothing is left by a run that is killed. */
  readonly #hasName = Deno.build.os === "windows";

  constructor() {
    if (!this.#hasName) Deno.removeSync(this.#path);
  }

  append(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) at += this.#file.writeSync(bytes.subarray(at));
  }

  /** A reader from the start, with a place of its own. It gives fewer bytes only at the end. */
  reader(): (count: number) => Uint8Array {
    let place = 0;
    return (count) => {
      const bytes = new Uint8Array(count);
      let filled = 0;
      this.#file.seekSync(place, Deno.SeekMode.Start);
      for (let read; filled < count && (read = this.#file.readSync(bytes.subarray(filled)));) {
        filled += read;
      }
      place += filled;
      return bytes.subarray(0, filled);
    };
  }

  [Symbol.dispose](): void {
    this.#file.close();
    if (this.#hasName) Deno.removeSync(this.#path);
  }
}
