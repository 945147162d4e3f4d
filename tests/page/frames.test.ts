import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { checkFrames } from "./support/frames.ts";

Deno.test("WebGL draws the demo as the sim does", (t) => checkFrames(t, graphFor(DEMO)));
