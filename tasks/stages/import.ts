import { importRom } from "../../importer/mod.ts";
import { writeGen } from "../files/gen-folder.ts";
import type { Job } from "../runner/stage.ts";

export type ImportJob = Job<"rom", "gen">;

/** A dump → gen JSON. */
export default async function importDump({ inputs, outputs }: ImportJob): Promise<void> {
  await writeGen(outputs.gen, importRom(await Deno.readFile(inputs.rom)));
}
