export { scratchFolder } from "../../tasks/files/scratch.ts";
