import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { Playback } from "@cosmic/core";
import { attachHost } from "@cosmic/server";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { dash, vault } from "./support/games.js";
import { ask, scratchFolder, sourceOf, startHost } from "./support/hosts.ts";
import { join, seatTwo, until } from "./support/players.ts";

const FOREVER = { unfinishedDays: 1e5, keepDays: 1e4 };

test("hosts attach to a server of one's own, which keeps its other paths", async () => {
  const server = createServer((_, response) => response.end("mine"));
  const data = scratchFolder();
  for (const name of ["vault", "dash"]) {
    const options = { game: sourceOf(name), path: name, data, origins: ["https://cards.example"] };
    const host = await attachHost(server, { ...options, log() {} });
    onTestFinished(() => host.close());
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;

  expect(await (await fetch(`${url}/health`)).text()).toBe("mine");
  expect(await ask(`${url}/dash/health`)).toMatchObject({ game: "dash" });
  await seatTwo(vault, `${url}/vault`, "den");
  expect(await ask(`${url}/vault/health`)).toMatchObject({
    game: "vault",
    rooms: 1,
    connections: 2,
  });

  const from = (origin) => fetch(`${url}/dash/scores`, { method: "OPTIONS", headers: { origin } });
  const allowed = await from("https://cards.example");
  expect(allowed.headers.get("access-control-allow-origin")).toBe("https://cards.example");
  expect((await from("https://other.example")).status).toBe(403);
  expect(await ask(`${url}/dash/daily`, { body: "" })).toMatchObject({ code: 405 });
  expect(await ask(`${url}/dash/scores?setup=[1]`)).toMatchObject({ code: 400, reason: "setup" });
  expect(await ask(`${url}/dash/matches`)).toMatchObject({ code: 401 });
});

/** The files in fixtures/ are dumps of the first release's databases. Never edit them. */
function frozen(name: string) {
  const data = scratchFolder();
  const database = new Sqlite(`${data}/${name}.db`);
  database.exec(readFileSync(new URL(`fixtures/001-${name}.sql`, import.meta.url), "utf8"));
  database.close();
  return data;
}

test("the first release's match of turns goes on", async () => {
  const host = await startHost("vault", { data: frozen("vault"), limits: FOREVER });
  const bo = join(vault, host.url, "post", { token: "the-token-of-bo-0123456789", name: "Bo" });
  bo.pick("b");
  await until(() => bo.peer.status === "finished");
  expect(bo.moves).toEqual(["0a", "1change", "0a", "1b"]);
  expect(new Playback(vault, bo.peer.match.recorder.save()).firstStep).toBe(0);
});

test("the first release's scores and its match in real time open", async () => {
  const host = await startHost("dash", { data: frozen("dash"), limits: FOREVER });
  const { scores } = await ask(`${host.url}/scores`);
  expect(scores).toMatchObject([{ name: "Ada", steps: 20 }]);
  const playback = new Playback(
    dash,
    await (await fetch(`${host.url}/${scores[0].replay}`)).text(),
  );
  playback.seek(20);
  expect(playback.world.score()).toBe(scores[0].score);

  const ada = join(dash, host.url, "track", { token: "the-token-of-ada-0123456789", name: "Ada" });
  await until(() => ada.world?.steps > 1000);
  expect(ada.world.score()).toBeGreaterThan(4000);
});

test("a database that a newer release has changed, or a damaged one, is refused by name", async () => {
  const data = frozen("vault");
  new Sqlite(`${data}/vault.db`).exec("insert into kysely_migration values ('999-later', '2999')");
  await expect(startHost("vault", { data })).rejects.toThrow(/vault\.db: a newer release/);
  writeFileSync(`${data}/dash.db`, "This is no database, although it is long enough to be one.");
  await expect(startHost("dash", { data })).rejects.toThrow(/dash\.db: .*not a database/);
});
