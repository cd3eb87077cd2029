import { Playback, Recorder, World } from "@cosmic/core";
import { expect, test } from "vitest";
import { dash, vault } from "./support/games.js";
import { ask, spawnHost, startHost } from "./support/hosts.ts";
import { join, seatTwo, until } from "./support/players.ts";
import { hasPrograms, startNginx, startPostgres } from "./support/programs.ts";

const roomsOf = async (host) => (await ask(`${host.url}/health`)).rooms;

test.skipIf(!hasPrograms)(
  "hosts that share PostgreSQL keep one match going through every failure",
  async () => {
    const postgres = await startPostgres();
    const database = postgres.url;
    const hosts = await Promise.all([1, 2].map(() => spawnHost("vault", { database })));
    const site = await startNginx(hosts.map(({ port }) => port));
    const [ada, bo] = await seatTwo(vault, site, "den", { setup: { turns: 160 } });
    const picks = Array.from({ length: 80 }, (_, at) => (at % 3 ? "a" : "b"));
    let planned = 0;
    const plan = (turns) => {
      for (const player of [ada, bo]) player.pick(...picks.slice(planned, planned + turns));
      planned += turns;
    };
    const caughtUp = () => until(() => ada.moves.length === 2 * planned);
    const [owner, other] = (await roomsOf(hosts[0])) === 1 ? hosts : hosts.toReversed();
    expect([await roomsOf(owner), await roomsOf(other)]).toEqual([1, 0]);

    // One is killed in mid-match, and nginx sends the players to the other.
    plan(30);
    await until(() => ada.moves.length > 5);
    await owner.kill();
    await caughtUp();
    expect(await roomsOf(other)).toBe(1);

    // It comes back. A player who reaches it has the room handed over.
    const revived = await spawnHost("vault", { database, port: owner.port });
    const visitor = join(vault, revived.url, "den");
    await until(() => visitor.world && other.log.includes("room handed over"));
    visitor.hangUp();
    plan(20);
    await caughtUp();

    // The database goes down, and no move is taken until it is back.
    await postgres.stop();
    plan(10);
    await until(async () => (await ask(`${site}/health`)).code === 503);
    expect(await ask(`${site}/matches`, { token: ada.token })).toMatchObject({ code: 503 });
    expect(ada.moves).toHaveLength(100);
    await postgres.start();
    await caughtUp();

    plan(20);
    await until(() => ada.peer.status === "finished" && bo.peer.status === "finished");
    expect(bo.moves).toEqual(picks.flatMap((pick) => [`0${pick}`, `1${pick}`]));
    const playback = new Playback(vault, await (await fetch(`${site}/matches/den/replay`)).text());
    playback.seek(160);
    expect([playback.firstStep, playback.world.hash()]).toEqual([0, ada.world.hash()]);

    // A referee whose lease has passed to another, as after a long freeze, cannot store a move.
    const [cy, di] = await seatTwo(vault, other.url, "fenced");
    await postgres.query(
      "insert into hosts values ('rival', 9e15); update rooms set owner = 'rival', fence = fence + 1 where room = 'fenced'",
    );
    cy.pick("a");
    await until(() => other.log.includes("another host has taken the room"));
    expect([di.moves, await postgres.query("select * from moves where room = 'fenced'")]).toEqual([
      [],
      [],
    ]);
    await postgres.query("delete from hosts where id = 'rival'");
    await until(() => di.moves.length === 1);

    // Scores, the daily seed and quick match are shared too.
    const boards = [await startHost("dash", { database }), await startHost("dash", { database })];
    const recorder = new Recorder(
      World.start(dash, { seed: (await ask(`${boards[0].url}/daily`)).seed }),
    );
    while (!recorder.world.ending) recorder.step({ run: 1 });
    const fromBoth = (path, body) =>
      Promise.all(boards.map(({ url }) => ask(url + path, { body })));
    const receipts = await fromBoth("/scores?name=Zoë 🚀", recorder.save());
    expect(receipts.map(({ code, dayRank }) => [code, dayRank]).sort()).toEqual([
      [200, 1],
      [201, 1],
    ]);
    const [one, two] = await fromBoth('/quick-match?setup={"players":2}', "");
    expect([one.code, one.room]).toEqual([200, two.room]);
    expect((await ask(`${boards[1].url}/scores`)).scores).toMatchObject([
      { name: "Zoë 🚀", score: recorder.world.score() },
    ]);
  },
);
