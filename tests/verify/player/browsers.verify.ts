import { CONSOLE_IDS } from "../../../player/consoles/table.ts";
import { testInEachBrowser } from "../../page/webdriver/playthrough.ts";
import { graph } from "../reference.ts";

testInEachBrowser(graph, CONSOLE_IDS);
