import { type Body, BoxBody, type Encounter, type Step, type Validators } from "@cosmic/core";
import { messageOf } from "@cosmic/core/internal";
import { MapError, type MapObject } from "@cosmic/tiles";
import { type CurtainEffect, effectSchema } from "../transitions/curtain.ts";
import { type Destination, Room } from "./room.ts";

/**
 * Takes a {@link Room}'s travellers elsewhere when one steps on it. In Tiled, draw a rectangle of
 * the class `Door`, and give it the properties `to` and `at`.
 */
export class Door extends BoxBody implements Destination {
  /** What a save's fields must be. */
  static validators: Validators = { effect: effectSchema };

  /** The map that it leads to. */
  to = "";
  /** The place in that map, which may be another door. */
  at = "";
  /** A fade, or a wipe and its direction. */
  effect: CurtainEffect = "fade";
  /** The entry to the room in which it stands free, or -1. One who arrives on it is not sent back. */
  private freeAt = -1;

  /** Define it for a door that may be locked. It is asked each time that a traveller steps on. */
  opensFor?(traveller: Body, step: Step): boolean;

  /** Refuses a door that leads nowhere as soon as its room starts, and not when it is used. */
  spawned({ id }: MapObject, step: Step): void {
    const room = step.first(Room);
    try {
      room?.mapOf(this);
    } catch (error) {
      throw new MapError(`${room?.map.name}, door ${id}`, messageOf(error));
    }
  }

  /** Watches for a traveller. */
  override interact(step: Encounter): void {
    const room = step.first(Room);
    const touching: Body[] = [];
    for (const kind of room?.travellers() ?? []) {
      step.onContact(this, kind, (body) => touching.push(body));
    }
    const [traveller] = touching;
    const wasFree = this.freeAt === room?.entries;
    this.freeAt = traveller || !room ? -1 : room.entries;
    if (!traveller || !wasFree || this.opensFor?.(traveller, step) === false) return;
    room.travel(step, this);
  }
}
