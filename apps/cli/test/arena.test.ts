import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isRunning } from "../../../packages/arena/test/support/processes.ts";
import { coins } from "./support/coins.ts";
import { cosmic, folderWith, PATIENTLY, startCosmic } from "./support/cosmic.ts";

const PATIENT = ["--time-limit", "120000"];

async function contest(bots: Record<string, string>, ...flags: string[]) {
  const cwd = folderWith({ "src/game.ts": coins(), ...bots });
  const named = Object.keys(bots).flatMap((name) => ["--bot", name]);
  const args = ["arena", "src/game.ts", "--seeds", "1", "--json", ...PATIENT, ...named, ...flags];
  const { stdout, stderr, code } = await cosmic(args, { cwd });
  const { standings } = JSON.parse(stdout);
  const of = (name: string) => standings.find(({ identifier }) => identifier === name);
  return { cwd, stderr, code, standings, of };
}

test("with no --bot, the autopilot plays", async () => {
  const { standings } = await contest({});
  expect(standings).toMatchObject([{ identifier: "autopilot" }]);
});

test("a bot may be a function, a class, or a program in any language", async () => {
  const { of, stderr } = await contest(
    {
      "plain.js": "export default () => ({ bet: 2 });",
      "keeps.ts": `export class Keeper {
        #bet: number = 3;
        async decide({ score }: { score: number }) {
          if (score === 0) console.log("my first bet");
          return { bet: this.#bet };
        }
      }`,
      "talks.py": `import json, sys\nfor line in sys.stdin: print(json.dumps({"protocol": 2, "step": json.loads(line).get("step"), "action": {"bet": 4}}), flush=True)`,
    },
    ...["--bot", "autopilot"],
  );
  const { total } = of("autopilot");
  const totals = ["plain.js", "keeps.ts", "talks.py"].map((name) => of(name).total);
  expect(totals).toEqual([2 * total, 3 * total, 4 * total]);
  expect(of("talks.py").rank).toBe(1);
  expect(stderr).toBe("my first bet\n");
});

test("results do not depend on the workers, even for a bot that remembers", async () => {
  const bots = { "tires.js": "let moves = 0; export default () => ({ bet: +(moves++ < 10) });" };
  const games = async (workers: string) => {
    const flags = ["--bot", "autopilot", "--seeds", "1-3,9", "--workers", workers];
    const { standings } = await contest(bots, ...flags);
    return standings.flatMap(({ games }) => games.map(({ seed, hash }) => ({ seed, hash })));
  };
  const alone = await games("1");
  expect(new Set(alone.map(({ hash }) => hash)).size).toBe(8);
  expect(await games("3")).toEqual(alone);
});

test("faults cost their own bot, and the other games go on", async () => {
  const { of, code } = await contest(
    {
      "throws.js": "let n = 0; export default () => (n++ % 2 ? null.bet : { bet: 1 });",
      "silent.js": "export default () => {};",
      "quits.js": "let n = 0; export default () => (n++ < 5 ? { bet: 4 } : process.exit(2));",
      "floods.js": "export default () => { for (;;) console.log('x'.repeat(100)); };",
      "broken.js": 'import "./gone.js";',
      "empty.js": "export const a = 1;",
    },
    ...["--bot", "autopilot"],
  );
  expect(code).toBe(0);
  expect(of("autopilot")).toMatchObject({ rank: 1, faults: 0 });
  expect(of("throws.js")).toMatchObject({ rank: 2, faults: 9 });
  expect(of("throws.js").firstFault).toMatch(/^seed 1, move 2: TypeError: Cannot read/);
  expect(of("silent.js").firstFault).toContain("returned nothing");
  expect(of("quits.js")).toMatchObject({ total: 0, faults: 1, games: [{ steps: 5 }] });
  expect(of("floods.js").firstFault).toContain("flooded its output");
  expect(of("broken.js").firstFault).toContain("could not start: Cannot find module './gone.js'");
  expect(of("empty.js").firstFault).toContain("could not start: expected a default export");
});

test("a module that never returns loses its game", async () => {
  const bots = { "loops.js": "export default () => { for (;;); };" };
  const { of } = await contest(bots, "--time-limit", "100");
  expect(of("loops.js").firstFault).toBe("seed 1, move 1: gave no answer within 100 ms");
});

test("a game that throws fails the command, and spoils no other result", async () => {
  const bots = { "bold.js": "export default () => ({ bet: 5 });" };
  const { of, code, stderr } = await contest(bots, "--bot", "autopilot");
  expect(stderr).toBe("error: the game threw: Purse.tick: too bold\n");
  expect(code).toBe(1);
  expect(of("autopilot").games[0].outcome).toBe("done");
});

test("each game's replay is kept under a name of its own", async () => {
  const bots = {
    "a/b.js": "export default () => ({ bet: 1 });",
    "a-b.js": "export default () => ({ bet: 2 });",
  };
  const { cwd, of } = await contest(bots, "--replays", "kept/here");
  const files = readdirSync(join(cwd, "kept/here"));
  expect(files.sort()).toEqual(["a-b-js--seed-1.json", "a-b-js-2--seed-1.json"]);
  const args = ["replay", "kept/here/a-b-js-2--seed-1.json", "--game", "src/game.ts", "--json"];
  const { hash } = JSON.parse((await cosmic(args, { cwd })).stdout);
  expect(hash).toBe(of("a-b.js").games[0].hash);
});

describe("while a bot with a child of its own hangs", () => {
  async function stuck() {
    const cwd = folderWith({
      "src/game.ts": coins(),
      "stuck.js": `
        import { spawn } from "node:child_process";
        export default () => {
          console.log(process.pid + " " + spawn("sleep", ["600"]).pid);
          return new Promise(() => {});
        };`,
    });
    const bots = "--bot autopilot --bot stuck.js --workers 1 --seeds 1-2";
    const args = `arena src/game.ts ${bots} --html board.html --replays kept`.split(" ");
    const started = startCosmic([...args, ...PATIENT], { cwd });
    await expect.poll(() => started.output.stderr, PATIENTLY).toContain("\n");
    const pids = started.output.stderr.split(" ").map(Number);
    expect(pids.map(isRunning)).toEqual([true, true]);
    return { ...started, cwd, running: () => pids.filter(isRunning) };
  }

  test("Ctrl-C keeps the finished games, and leaves no process", async () => {
    const { child, finished, cwd, running } = await stuck();
    child.kill("SIGINT");
    const { stdout, code } = await finished;
    expect(code).toBe(130);
    expect(stdout).toMatch(
      /1 +autopilot .*\n +2 +stuck.js +- +- +- .*\n\nInterrupted after 2 of 4/,
    );
    expect(readFileSync(join(cwd, "board.html"), "utf8")).toContain("Interrupted after 2 of 4");
    expect(existsSync(join(cwd, "kept/autopilot--seed-2.json"))).toBe(true);
    await expect.poll(running, PATIENTLY).toEqual([]);
  });

  test("even killing the command leaves no process", async () => {
    const { child, running } = await stuck();
    child.kill("SIGKILL");
    await expect.poll(running, PATIENTLY).toEqual([]);
  });
});

test("an error anywhere in a game's code costs only that game", async () => {
  const game = coins()
    .replace(
      "void step.add(new Purse())",
      "{ if (step.seed % 9 === 0) throw new Error('no purse'); step.add(new Purse()); }",
    )
    .replace("tick(step: Step) {", "$& if (step.seed === 2) process.exit(0);")
    .replace("tick(step: Step) {", "$& if (step.seed === 6) Promise.reject(new Error('late'));")
    .replace(
      "world.first(Purse).coins",
      "world.seed === 3 ? null.coins : world.seed === 4 ? NaN : $&",
    );
  const cwd = folderWith({ "src/game.ts": game });
  const { stdout, stderr, code } = await cosmic("arena src/game.ts --seeds 0-7 --json".split(" "), {
    cwd,
  });
  const [{ games, total }] = JSON.parse(stdout).standings;
  expect(games.map(({ error }) => error)).toEqual([
    expect.stringContaining("no purse"),
    null,
    expect.stringContaining("process.exit"),
    expect.stringContaining("Cannot read"),
    expect.stringContaining("NaN"),
    null,
    "late",
    null,
  ]);
  expect(total).toBe(games[1].score + games[5].score + games[7].score);
  expect([code, stderr]).toEqual([1, expect.stringContaining("no purse")]);
});

test("only a bot that asks is handed the world, and only if the contest allows it", async () => {
  const bots = {
    "bots/asks.ts": `
      import { Purse } from "../src/game.ts";
      export default {
        sees: "world",
        decide: (world, player) => ({ bet: world.first(Purse).radius - 3 + player }),
      };`,
    "silent.js": "export function autopilot(world, player) { return { bet: world.steps % 2 }; }",
  };
  const { of } = await contest(bots, "--bot", "autopilot", "--allow-world");
  expect(of("bots/asks.ts").total).toBe(2 * of("autopilot").total);
  expect(of("silent.js").firstFault).toContain('sees: "world"');
  const strict = await contest({ "bots/asks.ts": bots["bots/asks.ts"] });
  expect(strict.standings).toMatchObject([
    { total: 0, firstFault: expect.stringContaining("--allow-world") },
  ]);
});
