import { withSection } from "../../schema/pak-file.ts";
import type { Job } from "../runner/stage.ts";

export type JoinJob = Job<"shapes" | "report" | "records", "pak" | "report">;

/** The pak of a modded game's shapes, and its records → its pak. */
export default async function join({ inputs, outputs }: JoinJob): Promise<void> {
  const records = { kind: "records", id: 0, bytes: await Deno.readFile(inputs.records) } as const;
  await Deno.writeFile(outputs.pak, withSection(await Deno.readFile(inputs.shapes), records));
  await Deno.writeFile(outputs.report, await Deno.readFile(inputs.report));
}
