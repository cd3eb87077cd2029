import type { Space } from "@cosmic/math";
import type { Rectangle } from "@cosmic/render";
import type { Simulation } from "../world/simulation.ts";
import type { View } from "./view.ts";
import { Viewport } from "./viewport.ts";

/** What a host says about the picture that it wants. */
export type Moment = Pick<
  View,
  "blend" | "afterEnd" | "focus" | "player" | "players" | "isInset" | "screen"
>;

/** The largest copy of the map that fits an area, in its middle. */
function fitted(space: Space, area: Rectangle): Rectangle {
  const zoom = Math.min(area.width / space.width, area.height / space.height);
  const [width, height] = [space.width * zoom, space.height * zoom];
  const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
  return { x, y, width, height };
}

/** The size of the screen, which does not change with the level. */
export function screenOf({ config }: Simulation): View["screen"] {
  const { width = config.space.width, height = config.space.height } = config.game.screen ?? {};
  return { width, height };
}

/** In a pane of a split screen, the field keeps its margins where there is room for them. */
function fieldIn(pane: View["screen"], simulation: Simulation): Rectangle {
  const whole = { x: 0, y: 0, ...pane };
  const field = simulation.config.game.screen?.field;
  if (!field) return whole;
  const screen = screenOf(simulation);
  const width = field.width - (screen.width - pane.width);
  const height = field.height - (screen.height - pane.height);
  return width > 0 && height > 0 ? { ...field, width, height } : whole;
}

/** Shows the whole map, or leaves the whole field to a camera that has yet to choose its eye. */
export function defaultViewport(
  simulation: Simulation,
  screen: View["screen"],
  hasCamera: boolean,
): Viewport {
  const { space } = simulation;
  const area = fieldIn(screen, simulation);
  const field = hasCamera ? area : fitted(space, area);
  const { x, y } = space.center;
  const zoom = hasCamera ? 1 : field.width / space.width;
  return new Viewport(space, field, { x, y, zoom }, hasCamera);
}

/** What flyers are given to draw with. */
export function viewOf(simulation: Simulation, viewport: Viewport, moment: Moment): View {
  const { space, dt, steps, ending } = simulation;
  const view: View = {
    ...moment,
    space,
    dt,
    time: Math.max(steps - 1 + moment.blend, 0) * dt,
    ending,
    seats: simulation.seats,
    field: viewport.field,
    zoom: viewport.eye.zoom,
    sight: viewport.sightAt(1),
    sightAt: (parallax) => viewport.sightAt(parallax),
    toWorld: (point) => viewport.toWorld(point),
    toScreen: (point) => viewport.toScreen(point),
    every: (kind) => simulation.every(kind),
    first: (kind) => simulation.first(kind),
    find: (kind, id) => simulation.find(kind, id),
    setup: (validator) => simulation.setup(validator),
  };
  // Queries use the world's own indexes.
  return Object.assign(view, { simulation });
}
