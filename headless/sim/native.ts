import { ByteReader } from "../byte-reader.ts";
import { failureOf } from "./trace.ts";

/** The native sim as a child process. */
export function startSim(program: string, args: string[] = []) {
  const child = new Deno.Command(program, {
    args,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  })
    .spawn();
  const [input, output] = [child.stdin.getWriter(), new ByteReader(child.stdout)];
  const stderr = new Response(child.stderr).text();
  const failure = async () => failureOf((await child.status).code, await stderr);
  const closeInput = () => input.close().catch(() => {});
  return {
    /** A sim that has stopped reading has stopped writing too, and that is where it is reported. */
    async write(chunks: Iterable<Uint8Array>): Promise<void> {
      for (const chunk of chunks) if (await input.write(chunk).catch(() => true)) return;
    },

    async take(count: number): Promise<Uint8Array> {
      return await output.take(count) ?? Promise.reject(await failure());
    },

    /** Ends its input, and throws unless it has played all of that. */
    async finish(): Promise<void> {
      await closeInput();
      if (!(await child.status).success) throw await failure();
    },

    async [Symbol.asyncDispose](): Promise<void> {
      await Promise.all([closeInput(), output.cancel(), stderr, child.status]);
    },
  };
}
