/**
 * A failure that is nobody's bug and not bad input: a missing tool, a compiler's complaint, a full
 * disk. The command line shows the message alone and exits with 1.
 */
export class TaskError extends Error {
  override readonly name = "TaskError";
}
