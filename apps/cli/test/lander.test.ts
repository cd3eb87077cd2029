import { expect, test } from "vitest";
import { cosmic, expectRefusal, PATIENTLY, startCosmic } from "./support/cosmic.ts";

const status = (altitude: number, velocity: number, fuel: number) =>
  `Lander Status: Altitude ${altitude}, Velocity ${velocity}, Fuel ${fuel}\nThrust amount? `;

test("a piped free fall is the exact dialogue", async () => {
  const falling = Array.from({ length: 14 }, (_, n) => status(200 - n * (n + 1), -2 * n, 30));
  expect(await cosmic(["lander"], { input: "0\n".repeat(50) })).toEqual({
    stdout: `${falling.join("")}Crash! Oh no!\n`,
    stderr: "",
    code: 0,
  });
});

test("a bad reply costs no turn, and any line ends will do", async () => {
  const flags = ["--altitude", "5", "--velocity", "-12", "--fuel", "3"];
  const { stdout } = await cosmic(["lander", ...flags], { input: "\uFEFFlots\r\n 1 " });
  expect(stdout).toMatch(/^.*Velocity -12, Fuel 3\nThrust amount\? A thrust is .*\n.*landed!\n$/);
});

test("the end of input quits cleanly", async () => {
  expect(await cosmic(["lander"], { input: "1\n" })).toEqual({
    stdout: status(200, 0, 30) + status(202, 2, 29),
    stderr: "",
    code: 0,
  });
});

test("the game ends at touchdown, though its input stays open", async () => {
  const { child, finished } = startCosmic(["lander", "--altitude", "1"]);
  child.stdin.write("0\n");
  expect((await finished).stdout).toContain("Hooray");
});

test("Ctrl-C quits without a word", async () => {
  const { child, output, finished } = startCosmic(["lander"]);
  await expect.poll(() => output.stdout, PATIENTLY).toBe(status(200, 0, 30));
  child.kill("SIGINT");
  expect(await finished).toEqual({ stdout: status(200, 0, 30), stderr: "", code: 130 });
});

test("the autopilot lands on 5 fuel, or says that it cannot", async () => {
  const { stdout } = await cosmic(["lander", "--autopilot"]);
  const thrusts = [...stdout.matchAll(/amount\? (\d+)\n/g)].map(([, thrust]) => Number(thrust));
  expect(thrusts.reduce((sum, thrust) => sum + thrust)).toBe(5);
  expect(stdout).toMatch(/the Eagle has landed!\n$/);
  expect((await cosmic(["lander", "--autopilot", "--fuel", "0"])).stdout).toMatch(/^No safe/);
});

test.each([
  ["--fuel", "many", "Expected a whole number"],
  ["--fuel", "-1", "fuel: expected a whole number from 0"],
  ["--altitude", "99999999999", "altitude: expected a whole number"],
])("%s %s is refused", async (flag, value, words) => {
  expectRefusal(await cosmic(["lander", flag, value]), words);
});
