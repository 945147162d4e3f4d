/**
 * What fills a text's blanks: tiles of the font, or a number. The keys are the labels of RAM that
 * the text names, such as `wNameBuffer`, and `user` and `target`. A missing one prints nothing.
 */
export type TextValues = Readonly<Record<string, Uint8Array | number | undefined>>;
