import { PLANK } from "../art/props.ts";
import { hangBridge, PLANKS } from "../props/bridge.ts";
import { FuelCell, Geyser } from "../props/pickups.ts";
import { SeeSaw } from "../props/see-saw.ts";
import { type Layout, Site } from "../props/site.ts";
import type { Fixture, Surveyor } from "./surveyor.ts";

/** A stretch of road. Each begins and ends level, so any can follow any other. */
export type Section = (road: Surveyor) => unknown;

const cell: Fixture = (step, position) => step.add(new FuelCell(), { position });
const vent: Fixture = (step, position) => step.add(new Geyser(), { position });

/** Props on the flat, with fuel for whoever hops them. */
function site(layout: Layout): Section {
  const props: Fixture = (step, foot) => step.add(new Site(), { layout, foot }).build(step);
  return (road) => road.straight(200).put(props).put(cell, 190, 105).straight(300);
}

export const sections = {
  pyramid: site("pyramid"),
  tower: site("tower"),
  glass: site("glass"),
  depot: site("depot"),
  mast: site("mast"),

  dunes(road) {
    for (let dune = 0; dune < 2; dune++) {
      const height = road.random.integer(35, 60);
      road.ease(240, height).put(cell, 60, 50).ease(280, -height);
    }
  },

  washboard(road) {
    for (let bump = 0; bump < 5; bump++) road.ease(56, 9).ease(56, -9);
    road.straight(80);
  },

  climb: (road) => road.ease(640, road.random.integer(130, 170)),
  descent: (road) => road.ease(640, -road.random.integer(130, 170)).straight(100),

  crater(road) {
    const depth = road.random.integer(110, 140);
    road.ease(170, 30).ease(400, -depth).put(cell, 0, 30).ramp(340, depth);
    road.put(cell, 240, 110).straight(30).ease(420, -30).straight(120);
  },

  jump(road) {
    road.ramp(260, road.random.integer(70, 90)).put(cell, 230, 105).put(cell, 330, 190);
    road.straight(30).ease(620, -110).straight(140);
  },

  leap(road) {
    road.straight(200).ramp(240, 60).put(cell, 170, 160);
    road.chasm(road.random.integer(210, 250), -45).straight(60).ease(380, -40).straight(120);
  },

  bridge: (road) =>
    road
      .straight(140)
      .put(hangBridge)
      .chasm(PLANKS * PLANK.width)
      .straight(260),

  seeSaw: (road) => road.straight(260).put(SeeSaw.build).put(cell, 280, 130).straight(520),

  geyser(road) {
    road.straight(180).put(vent).put(cell, 250, 230).put(cell, 400, 260);
    road.straight(120).ease(420, 120).straight(200).ease(460, -120);
  },
} satisfies Record<string, Section>;
