import { checkGoldens } from "../../golden/checks.ts";
import { graph } from "../reference.ts";

checkGoldens(graph);
