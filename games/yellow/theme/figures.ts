export { figures } from "../../red-blue/theme/figures.ts";
