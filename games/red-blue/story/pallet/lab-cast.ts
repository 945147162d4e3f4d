/** The values of `wOaksLabCurScript` at which the player is free. */
export const STAGE = { start: 0, choosing: 6, rivalWaits: 10, done: 18 };

export const OAK = "OaksLabOak1Text";
export const RIVAL = "OaksLabRivalText";
/** The professor as he comes in, who is another person to the cartridge. */
export const OAK_AT_THE_DOOR = "OaksLabOak2Text";
