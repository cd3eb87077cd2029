import type { Space } from "@cosmic/math";
import type { Rectangle } from "@cosmic/render";
import type { Simulation } from "../world/simulation.ts";
import type { View } from "./view.ts";

/** The largest copy of the map that fits an area, in its middle. */
function fitted(space: Space, area: Rectangle): Rectangle {
  const zoom = Math.min(area.width / space.width, area.height / space.height);
  const [width, height] = [space.width * zoom, space.height * zoom];
  const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
  return { x, y, width, height };
}

/** A view that shows the whole map, or that leaves the whole field to a camera. */
export function viewOf(
  simulation: Simulation,
  blend: number,
  afterEnd: number,
  hasCamera: boolean,
): View {
  const { space, dt, steps, ending } = simulation;
  const { width = space.width, height = space.height, field } = simulation.config.game.screen ?? {};
  const area = field ?? { x: 0, y: 0, width, height };
  const shown = hasCamera ? area : fitted(space, area);
  return {
    space,
    dt,
    time: Math.max(steps - 1 + blend, 0) * dt,
    blend,
    ending,
    afterEnd,
    screen: { width, height },
    field: shown,
    zoom: hasCamera ? 1 : shown.width / space.width,
    every: (kind) => simulation.every(kind),
    first: (kind) => simulation.first(kind),
    find: (kind, id) => simulation.find(kind, id),
    setup: (validator) => simulation.setup(validator),
  };
}
