/**
 * A fault in something the user supplied: a ROM, a tape, a pak, a flag.
 *
 * The message names the cause and the cure. Hosts show it as it is, with no stack trace, and the
 * command line exits with 2.
 */
export class InputError extends Error {
  override readonly name = "InputError";
}
