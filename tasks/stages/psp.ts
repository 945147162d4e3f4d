import { compileGuest, packagePsp } from "../../packager/mod.ts";
import type { Job } from "../runner/stage.ts";

export type PspJob = Job<
  "runtime" | "guest" | "pak" | "quickJs",
  "eboot" | "pak",
  { title: string }
>;

/** Runtime + guest + pak → the two files that go on a Memory Stick. */
export default async function psp({ inputs, outputs, options }: PspJob): Promise<void> {
  const source = await Deno.readTextFile(inputs.guest);
  const files = packagePsp({
    title: options.title,
    runtime: await Deno.readFile(inputs.runtime),
    bytecode: await compileGuest(source, await Deno.readFile(inputs.quickJs)),
    pak: await Deno.readFile(inputs.pak),
  });
  await Deno.writeFile(outputs.eboot, files["EBOOT.PBP"]);
  await Deno.writeFile(outputs.pak, files["game.vxpak"]);
}
