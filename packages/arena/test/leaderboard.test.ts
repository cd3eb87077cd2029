import { type GameResult, leaderboard, leaderboardPage, leaderboardTable } from "@cosmic/arena";
import { expect, test } from "vitest";

function game(bot: string, map: string, score: number, more: Partial<GameResult> = {}): GameResult {
  return {
    ...{ bot, map, seed: 0, score, outcome: "won", steps: 10, hash: "0", error: null },
    ...{ lostMoves: 0, firstLostMove: null, forfeit: null },
    ...{ thinkingTime: 15, timestamp: "2030-01-02T03:04:05.678Z", ...more },
  };
}

function boardOf(bots: string[], maps: string[], results: GameResult[], seeds = [0]) {
  return leaderboard({ game: "rocks", bots, maps, seeds, results });
}

test("bots are ranked by total, ties share a rank, and faults are told", () => {
  const board = boardOf(
    ["ada", "小明", "cy"],
    ["near", "far"],
    [
      game("ada", "near", -100, { lostMoves: 2, firstLostMove: "move 3: oops" }),
      game("ada", "far", 0, { forfeit: "move 11: exited with code 1" }),
      game("小明", "near", 1000),
      game("小明", "far", 500),
      game("cy", "near", 1500),
    ],
  );
  expect(board.standings[2]).toMatchObject({ faults: 3, firstFault: "near, move 3: oops" });
  expect(leaderboardTable(board).split("\n")).toEqual([
    "Rank  Identifier  Timestamp              near  far  Total  ms/move  Faults",
    "   1  小明        2030-01-02T03:04:05Z  1,000  500  1,500     1.50       0",
    "   1  cy          2030-01-02T03:04:05Z  1,500    -  1,500     1.50       0",
    "   3  ada         2030-01-02T03:04:05Z   -100    0   -100     1.43       3",
    "",
    "ada lost 2 moves; first on near, move 3: oops",
    "ada forfeited 1 game; first on far, move 11: exited with code 1",
    "Interrupted after 5 of 6 games.",
  ]);
});

test("a map's seeds are added up, and many seeds with no map give way to their mean", () => {
  const seeds = [...Array(12).keys()];
  const on = (map: string) => seeds.map((seed) => game("ada", map, seed, { seed }));
  expect(boardOf(["ada"], ["far"], on("far"), seeds).standings[0]!.scores).toEqual({ far: 66 });
  const board = boardOf(["ada"], [""], on(""), seeds);
  expect(board.standings[0]!.scores["seed 11"]).toBe(11);
  expect(leaderboardTable(board)).toMatch(/Timestamp +Mean +Total.*\n.*Z +5\.5 +66 /);
});

test("names stay text, in a page and in a terminal", () => {
  const name = `<img src=x onerror="alert('hi')">&\x1b[2J`;
  const board = boardOf([name], [name], [game(name, name, 5, { forfeit: "</li><script>" })]);
  const page = leaderboardPage(board, "</title><script>");
  expect(page).not.toMatch(/<img|<script|onerror="/);
  expect(page).toContain("&#60;img src=x onerror=&#34;alert(&#39;hi&#39;)&#34;&#62;&#38;");
  expect(page + leaderboardTable(board)).not.toContain("\x1b");
});

test("the chart stacks gains to the right of zero and losses to the left", () => {
  const scores = { a: 300, b: -100, c: 400 };
  const results = Object.entries(scores).map(([map, score]) => game("ada", map, score));
  const page = leaderboardPage(boardOf(["ada"], ["a", "b", "c"], results));
  const bars = [...page.matchAll(/<rect x="([\d.]+)%".*?width="([\d.]+)%"/g)];
  expect(bars.map(([, x, width]) => [Number(x), Number(width)])).toEqual([
    [11, 33],
    [0, 11],
    [44, 44],
  ]);
  expect(leaderboardPage(boardOf(["ada"], ["a"], []))).not.toContain("NaN");
});
