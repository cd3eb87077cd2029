import { type Drawing, hud, type View } from "@cosmic/core";
import { clockFace, label, ordinal } from "../art/lettering.ts";
import { RACER_COLORS, SUN } from "../art/palettes.ts";
import { fuelGauge, moonDial, resultsTable } from "../art/panels.ts";
import { Buggy } from "../buggy/buggy.ts";
import { setup, TRACK_NAMES } from "../setup.ts";
import { TRACKS } from "../tracks/tracks.ts";
import type { Race } from "./race.ts";
import { type Racer, runningOrder, standings } from "./racer.ts";

/** Shown in turn at the start of the first track. */
const TIPS = ["Hop and boost to get past", "Land on a roof to bounce", "Brake in the air to flip"];

/** One player's HUD. It keeps to the top, clear of thumbs, and shrinks to fit a split screen. */
export function dashboard(race: Race, view: View): Drawing {
  const { width, height } = view.screen;
  const scale = Math.min(1, (width + 200) / 760, (height + 100) / 420);
  if (race.isOver && view.seats.length > 1)
    return hud(results(race, view), { x: width / 2, y: 14, scale });
  const order = runningOrder(view);
  const racer = order.find(({ player }) => player === view.player) ?? order[0];
  const buggy = racer && view.find(Buggy, racer.buggy);
  if (!racer || !buggy) return undefined;
  const { laps } = view.setup(setup);
  const lap = Math.min(racer.laps + 1, laps);
  const time = clockFace(Math.min(Math.max(race.clock, 0), racer.finishedAt));
  const dots = order.map(({ player, distance }) => ({ player, share: distance / race.length }));
  const rank = ordinal(order.indexOf(racer) + 1);
  const color = RACER_COLORS[racer.player];
  return [
    hud(
      order.length > 1
        ? [label(rank, 46, { color, align: "left" }), label(time, 20, { align: "left", y: 38 })]
        : label(time, 34, { align: "left" }),
      { x: 16, y: 34 * scale, scale },
    ),
    hud(moonDial(`${lap}/${laps}`, dots, racer.player), {
      x: width - 56 * scale,
      y: 56 * scale,
      scale,
    }),
    hud(fuelGauge(buggy.fuel, buggy.isBoosting), { x: width / 2, y: 24 * scale, scale }),
    hud(announcement(race, racer, rank, view) ?? tip(race, buggy, view), {
      x: width / 2,
      y: 96 * scale,
      scale,
    }),
  ];
}

function announcement(race: Race, racer: Racer, rank: string, view: View): Drawing {
  const { clock, deadline } = race;
  // The caption goes above, where the finish line's flag does not reach.
  const big = (words: string, caption = ""): Drawing => [
    label(caption, 22, { y: -36 }),
    label(words, 56, { color: SUN, y: 8 }),
  ];
  if (clock < 0) return big(`${Math.ceil(-clock)}`, titleOf(race, view));
  if (clock < 0.8) return big("GO!");
  if (racer.hasFinished) return big(view.seats.length > 1 ? `${rank}!` : "FINISH!");
  if (race.isOver) return big("TIME!");
  if (deadline - clock < 10) return big(`${Math.ceil(deadline - clock)}`, "Hurry!");
  if (racer.lastLapSeconds === 0 || clock > racer.lapBegan + 1.6) return undefined;
  const isLast = racer.laps + 1 === view.setup(setup).laps;
  return big(isLast ? "LAST LAP" : `LAP ${racer.laps + 1}`, clockFace(racer.lastLapSeconds));
}

function tip({ track, clock }: Race, buggy: Buggy, view: View): Drawing {
  const isIdle = buggy.player === view.player && buggy.isGhost && Math.abs(buggy.vx) < 5;
  const isFirst = track === "dust" && view.seats.length > 1;
  const words = isIdle ? "Hold right to drive" : isFirst && TIPS[Math.floor((clock - 1) / 4)];
  return !!words && label(words, 22);
}

function titleOf({ track }: Race, view: View): string {
  const { title } = TRACKS[track];
  if (view.setup(setup).track !== "cup") return title;
  return `${title} · Race ${TRACK_NAMES.indexOf(track) + 1} of ${TRACK_NAMES.length}`;
}

function results(race: Race, view: View): Drawing {
  const rows = standings(view).map(({ player, finishedAt, gained, points }) => ({
    player,
    name: view.seats[player]?.name ?? "",
    time: finishedAt < Infinity ? clockFace(finishedAt) : "",
    gained,
    points,
  }));
  return resultsTable(titleOf(race, view), rows, view.player);
}
