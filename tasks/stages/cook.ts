import { cook } from "../../cooker/mod.ts";
import { look as lookSchema } from "../../schema/look/mod.ts";
import { readGen } from "../files/gen-folder.ts";
import { readChecked, writeJson } from "../files/json-file.ts";
import type { Job } from "../runner/stage.ts";

export type CookJob = Job<"gen" | "look", "pak" | "report">;

/** Gen JSON and a look → the pak, and a report of what went into it. */
export default async function cookPak({ inputs, outputs }: CookJob): Promise<void> {
  const { pak, report } = cook(
    await readGen(inputs.gen),
    await readChecked(inputs.look, lookSchema),
  );
  await Deno.writeFile(outputs.pak, pak);
  await writeJson(outputs.report, report);
}
