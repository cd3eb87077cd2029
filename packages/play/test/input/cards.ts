import { box, Chooser, hotspot, Modal, place } from "@cosmic/core";

/** The cards lie in two rows: a b above c d. */
const PLACES = { a: [100, 100], b: [300, 100], c: [100, 200], d: [300, 200] };

/** Mixes four cards into a kind of flyer, which notes each pick as the player and the id. */
function withCards(Base) {
  return class extends Base {
    ids = "abcd";
    picks = "";
    /** The one player who may pick, or -1. */
    only = -1;

    choices() {
      const player = this.only < 0 ? undefined : this.only;
      return [...this.ids].map((id) => ({ id, label: `Card ${id}`, player }));
    }

    choose(id, _step, player) {
      this.picks += `${player}${id} `;
      this.ids = this.ids.replace(id, "");
    }

    draw() {
      return Object.entries(PLACES).map(([id, [x, y]]) =>
        place(hotspot(id, box(80, 60)), { x, y }),
      );
    }
  };
}

export class LevelUp extends withCards(Modal) {}
export class Shop extends withCards(Chooser) {}
