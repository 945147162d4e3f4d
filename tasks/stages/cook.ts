import { cookContents, cookScenery, joinParts } from "../../cooker/mod.ts";
import type { Look } from "../../schema/look/mod.ts";
import { readGen, readImportedGen } from "../files/gen-folder.ts";
import { readJson, writeJson } from "../files/json-file.ts";
import type { Job } from "../runner/stage.ts";

/** Gen JSON that `isImported` comes straight from a stage that is typed by its schema. */
export type CookJob = Job<"gen" | "look", "pak" | "report", { readonly isImported: boolean }>;

/** Gen JSON and a look → the pak, and a report of what went into it. */
export default async function cookPak(job: CookJob): Promise<void> {
  const { inputs, outputs, options } = job;
  const contents = job.alongside(contentsOf);
  // A fault that both threads meet is told by this one, which checks what it reads.
  contents.catch(() => {});
  const scenery = cookScenery(
    await (options.isImported ? readImportedGen : readGen)(inputs.gen),
    await readJson(inputs.look) as Look,
  );
  const { pak, report } = joinParts(scenery, await contents);
  await Deno.writeFile(outputs.pak, pak);
  await writeJson(outputs.report, report);
}

export async function contentsOf({ inputs }: CookJob) {
  return cookContents(await readImportedGen(inputs.gen), await readJson(inputs.look) as Look);
}
