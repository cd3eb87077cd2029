import { cpus } from "node:os";
import { drawing, lights, size } from "./browser.ts";
import { champion } from "./champion.ts";
import { joining, relay, rollback } from "./online/online.ts";
import { games, shapes } from "./reports/games.ts";
import { rigid } from "./reports/rigid.ts";
import { survivors } from "./reports/survivors.ts";
import { rooms, tiles } from "./reports/tiles.ts";
import { cardGames, storedMatches, verifying } from "./server/server.ts";
import { cliffs, memory, peers, saves, smallWorlds } from "./simulation.ts";

const SECTIONS = new Map(
  Object.entries({
    peers,
    shapes,
    games,
    cliffs,
    "small-worlds": smallWorlds,
    tiles,
    rooms,
    rigid,
    survivors,
    champion,
    saves,
    memory,
    rollback,
    joining,
    relay,
    "card-games": cardGames,
    "stored-matches": storedMatches,
    verifying,
    drawing,
    lights,
    size,
  }),
);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.has(name));
if (unknown) {
  console.error(`error: expected some of ${[...SECTIONS.keys()].join(", ")}, found ${unknown}`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const [name, section] of SECTIONS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`## ${name}\n`);
  await section();
}
