// Cooks the game again in sepia: ./run script docs/examples/sepia.ts
import { cookStage, type Graph, type Job, stage } from "../../tasks/mod.ts";

/** Runs outside the sandbox, and says what to build. */
export function targets({ stages, out }: Graph) {
  const folder = `${out}/sepia`;
  const sepia = stage({
    name: "sepia",
    script: import.meta.url,
    inputs: { look: stages.look.outputs.look },
    folder,
    outputs: { look: "look.json" },
  });
  return [cookStage({ gen: stages.gen.outputs.gen, look: sepia.outputs.look }, folder)];
}

/** Runs inside it, when the look or this file has changed. */
export default async function recolour({ inputs, outputs }: Job<"look", "look">) {
  const look = await Deno.readTextFile(inputs.look);
  await Deno.writeTextFile(outputs.look, look.replace(/(?<=#)[0-9a-f]{6}/g, toSepia));
}

function toSepia(hex: string): string {
  const [red, green, blue] = Uint8Array.fromHex(hex);
  const light = 0.3 * red + 0.59 * green + 0.11 * blue;
  return Uint8Array.of(light, light * 0.85, light * 0.65).toHex();
}
