/**
 * What fills a text's blanks: tiles of the font, or a number. The keys are the labels of RAM that
 * the text names, such as `wNameBuffer`, and `user` and `target`. A missing one prints nothing.
 * `player` takes the place of the player's name.
 */
export type TextValues = Readonly<Record<string, Uint8Array | number | undefined>>;
