import { DEMO } from "../../../tasks/cartridge.ts";
import { graphFor } from "../../../tasks/graph.ts";
import { builtConsoles } from "../support/downloads.ts";
import { testInEachBrowser } from "./playthrough.ts";

testInEachBrowser(graphFor(DEMO), await builtConsoles());
