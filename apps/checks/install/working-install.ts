import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { entries, ROOT } from "../test/support/workspace.ts";
import { run, startServer, write } from "./support.ts";

const GAME = `
import { Body, circle, defineGame, torus, loadWorld, World } from "@cosmic/core";

class Comet extends Body {
  vx = 60;
  draw() { return circle(5); }
}
const game = defineGame({ name: "comet", space: torus(100, 100), kinds: { Comet }, start: (step) => void step.add(new Comet()) });
export default game;

export function fly(): number | undefined {
  const world = World.start(game);
  while (world.steps < 130) world.step();
  // @ts-expect-error Only real types would notice.
  world.first(Comet)?.tail;
  return loadWorld(game, world.save()).first(Comet)?.x;
}`;

const PYTHON_BOT =
  "class Player:\n    def action(self, *sight):\n        return (True, False, False, True)\n";

/** What every way of installing must give a project. */
export async function expectWorkingInstall(project) {
  const node = (code) => run(project, "node", "--input-type=module", "--eval", code);
  const bin = join(project, "node_modules/.bin/cosmic");
  const cosmic = (...args) => run(project, bin, ...args);

  // Pixi's filters need a browser, so only their types are checked.
  const everyEntry = entries
    .map(
      ({ specifier }) =>
        `import ${specifier === "@cosmic/pixi/filters" ? "type {} from " : ""}"${specifier}";`,
    )
    .join("\n");
  write(project, {
    "check/comet.ts": GAME,
    "check/all.ts": everyEntry,
    "check/player.py": PYTHON_BOT,
  });
  const options =
    "--strict --skipLibCheck --noUncheckedSideEffectImports --module nodenext --target es2022".split(
      " ",
    );
  await run(
    project,
    join(ROOT, "node_modules/.bin/tsc"),
    ...options,
    "check/comet.ts",
    "check/all.ts",
  );
  await node('import "./check/all.js"');
  expect(await node('import { fly } from "./check/comet.js"; console.log(fly())')).toMatch(
    /\b30\b/,
  );

  const played = JSON.parse(
    await cosmic(
      "run",
      "asteroids",
      "--seed",
      "1",
      "--steps",
      "600",
      "--record",
      "check/a.json",
      "--json",
    ),
  );
  expect(played).toMatchObject({ game: "asteroids", steps: 600 });
  expect(JSON.parse(await cosmic("replay", "check/a.json", "--json"))).toEqual(played);
  await cosmic("run", "moon-caves", "--steps", "60", "--svg", "check/caves.svg");
  expect(readFileSync(join(project, "check/caves.svg"), "utf8")).toContain("data:image/png");
  expect(
    JSON.parse(await cosmic("run", "./check/comet.ts", "--steps", "5", "--json")),
  ).toMatchObject({ game: "comet", steps: 5 });

  write(project, {
    "check/map.txt": await cosmic("warrior", "generate", "--seed", "1", "--preset", "basic"),
  });
  expect(await cosmic("warrior", "run", "check/map.txt", "--bot", "check/player.py")).toContain(
    "Cannot shoot due to low fuel",
  );
  expect(await cosmic("warrior", "leaderboard", "--bot", "greedy", "check/map.txt")).toMatch(
    /1\s+greedy/,
  );

  // These two need the physics and story packages.
  for (const game of ["crater-rally", "last-lantern"]) {
    expect(JSON.parse(await cosmic("run", game, "--steps", "60", "--json")).steps).toBe(60);
  }
  await expectMaps(project, cosmic);
  await expectOnlinePlay(project, bin, cosmic);

  const server = await startServer(project, bin, "serve", "--port", "0", "--data", "check/data");
  try {
    const page = await (await fetch(`${server.url}asteroids/`)).text();
    const script = await fetch(
      new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], `${server.url}asteroids/`),
    );
    expect([script.status, script.headers.get("content-type")]).toEqual([
      200,
      expect.stringContaining("javascript"),
    ]);
    for (const game of ["asteroids", "crater-rally"]) {
      expect((await fetch(`${server.url}host/${game}/health`)).status).toBe(200);
    }
  } finally {
    await server.stop();
  }
}

const FLOOR = gzipSync(new Uint8Array(Uint32Array.of(0, 0, 1).buffer)).toString("base64");

const SHAFT = `<map version="1.10" orientation="orthogonal" width="1" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" tilecount="1" columns="1">
    <image source="rock.svg" width="16" height="16"/>
  </tileset>
  <layer id="1" name="Floor" width="1" height="3">
    <properties><property name="solid" type="bool" value="true"/></properties>
    <data encoding="base64" compression="gzip">${FLOOR}</data>
  </layer>
</map>`;

const FALLING_GAME = `
import { bounded, defineGame } from "@cosmic/core";
import { Mover, readTiled, TileMap } from "@cosmic/tiles";

const shaft = readTiled("./shaft.tmx", {
  ...import.meta.glob("./*.tmx", { query: "?raw", import: "default", eager: true }),
  ...import.meta.glob("./*.svg", { query: "?url", import: "default", eager: true }),
});
class Crate extends Mover { width = 8; height = 8; gravity = 900; }
export default defineGame({
  name: "shaft",
  space: bounded(16, 48),
  kinds: { TileMap, Crate },
  resources: { shaft },
  start(step) {
    step.add(new TileMap(), { map: shaft });
    step.add(new Crate(), { x: 8, y: 4 });
  },
  score: (world) => Math.round(world.first(Crate).y),
});`;

/** The command reads a compressed Tiled map, and runs a game that imports it. */
async function expectMaps(project, cosmic) {
  write(project, {
    "check/shaft.tmx": SHAFT,
    "check/rock.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"/>',
    "check/shaft.ts": FALLING_GAME,
  });
  const map = JSON.parse(await cosmic("map", "check/shaft.tmx", "--json"));
  expect(map).toMatchObject({ width: 1, height: 3, layers: [{ name: "Floor", count: 1 }] });
  const played = JSON.parse(await cosmic("run", "./check/shaft.ts", "--steps", "60", "--json"));
  expect(played).toMatchObject({ game: "shaft", score: 28 });
}

/** Two of the command's bots meet at its relay, and end in the same world. */
async function expectOnlinePlay(project, bin, cosmic) {
  const relay = await startServer(project, bin, "relay", "--port", "0");
  try {
    const options = ["--setup", '{"mode":"team"}', "--steps", "60", "--json"];
    const seat = () => cosmic("run", "asteroids", "--room", `${relay.url}/check`, ...options);
    const [one, other] = (await Promise.all([seat(), seat()])).map((line) => JSON.parse(line));
    expect(one).toMatchObject({ steps: 60, hash: expect.any(String) });
    expect(other.hash).toBe(one.hash);
  } finally {
    await relay.stop();
  }
}

/** A new game, once installed, passes its tests, builds, and is won by its autopilot. */
export async function expectWorkingGame(project) {
  expect(await run(project, "npm", "test")).toMatch(/[2-9] passed/);
  await run(project, "npm", "run", "build");
  expect(existsSync(join(project, "dist/index.html"))).toBe(true);
  const command = "cosmic run src/game.ts --seed 1 --steps 6000 --json".split(" ");
  const played = JSON.parse(await run(project, "npx", ...command));
  expect(played).toMatchObject({ game: "my-game", outcome: "won" });
  return played;
}
