import { CONSOLE_IDS } from "../../../player/consoles/table.ts";
import { testInEachBrowser } from "../../site/webdriver/playthrough.ts";
import { graph } from "../reference.ts";

testInEachBrowser(graph, CONSOLE_IDS);
