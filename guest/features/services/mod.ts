/** The text ids that the engine runs by itself (`DisplayTextID`). */

import type { TalkKind, TalkRecord } from "../../../schema/records/talk.ts";
import { pickUp } from "../hidden-events/item-ball.ts";
import { visitPrizeWindow } from "../game-corner/prizes.ts";
import type { Script } from "../../base/script.ts";
import type { Person } from "../../world/area.ts";
import type { FieldContext } from "../../world/context.ts";
import { visitNurse } from "./center.ts";
import { visitLinkClub } from "./link-club.ts";
import { visitMart } from "./mart.ts";
import { useBillsPc, useCenterPc, usePlayersPc } from "./pc.ts";
import { useVendingMachine } from "./vending.ts";

/** There is no person where the text id is a sign's. */
type Service = (game: FieldContext, talk: TalkRecord, person?: Person) => Script | undefined;

export const SERVICES: Partial<Record<TalkKind, Service>> = {
  item: (game, _, ball) => ball && pickUp(game, ball.entry),
  mart: (game, { stock }) => visitMart(game, stock),
  nurse: (game, _, nurse) => visitNurse(game, nurse),
  prizeVendor: visitPrizeWindow,
  vendingMachine: useVendingMachine,
  playersPc: usePlayersPc,
  billsPc: useBillsPc,
  centerPc: useCenterPc,
  cableClub: (game, { text }) => visitLinkClub(game, text),
};
