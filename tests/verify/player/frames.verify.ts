import { checkFrames } from "../../page/support/frames.ts";
import { graph } from "../reference.ts";

Deno.test("WebGL draws Kanto as the sim does", (t) => checkFrames(t, graph));
