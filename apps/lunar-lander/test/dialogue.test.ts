import { LunarLander, playText } from "@cosmic/lunar-lander";
import { expect, test } from "vitest";

async function play(replies: string[], options = {}) {
  const game = { screen: "", closed: 0, outcome: "" };
  const dialogue = {
    async ask(prompt) {
      const reply = replies.shift();
      game.screen += reply === undefined ? prompt : `${prompt}${reply}\n`;
      return reply;
    },
    say: (line) => (game.screen += `${line}\n`),
    close: () => game.closed++,
  };
  game.outcome = await playText(dialogue, options).catch((error) => error.message);
  return { ...game, lines: game.screen.trimEnd().split("\n") };
}

test("a lander burns no more than it has, and flies on with an empty tank", () => {
  const lander = new LunarLander({ fuel: 3 });
  expect(lander.update(5)).toBe(3);
  expect(lander).toEqual({ altitude: 210, velocity: 10, fuel: 0 });
  lander.update(5);
  expect(lander).toEqual({ altitude: 218, velocity: 8, fuel: 0 });
});

test.each([-1, 0.5, Number.NaN])("a lander refuses a thrust of %s, and is unchanged", (thrust) => {
  const lander = new LunarLander();
  expect(() => lander.update(thrust)).toThrow("thrust: expected a whole number from 0 up");
  expect(lander).toEqual(new LunarLander());
});

test("a free fall shows 14 statuses and crashes", async () => {
  const { lines, outcome, closed } = await play(Array(20).fill("0"));
  expect(lines.slice(0, 3)).toEqual([
    "Lander Status: Altitude 200, Velocity 0, Fuel 30",
    "Thrust amount? 0",
    "Lander Status: Altitude 198, Velocity -2, Fuel 30",
  ]);
  expect(lines.slice(26)).toEqual([
    "Lander Status: Altitude 18, Velocity -26, Fuel 30",
    "Thrust amount? 0",
    "Crash! Oh no!",
  ]);
  expect([outcome, closed]).toEqual(["lost", 1]);
});

test("-10 is safe and -11 is not", async () => {
  const safe = await play(["0"], { altitude: 10, velocity: -8 });
  expect([safe.outcome, safe.lines.at(-1)]).toEqual(["won", "Hooray, the Eagle has landed!"]);
  expect((await play(["0"], { altitude: 10, velocity: -9 })).outcome).toBe("lost");
});

test.each(["", "-1", "1.5", "two", "1 2", "0x1", "1e1"])("%j costs no turn", async (reply) => {
  const { lines } = await play([reply, " 1\t\r"]);
  expect(lines[2]).toMatch(/whole number from 0 up/);
  expect(lines[3]).toMatch(/^Thrust amount\? /);
  expect(lines[4]).toBe("Lander Status: Altitude 202, Velocity 2, Fuel 29");
});

test("a thrust of 400 digits empties the tank", async () => {
  const { lines } = await play(["9".repeat(400)]);
  expect(lines[2]).toBe("Lander Status: Altitude 318, Velocity 118, Fuel 0");
});

test("the end of input quits with no verdict", async () => {
  const { screen, outcome, closed } = await play([]);
  expect(screen).toBe("Lander Status: Altitude 200, Velocity 0, Fuel 30\nThrust amount? ");
  expect([outcome, closed]).toEqual(["quit", 1]);
});

test("the autopilot's game reads as if its thrusts had been typed", async () => {
  const typed = await play([..."000000000000032"]);
  expect(typed.outcome).toBe("won");
  expect(await play([], { autopilot: true })).toEqual(typed);
});

test("the autopilot says when it cannot land", async () => {
  const { lines, outcome } = await play([], { fuel: 4, autopilot: true });
  expect([outcome, lines]).toEqual(["hopeless", ["No safe landing exists from this start."]]);
});

test("a start beyond the limits is refused before anything is said", async () => {
  expect(await play([], { altitude: 1_000_001 })).toMatchObject({
    outcome: "altitude: expected a whole number from 1 to 1000000, found 1000001",
    screen: "",
    closed: 1,
  });
});
