/** The names that one cartridge has. A story narrows each to a union, so a wrong one fails to compile. */
export interface Names {
  readonly map: string;
  readonly text: string;
  /** The labels of what can be spoken to or read. They also name people. */
  readonly talk: string;
  readonly event: string;
  readonly toggle: string;
  readonly item: string;
  readonly species: string;
  /** A class of trainer. */
  readonly trainer: string;
}
