import type { SceneOptions, World } from "@cosmic/core";
import type { Renderer } from "@cosmic/render";
import type { InputDevices } from "../input/input-devices.ts";
import type { Session } from "../session/session.ts";

/** Paints what a session is showing. A still picture is painted once, to spare the battery. */
export class Picture {
  renderer: Renderer | undefined;
  #decorate: SceneOptions["decorate"];
  #drawn: { world: World; moment: string } | undefined;

  constructor(
    readonly session: Session,
    readonly devices: InputDevices,
  ) {}

  /** Draws more on each flyer, or stops doing so. */
  decorate(decorate: SceneOptions["decorate"]): void {
    this.#decorate = decorate;
    this.redraw();
  }

  redraw(): void {
    this.#drawn = undefined;
  }

  draw(): void {
    const { loop, state } = this.session;
    if (state.type === "idle" || state.type === "failed") return;
    const { activity } = state;
    const { attention, scrollCount } = this.devices;
    const moment = `${loop.moment(activity)} ${attention.focus} ${scrollCount}`;
    if (this.#drawn?.world === activity.world && this.#drawn.moment === moment) return;
    this.#drawn = { world: activity.world, moment };
    const scene = loop.scene(activity, {
      ...attention,
      decorate: this.#decorate,
      measure: this.renderer?.measure,
    });
    this.devices.see(scene, loop.viewer);
    this.renderer?.render(scene);
  }
}
