/** A stream of bytes, read in pieces of known length. */
export class ByteReader {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  #chunk: Uint8Array = new Uint8Array();

  constructor(stream: ReadableStream<Uint8Array>) {
    this.#reader = stream.getReader();
  }

  /** Returns how many bytes were read, which is all that fit unless the stream has ended. */
  async fill(into: Uint8Array): Promise<number> {
    let filled = 0;
    while (filled < into.length) {
      if (this.#chunk.length === 0) {
        const { value } = await this.#reader.read();
        if (!value) break;
        this.#chunk = value;
      }
      const part = this.#chunk.subarray(0, into.length - filled);
      into.set(part, filled);
      filled += part.length;
      this.#chunk = this.#chunk.subarray(part.length);
    }
    return filled;
  }

  /** So many bytes, or nothing if the stream ends first. */
  async take(count: number): Promise<Uint8Array | undefined> {
    const bytes = new Uint8Array(count);
    return await this.fill(bytes) === count ? bytes : undefined;
  }

  cancel(): Promise<void> {
    return this.#reader.cancel().catch(() => {});
  }
}
