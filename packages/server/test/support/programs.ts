import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { freePort, PATIENTLY, scratchFolder } from "./hosts.ts";

// Debian puts both programs where a user's PATH does not look.
const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN)
  ? readdirSync(DEBIAN).map((version) => `${DEBIAN}/${version}/bin`)
  : [];
const env = { ...process.env, PATH: [process.env.PATH, "/usr/sbin", ...versions].join(":") };

export const hasPrograms = ["initdb", "nginx"].every(
  (name) => !spawnSync(name, ["-V"], { env }).error,
);

/** A new PostgreSQL on loopback, which a test can stop and start. */
export async function startPostgres() {
  const folder = scratchFolder();
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { env, cwd: folder, stdio: "ignore", ...user } as const;
  await once(
    spawn(
      "initdb",
      ["-D", "data", "-U", "cosmic", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
      options,
    ),
    "close",
  );

  const port = await freePort();
  const url = `postgres://cosmic@127.0.0.1:${port}/postgres`;
  const query = async (text) => {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  };
  let stop = async () => {};
  const start = async () => {
    const server = spawn(
      "postgres",
      ["-D", "data", "-p", `${port}`, "-h", "127.0.0.1", "-k", ""],
      options,
    );
    const exited = once(server, "close");
    stop = async () => void (server.kill("SIGINT") && (await exited));
    await expect.poll(() => query("select 1"), PATIENTLY).toHaveLength(1);
  };
  onTestFinished(() => stop());
  await start();
  return { url, query, start, stop: () => stop() };
}

/** Runs the manual's own configuration before some hosts, on loopback and without TLS. */
export async function startNginx(ports: number[]) {
  const folder = scratchFolder();
  const port = await freePort();
  const manual = readFileSync(new URL("../../../../docs/deploying.md", import.meta.url), "utf8");
  const site = /```nginx\n([^`]+)```/
    .exec(manual)![1]!
    .replace(
      /(?:# )?server 127\.0\.0\.1:417([56])/g,
      (_, digit) => `server 127.0.0.1:${ports[digit - 5]}`,
    )
    .replace("listen 443 ssl", `listen 127.0.0.1:${port}`)
    .replace(/ssl_certificate.*/g, "");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")} ${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    env,
    stdio: "ignore",
  });
  onTestFinished(async () => void (nginx.kill() && (await once(nginx, "exit"))));
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/health`)).status, PATIENTLY).toBe(200);
  return url;
}
