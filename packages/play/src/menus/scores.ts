import type { World } from "@cosmic/core";
import { describeMode } from "../activities/descriptions.ts";
import { joined } from "../phrases.ts";
import { scoresOf } from "../storage/high-scores.ts";
import { type Page, withBack } from "./context.ts";

/** The table that a world competes in. */
export function scoresPage(world: World): Page {
  return (context) => {
    const { session, words } = context;
    const isShared = scoresOf(world).length > 1;
    const rows = session.stores.scores.table(world).map(({ score, date, player }) => {
      const who = isShared && player !== undefined && words.seat(player + 1);
      return [joined(words.date(date), who), String(score)] as const;
    });
    return withBack(context, {
      id: "scores",
      title: words.highScores,
      lines: [describeMode(world), rows.length === 0 && words.noScores],
      items: [rows.length > 0 && { type: "table", id: "table", label: words.highScores, rows }],
    });
  };
}
