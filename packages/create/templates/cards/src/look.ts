import {
  box,
  circle,
  type Drawing,
  hotspot,
  place,
  polar,
  polygon,
  text,
  type View,
} from "@cosmic/core";
import { type Card, FACE_DOWN, rankOf, SUITS, suitOf } from "./cards.ts";
import type { Hand, Table } from "./flyers.ts";

const GOLD = "#ffd45e";
const CHALK = "#e6f4ec";
const MIDDLE = { x: 400, y: 290 };

/** Where the other hands lie, clockwise from the player's left, by how many there are. */
const PLACES = [
  [{ x: 400, y: 85 }],
  [
    { x: 190, y: 105 },
    { x: 610, y: 105 },
  ],
  [
    { x: 125, y: 260 },
    { x: 400, y: 85 },
    { x: 675, y: 260 },
  ],
];

const blank = rounded(84, 120, 9);
const shadow = place(polygon(blank, { fill: "#0005" }), { x: 2, y: 3 });
const back = [
  polygon(blank, { fill: "#f6f1e4" }),
  polygon(rounded(74, 110, 6), { fill: "#27408b" }),
  [34, 22, 10].map((size) =>
    place(box(size, size, { stroke: "#8fa8ee", lineWidth: 1.5 }), { angle: 45 }),
  ),
];
const felt = [
  polygon(rounded(790, 560, 160), { fill: "#5a3719", stroke: "#8a5a2b", lineWidth: 3 }),
  polygon(rounded(756, 526, 143), { fill: "#0f5234", stroke: "#2b1808", lineWidth: 4 }),
  // Faint layers, each smaller than the last, are the light of a lamp.
  Array.from({ length: 24 }, (_, at) =>
    polygon(rounded(740 - 22 * at, 510 - 16 * at, 200 - 6 * at), { fill: "#5fe0a003" }),
  ),
  polygon(rounded(716, 486, 123), { stroke: "#ffd45e30", lineWidth: 1.5 }),
];

export function drawTable(table: Table, view: View): Drawing {
  // The ending's buttons take the middle of the table.
  if (view.ending) return place(felt, MIDDLE);
  const isMyTurn = table.turn === view.player;
  const canDraw = isMyTurn && table.suit !== "";
  const deck = [
    place(drawCard(FACE_DOWN), { x: 4, y: 4 }),
    drawCard(FACE_DOWN, canDraw && view.focus === "draw"),
  ];
  // Each card lies at an angle of its own, and stays so as others cover it.
  const pile = table.pile.map((card, at) => place(drawCard(card), { angle: ((at * 7) % 23) - 9 }));
  const whose = isMyTurn ? "Your turn" : `${view.seats[table.turn]?.name}'s turn`;
  const task = table.suit ? `play ${table.suit}, ${rankOf(table.top())} or 8` : "name a suit";
  return place(
    [
      felt,
      place(canDraw ? hotspot("draw", deck) : deck, { x: -58, y: -15 }),
      place(pile.slice(-4), { x: 58, y: -15 }),
      place(text(table.news, { fill: CHALK, alpha: 0.75 }), { y: -105 }),
      place(text(`${whose}: ${task}`, { size: 20, fill: isMyTurn ? GOLD : CHALK }), { y: 80 }),
      isMyTurn && !table.suit && place(drawSuits(view), { y: -15 }),
    ],
    MIDDLE,
  );
}

/** The player's own hand is at the bottom. The others show only their backs. */
export function drawHand(hand: Hand, hands: readonly Hand[], table: Table, view: View): Drawing {
  const isMine = hand.player === view.player;
  const shown = isMine ? hand.cards : hand.cards.map(() => FACE_DOWN);
  const nearest = Math.max(
    0,
    hands.findIndex(({ player }) => player === view.player),
  );
  const turnsAway = (hands.indexOf(hand) - nearest + hands.length) % hands.length;
  const spot = PLACES[hands.length - 2]?.[turnsAway - 1];
  const isMoving = table.turn === hand.player && !view.ending;
  const name = text(`${view.seats[hand.player]?.name} · ${hand.cards.length}`, {
    fill: isMoving ? GOLD : CHALK,
    bold: isMoving,
  });
  if (spot) {
    const cards = fan(
      shown.map((card) => drawCard(card)),
      200,
      30,
    );
    return place([place(cards, { scale: 0.55 }), place(name, { y: 55 })], spot);
  }
  const cards = shown.map((card) => {
    if (!(isMine && isMoving && table.suit && table.fits(card))) return drawCard(card);
    const drawn = drawCard(card, view.focus === card);
    return hotspot(card, place(drawn, { y: -22 }));
  });
  return place([fan(cards, 600, 88), !isMine && place(name, { y: -80 })], { x: 400, y: 485 });
}

function drawCard(card: Card, hasFocus = false): Drawing {
  const edge = polygon(
    blank,
    hasFocus ? { stroke: GOLD, lineWidth: 4 } : { stroke: "#0004", lineWidth: 1 },
  );
  if (card === FACE_DOWN) return [shadow, back, edge];
  const fill = colourOf(suitOf(card));
  return [
    shadow,
    polygon(blank, { fill: "#fffdf6" }),
    place(text(rankOf(card), { fill, size: 22, bold: true, align: "left" }), { x: -37, y: -43 }),
    place(text(suitOf(card), { fill, size: 22, align: "left" }), { x: -37, y: -22 }),
    place(text(suitOf(card), { fill, size: 68 }), { x: 8, y: 20 }),
    edge,
  ];
}

function drawSuits(view: View): Drawing {
  const buttons = SUITS.map((suit, at) => {
    const stroke = view.focus === suit ? GOLD : "#0006";
    const disc = circle(38, { fill: "#fffdf6", stroke, lineWidth: 4 });
    const button = hotspot(suit, [disc, text(suit, { fill: colourOf(suit), size: 52 })]);
    return place(button, { x: (at - 1.5) * 88 });
  });
  return [polygon(rounded(380, 140, 24), { fill: "#08281aee" }), buttons];
}

/** Spreads cards along a shallow curve, closer together when there are many. */
function fan(cards: readonly Drawing[], width: number, widestGap: number): Drawing {
  const gap = Math.min(widestGap, width / Math.max(1, cards.length - 1));
  return cards.map((card, at) => {
    const x = (at - (cards.length - 1) / 2) * gap;
    return place(card, { x, y: (x * x) / 5000, angle: x / 45 });
  });
}

function colourOf(suit: string): string {
  return suit === "♥" || suit === "♦" ? "#c62828" : "#1c1c24";
}

/** The outline of a rectangle with round corners. */
function rounded(width: number, height: number, radius: number) {
  return [0, 90, 180, 270].flatMap((corner) => {
    const towards = polar(corner + 45, 1);
    const x = Math.sign(towards.x) * (width / 2 - radius);
    const y = Math.sign(towards.y) * (height / 2 - radius);
    return Array.from({ length: 19 }, (_, at) => polar(corner + 5 * at, radius).plus({ x, y }));
  });
}
