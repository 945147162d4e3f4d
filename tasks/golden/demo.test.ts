import { DEMO } from "../cartridge.ts";
import { graphFor } from "../graph.ts";
import { checkGoldens } from "./checks.ts";

checkGoldens(graphFor(DEMO));
