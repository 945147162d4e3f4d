/** The site under `play`: built again when a source changes, and announced to the open pages. */

import type { Site } from "../site/files.ts";

export class LiveSite {
  readonly #build: (isLiveOnly: boolean) => Promise<Site>;
  readonly #pages = new Set<ReadableStreamDefaultController<Uint8Array>>();
  #version = crypto.randomUUID();
  files: Site;

  constructor(files: Site, build = (_isLiveOnly: boolean) => Promise.resolve(files)) {
    this.files = files;
    this.#build = build;
  }

  /** A build that fails is reported here and in the pages, which go on with what they have. */
  async rebuild(isLiveOnly = false): Promise<void> {
    try {
      this.files = await this.#build(isLiveOnly);
      this.#version = crypto.randomUUID();
      this.#tell(`data: ${this.#version}`);
    } catch (error) {
      const { message } = error as Error;
      console.error(message);
      this.#tell(`event: failure\ndata: ${JSON.stringify(message)}`);
    }
  }

  /** Server-sent events for one page: the present version, then each later one. */
  changes(): ReadableStream<Uint8Array> {
    let page: ReadableStreamDefaultController<Uint8Array>;
    return new ReadableStream({
      start: (controller) => {
        this.#pages.add(page = controller);
        this.#tell(`data: ${this.#version}`, [page]);
      },
      cancel: () => void this.#pages.delete(page),
    });
  }

  /** Ends the streams, which would keep a server from shutting down. */
  close(): void {
    for (const page of this.#pages) page.close();
    this.#pages.clear();
  }

  #tell(event: string, pages: Iterable<ReadableStreamDefaultController> = this.#pages): void {
    for (const page of pages) page.enqueue(new TextEncoder().encode(`${event}\n\n`));
  }
}
