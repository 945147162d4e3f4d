import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { checkGoldens } from "./checks.ts";

checkGoldens(graphFor(DEMO));
