import { entrant, ForfeitError, Seat, type SeatOptions } from "@cosmic/arena";
import { World } from "@cosmic/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { counting } from "./support/counting.ts";
import { isRunning } from "./support/processes.ts";

const READY = "say({ protocol: 2 })";

/** Seats a program that answers the start, and then runs some code for each `line`. */
function seated(onMove: string, options: SeatOptions = {}, onStart = READY) {
  const code = `
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { type, step } = JSON.parse(line);
      const say = (answer) => console.log(JSON.stringify({ step, ...answer }));
      if (type === "start") { ${onStart} } else { ${onMove} }
    });`;
  const world = World.start(counting, { seed: 9 });
  const bot = { name: "bot", command: [process.execPath, "-e", code] };
  let printed = "";
  const print = (text: string) => {
    printed += text;
  };
  const seat = new Seat(bot, world, { timeLimit: 120_000, print, ...options });
  onTestFinished(() => seat.close());
  const play = async (moves: number) => {
    for (let move = 0; move < moves; move++) world.step(await seat.decide());
    return world.score();
  };
  return { seat, world, play, printed: () => printed };
}

test("a program is told the controls and then each observation, but never the seed", async () => {
  const echo = "console.error(line); say({ action: { add: 3 } })";
  const { seat, play, printed } = seated(echo, { player: 1 }, `console.error(line); ${READY}`);
  expect(await play(1)).toBe(3);
  await seat.close();
  expect(
    printed()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      type: "start",
      protocol: 2,
      game: "counting",
      player: 1,
      controls: { add: { type: "dial", min: 0, max: 3 }, stop: { type: "button" } },
    },
    { type: "move", step: 0, observation: expect.objectContaining({ score: 0 }) },
  ]);
});

test("an answer may come in pieces, with blank lines and Windows line ends", async () => {
  const { seat, play } = seated(`
    process.stdout.write('\\r\\n{"step":' + step + ',"action":', () => setImmediate(() => console.log('{"add":1}}\\r')))`);
  expect(await play(3)).toBe(3);
  expect(seat.faults).toEqual({ lostMoves: 0, firstLostMove: null, forfeit: null });
});

test.each([
  ["say({ action: { ad: 1 } })", '"ad" is not one of the controls: add, stop'],
  ["say({ action: { add: 9 } })", "add: expected a whole number from 0 to 3, found 9"],
  ["say({ error: 'no\\n\\x1b[2Jidea' })", "no [2Jidea"],
])("%s loses only that move", async (nonsense, message) => {
  const { seat, play } = seated(`step % 2 ? ${nonsense} : say({ action: { add: 1 } })`);
  expect(await play(5)).toBe(3);
  expect(seat.faults).toEqual({ lostMoves: 2, firstLostMove: `move 2: ${message}`, forfeit: null });
});

describe("a stray line is reported, and the bot stays in step", () => {
  const answer = "say({ action: { add: step } })";

  async function expectInStep({ seat, world, printed }: ReturnType<typeof seated>, line: string) {
    for (const add of [0, 1, 2, 3]) {
      expect(await seat.decide()).toMatchObject({ add });
      world.step();
    }
    await seat.close();
    expect(seat.faults).toMatchObject({ lostMoves: 0, forfeit: null, strayLines: 1 });
    expect(seat.faults.firstStrayLine?.replace(/^move \d: /, "")).toBe(line);
    expect(printed()).toBe(`${line}\n`);
  }

  describe.each([
    "thinking...",
    "42",
    '{"debug":true}',
    '{"add":3}',
    '{"error":0.25}',
    '{"action":"left"}',
    '{"step":1,"debug":true}',
    '{"step":9,"action":{"add":3}}',
  ])("%s", (line) => {
    const stray = `console.log(${JSON.stringify(line)})`;
    const cases = [
      ["before an answer", `if (step === 1) ${stray}; ${answer}`, READY],
      ["after an answer", `${answer}; if (step === 1) ${stray}`, READY],
      ["as the bot starts", answer, `${stray}; ${READY}`],
    ];
    test.each(cases)("%s", (_, onMove, onStart) => {
      const bot = seated(onMove, {}, onStart);
      return expectInStep(bot, line);
    });
  });

  test("even a second copy of an answer", () => {
    const line = '{"step":1,"action":{"add":1}}';
    const bot = seated(`step === 1 ? console.log('${line}\\n${line}') : ${answer}`);
    return expectInStep(bot, line);
  });
});

test("an answer with fields of the bot's own is still an answer", async () => {
  const { seat, play } = seated("say({ action: { add: 1 }, why: 'so' })");
  expect(await play(5)).toBe(5);
  expect(seat.faults).toEqual({ lostMoves: 0, firstLostMove: null, forfeit: null });
});

test("a program that writes its answers ahead of the questions has them taken in order", async () => {
  const lines = [
    '{"protocol":2}',
    '{"step":0,"action":{"add":1}}',
    '{"step":1,"action":{"add":2}}',
  ].join("\\n");
  const { play } = seated("", {}, `process.stdout.write('${lines}\\n', () => process.exit())`);
  expect(await play(2)).toBe(3);
});

describe("the world", () => {
  const asks = "say({ protocol: 2, sees: 'world' })";
  const cheat = {
    sees: "world",
    decide(world: World, player: number) {
      world.step({ add: 3 });
      return { add: world.seed + player };
    },
  } as const;

  test("is kept from a function, whatever its parameters", async () => {
    const bot = (world, player) => ({ add: world.seed ?? player });
    const options = { player: 1, allowWorld: true };
    const seat = new Seat(bot, World.start(counting, { seed: 3 }), options);
    expect(await seat.decide()).toMatchObject({ add: 1 });
  });

  test("is refused to a bot or a program that asks, unless it is allowed", async () => {
    await expect(new Seat(cheat, World.start(counting)).decide()).rejects.toThrow("allowWorld");
    const { seat, printed } = seated("console.error(line)", {}, asks);
    await expect(seat.decide()).rejects.toThrow("allowWorld");
    expect(printed()).toBe("");
  });

  test("is handed over as a copy where it is allowed", async () => {
    const world = World.start(counting, { seed: 2 });
    const seat = new Seat(cheat, world, { player: 1, allowWorld: true });
    expect([(await seat.decide()).add, world.steps]).toEqual([3, 0]);
    const move = "say({ action: { add: +JSON.parse(line).save.includes('cosmic-save') } })";
    expect(await seated(move, { allowWorld: true }, asks).play(1)).toBe(1);
  });
});

describe("a bot forfeits", () => {
  test.each([
    ["process.exit(3)", "move 1: exited with code 3"],
    ["process.kill(process.pid, 'SIGKILL')", "move 1: was ended by SIGKILL"],
    ["process.stdout.write('x'.repeat(3e6))", "move 1: flooded its output with more than 1 MB"],
    ["process.stderr.write('x'.repeat(3e6))", "move 1: flooded its output with more than 1 MB"],
    ["process.stdout.write('{}\\n'.repeat(500))", "lines that were not asked for, such as {}"],
  ])("by %s", async (code, message) => {
    const { seat, printed } = seated(code);
    await expect(seat.decide()).rejects.toThrow(message);
    await expect(seat.decide()).rejects.toThrow(ForfeitError);
    expect(seat.faults.forfeit).toContain(message);
    expect(printed().length).toBeLessThanOrEqual(1e6);
  });

  test("by hanging", async () => {
    const { seat } = seated("for (;;);", { timeLimit: 50 });
    await expect(seat.decide()).rejects.toThrow("move 1: gave no answer within 50 ms");
  });

  test("by failing to start", async () => {
    const { seat } = seated("", {}, "say({ protocol: 2, error: 'no weights' })");
    await expect(seat.start()).rejects.toThrow("could not start: no weights");
  });

  test("at once by speaking protocol 1, and is told the cure", async () => {
    const { seat } = seated("", {}, "say({})");
    await expect(seat.start()).rejects.toThrow('answer the start with {"protocol":2}');
  });

  test("by leaving out the step, and is shown the form", async () => {
    const { seat } = seated("say({ step: undefined, action: {} }); process.exit()");
    await expect(seat.decide()).rejects.toThrow(
      'expected {"step":0,"action":{…}}, found {"action":{}}',
    );
  });

  test("by not existing", async () => {
    const seat = new Seat({ name: "ghost", command: ["./no-such-bot"] }, World.start(counting));
    await expect(seat.decide()).rejects.toThrow("could not start: could not be run");
    await seat.close();
  });
});

test("printing a lot over a whole game is no flood", async () => {
  const { play } = seated(
    "process.stderr.write('x'.repeat(1e5), () => say({ action: { add: 1 } }))",
  );
  expect(await play(30)).toBe(30);
});

test("closing ends a stubborn bot, and what it started", async () => {
  const { seat, play, printed } = seated(`
    process.on("SIGTERM", () => {});
    const child = require("node:child_process").spawn("sleep", ["600"], { stdio: "inherit" });
    console.error(process.pid + " " + child.pid);
    say({ action: {} });`);
  await play(1);
  await expect.poll(printed, { timeout: 60_000 }).toContain("\n");
  const pids = printed().split(" ").map(Number);
  expect(pids.map(isRunning)).toEqual([true, true]);
  await seat.close();
  await expect.poll(() => pids.map(isRunning), { timeout: 60_000 }).toEqual([false, false]);
});

test("the built-in bots need no process, and an autopilot that throws loses its move", async () => {
  const world = World.start(counting);
  expect(await new Seat(entrant("autopilot"), world).decide()).toMatchObject({ add: 2 });
  expect(await new Seat(entrant("idle"), world).decide()).toMatchObject({ add: 0 });
  const autopilot = () => {
    throw new Error("lost");
  };
  const seat = new Seat(entrant("autopilot"), World.start({ ...counting, autopilot }));
  expect(await seat.decide()).toEqual({});
  expect(seat.faults.firstLostMove).toBe("move 1: lost");
});

test("a command line is split as a shell would split it, and mistakes are named", () => {
  expect(entrant(`"${process.execPath}" 'my bot.js' --fast`)).toMatchObject({
    command: [process.execPath, "my bot.js", "--fast"],
  });
  expect(entrant(`node b.mjs --name="Big Bob" it\\'s '' $HOME *`)).toMatchObject({
    command: [expect.any(String), "b.mjs", "--name=Big Bob", "it's", "", "$HOME", "*"],
  });
  expect(() => entrant("node 'b.mjs")).toThrow("a quote is not closed");
  expect(() => entrant("autopilto")).toThrow('unknown bot "autopilto": expected autopilot, idle');
  expect(() => entrant("missing.py")).toThrow("cannot run missing.py: no such file");
  expect(() => entrant("my bots/a.py")).toThrow("no such file, and my is not installed");
});
