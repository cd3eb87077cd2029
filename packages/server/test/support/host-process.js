import { serveHost } from "@cosmic/server";

const host = await serveHost(JSON.parse(process.argv[2]));
process.once("SIGTERM", () => host.close());
console.log(host.url);
