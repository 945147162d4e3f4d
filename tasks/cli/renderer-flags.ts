/** How commands choose what draws their pictures. */

import { Option } from "commander";
import type { Backend, Renderer } from "../../headless/sim/renderer.ts";
import { readSettings } from "../../headless/tape/set-flag.ts";
import { graphicsOf } from "../../player/screen/graphics.ts";
import { BACKENDS, openRenderer } from "../headless.ts";

export type RendererName = Backend | "webgl";

export const rendererFlag = () =>
  new Option("--renderer <renderer>", "a build of the sim, or webgl to draw as the page does")
    .choices([...BACKENDS, "webgl"]).default(BACKENDS[0]);

export const setFlag = (description: string) =>
  new Option("--set <NAME=VALUE>", `${description}; repeatable`)
    .argParser((assignment, before: string[] = []) => [...before, assignment]);

/** `webgl` draws at the page's top level with every effect, unless the assignments say otherwise. */
export async function chosenRenderer(
  name: RendererName,
  assignments: readonly string[] = [],
): Promise<Renderer> {
  const { graphics = "auto", ...switches } = readSettings(assignments);
  if (name !== "webgl") return await openRenderer(name);
  const { openWebGl } = await import("../webgl.ts");
  return async (pak, ticks, keep = (frame) => frame) => {
    await using webGl = await openWebGl();
    const level = graphicsOf(graphics === "auto" ? "high" : graphics, switches);
    const rendering = await webGl.render(pak, [...ticks], level);
    return { ...rendering, frames: await Array.fromAsync(rendering.frames, keep) };
  };
}
