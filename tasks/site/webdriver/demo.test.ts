import { DEMO } from "../../cartridge.ts";
import { graphFor } from "../../graph.ts";
import { builtConsoles } from "../trial/downloads.ts";
import { testInEachBrowser } from "./playthrough.ts";

testInEachBrowser(graphFor(DEMO), await builtConsoles());
