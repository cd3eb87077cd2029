import {
  type Census,
  type Choice,
  type Drawing,
  Flyer,
  type Step,
  synth,
  type View,
} from "@cosmic/core";
import { type Card, FACE_DOWN, isWild, PACK, pointsOf, rankOf, SUITS, suitOf } from "./cards.ts";
import { drawHand, drawTable } from "./look.ts";

const snap = synth([{ wave: "noise", pitch: 2400, seconds: 0.06 }]);
const chime = synth([{ wave: "sine", pitch: 880, seconds: 0.25, delay: 0.1 }]);

/** One player's cards. */
export class Hand extends Flyer {
  player = 0;
  cards: Card[] = [];

  /** The others learn only how many there are. */
  seenBy(player: number) {
    return player === this.player ? undefined : { cards: this.cards.map(() => FACE_DOWN) };
  }

  take(card: Card) {
    this.cards.push(card);
    this.cards.sort((one, other) => PACK.indexOf(one) - PACK.indexOf(other));
  }

  override draw(view: View): Drawing {
    const table = view.first(Table);
    return table && drawHand(this, view.every(Hand), table, view);
  }
}

/** The deck, the pile, and whose turn it is. */
export class Table extends Flyer {
  deck: Card[] = [];
  pile: Card[] = [];
  /** The suit to follow. It is empty while the player of an eight is choosing one. */
  suit = "";
  turn = 0;
  news = "";
  points = 0;

  /** Nobody may know the order of the deck. */
  seenBy() {
    return { deck: this.deck.map(() => FACE_DOWN) };
  }

  deal(step: Step) {
    this.deck = step.random.shuffled(PACK);
    const players = [...step.seats.keys()].filter((seat) => step.seats[seat]?.type !== "empty");
    for (const player of players) {
      const hand = step.add(new Hand(), { player });
      for (const card of this.deck.splice(0, players.length > 2 ? 5 : 7)) hand.take(card);
    }
    this.pile = this.deck.splice(0, 1);
    this.suit = suitOf(this.top());
    this.turn = players[0] ?? 0;
  }

  top(): Card {
    return this.pile.at(-1) ?? FACE_DOWN;
  }

  fits(card: Card): boolean {
    return isWild(card) || suitOf(card) === this.suit || rankOf(card) === rankOf(this.top());
  }

  /** When a player's time runs out, one of these is picked for them. */
  choices(census: Census, player: number): Choice[] {
    if (player !== this.turn) return [];
    if (!this.suit) return SUITS.map((suit) => ({ id: suit, label: `Name ${suit}` }));
    const playable = this.#hand(census).cards.filter((card) => this.fits(card));
    const plays = playable.map((card) => ({ id: card, label: `Play ${card}` }));
    return [...plays, { id: "draw", label: "Draw a card" }];
  }

  choose(id: string, step: Step, player: number) {
    const hand = this.#hand(step);
    const name = step.seats[player]?.name;
    if (id === "draw") {
      this.#drawCard(hand, step);
      this.news = `${name} drew a card`;
    } else if (SUITS.includes(id)) {
      this.suit = id;
      this.news = `${name} named ${id}`;
    } else {
      hand.cards = hand.cards.filter((card) => card !== id);
      this.pile.push(id);
      this.suit = isWild(id) ? "" : suitOf(id);
      this.news = `${name} played ${id}`;
    }
    step.play(snap);
    if (hand.cards.length === 0) this.#win(step);
    else if (this.suit) this.#passTurn(step);
  }

  override draw(view: View): Drawing {
    return drawTable(this, view);
  }

  #hand(census: Census): Hand {
    return census.every(Hand).find(({ player }) => player === this.turn) as Hand;
  }

  #drawCard(hand: Hand, step: Step) {
    if (this.deck.length === 0) {
      this.deck = step.random.shuffled(this.pile.splice(0, this.pile.length - 1));
    }
    const card = this.deck.pop();
    if (!card) return;
    hand.take(card);
    // Without `player`, everyone would be told.
    step.say(`You drew ${card}`, { player: hand.player });
  }

  #passTurn(step: Step) {
    const players = step.every(Hand).map(({ player }) => player);
    this.turn = players.find((player) => player > this.turn) ?? Math.min(...players);
    step.play(chime, undefined, { player: this.turn });
  }

  #win(step: Step) {
    for (const card of step.every(Hand).flatMap(({ cards }) => cards))
      this.points += pointsOf(card);
    step.end("won", { winners: [this.turn] });
  }
}
