import { readPak } from "../../schema/pak-file.ts";
import { writeJson } from "../files/json-file.ts";
import type { Job } from "../runner/stage.ts";

export type GivenPakJob = Job<"pak", "pak" | "report">;

/** A pak that a script cooked → the game's, once it is known to be whole. */
export default async function givenPak({ inputs, outputs }: GivenPakJob): Promise<void> {
  const pak = await Deno.readFile(inputs.pak);
  readPak(pak);
  await Deno.writeFile(outputs.pak, pak);
  await writeJson(outputs.report, {});
}
