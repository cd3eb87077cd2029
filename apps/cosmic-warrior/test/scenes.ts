import { Engine, type EngineOptions, type GameState, scriptedPlayer } from "@cosmic/warrior";

export const small = (x: number, y: number, angle = 0, id = 0) =>
  ({ type: "asteroid_small", x, y, angle, id }) as const;

export const large = (x: number, y: number, angle = 0, id = 0) =>
  ({ type: "asteroid_large", x, y, angle, id }) as const;

/** A spaceship facing east from the middle of an empty map, with spare asteroids far away. */
export function scene(changes: Partial<GameState> = {}): GameState {
  return {
    width: 900,
    height: 600,
    score: 0,
    fuel: 100,
    spaceship: { x: 450, y: 300, angle: 0, id: 0 },
    asteroids: [],
    bullets: [],
    upcoming: [50, 51, 52, 53].map((id) => small(100 * (id - 49), 40, 0, id)),
    ...changes,
  };
}

/** Plays some commands, and then idles to the end. `news` leaves out the fuel warnings. */
export function play(state: GameState, commands = "", options: EngineOptions = {}) {
  const messages: string[] = [];
  const script = scriptedPlayer(`${commands.replaceAll(" ", "\n")}\n${"0000\n".repeat(1000)}`);
  const engine = new Engine(state, script, { ...options, print: (line) => messages.push(line) });
  const result = engine.runGame();
  const news = messages.filter((line) => !line.includes("fuel warning"));
  return { ...result, messages, news, engine };
}
