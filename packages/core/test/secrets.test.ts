import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@cosmic/core";
import { checkGame } from "@cosmic/core/testing";
import { expect, onTestFinished, test } from "vitest";

const { Flyer, World, choice, hud, loadWorld, sceneOf, text } = core;
const controls = { pick: choice() };

class Deck extends Flyer {
  cards = [];
  seenBy() {
    return null;
  }
}

class Hand extends Flyer {
  owner = 0;
  cards = [];
  seenBy(player) {
    return player === this.owner ? undefined : { cards: this.cards.map(() => "?") };
  }
  choices(_, player) {
    return player === this.owner ? this.cards.map((id) => ({ id, label: id })) : [];
  }
  choose() {}
  draw({ player }) {
    return hud(text(this.cards.map((card) => (player === this.owner ? card : "?")).join()));
  }
}

function cardGame(kinds = {}, more = () => {}) {
  const all = { Hand, Deck, ...kinds };
  return core.defineGame({
    name: "cards",
    space: core.bounded(100, 100),
    players: 2,
    controls,
    kinds: all,
    score: (world, player) => Number(world.every(Hand)[player].cards[0].slice(4)) || 0,
    start(step) {
      const deal = () => [`card${step.random.integer(1000, 9999)}`];
      for (const owner of [0, 1]) step.add(new all.Hand(), { owner, cards: deal() });
      step.add(new Deck(), { cards: deal() });
      more(step);
    },
  });
}

test("what a player is sent has their own cards, and no other, nor the seed or the random stream", () => {
  const game = cardGame();
  const world = World.start(game, { seed: 123_456_789 });
  const [[mine], [theirs]] = world.every(Hand).map(({ cards }) => cards);
  world.step({}, { pick: theirs });
  const sent = world.seenBy(0).save();
  const secrets = [theirs.slice(4), world.first(Deck).cards[0], "Deck", world.seed];
  for (const secret of [...secrets, ...world.snapshot().random]) expect(sent).not.toContain(secret);
  const seen = loadWorld(game, sent);
  expect([seen.choices(0), seen.choices(1)]).toEqual([[{ id: mine, label: mine }], []]);
  expect([seen.score(0), seen.score(1)]).toEqual([world.score(0), 0]);
  expect(sceneOf(seen)).toEqual(sceneOf(world, { player: 0 }));
  expect(() => seen.step()).toThrow("cannot be stepped");
  expect(world.seenBy(-1).save()).not.toContain(mine);
});

class OpenHand extends Hand {
  draw() {
    return hud(text(this.cards.join()));
  }
}

test("a picture never shows another's secret, even if the game would draw it", () => {
  const world = World.start(cardGame({ Hand: OpenHand }));
  const shown = (player) => sceneOf(world, { player }).hud.map(({ shape }) => shape.text);
  expect([shown(1), shown([0, 1])]).toEqual([
    ["?", world.every(Hand)[1].cards[0]],
    ["?", "?"],
  ]);
});

test("checkGame fails a picture that needs a hidden field or a hidden flyer", () => {
  class Counter extends Flyer {
    draw(view) {
      return text(`${view.first(Deck).cards.length} left`);
    }
  }
  expect(checkGame(cardGame(), { steps: 20 }).steps).toBe(20);
  const needs = "the picture for a watcher needs something that seenBy hides from them";
  expect(() => checkGame(cardGame({ Hand: OpenHand }))).toThrow(needs);
  expect(() => checkGame(cardGame({ Counter }, (step) => step.add(new Counter())))).toThrow(needs);
});

test("checkGame fails cards whose ids tell their faces", () => {
  class Card extends Flyer {
    face = 0;
    seenBy() {
      return { face: 0 };
    }
  }
  const dealt = (faceOf) =>
    cardGame({ Card }, (step) =>
      [1, 2, 3, 4].map((n) => step.add(new Card(), { face: faceOf(step, n) })),
    );
  expect(() => checkGame(dealt((_, n) => n))).toThrow("Card.face is hidden, but a flyer's id");
  expect(
    checkGame(
      dealt((step) => step.random.integer(1, 52)),
      { steps: 2 },
    ).steps,
  ).toBe(2);
});

test("checkGame names a library that reads the clock, and an author can vouch for it", () => {
  const root = mkdtempSync(join(tmpdir(), "cosmic-library-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "node_modules/@old/bard"), { recursive: true });
  const source = "exports.sing = () => (new Date(), Date.now(), 'la');";
  writeFileSync(join(root, "node_modules/@old/bard/index.js"), source);
  const { sing } = createRequire(join(root, "game.js"))("@old/bard");
  const game = cardGame({}, sing);
  expect(() => checkGame(game)).toThrow(
    /The package @old\/bard called it; .*trusts: \["@old\/bard"\]/,
  );
  const options = { steps: 2, trusts: ["@old/bard"] };
  expect(checkGame(game, options).steps).toBe(2);
  expect(() =>
    checkGame(
      cardGame({}, () => Date.now()),
      options,
    ),
  ).toThrow("use step.time");
});

test("a hidden flyer is heard only by those who see it, unless it speaks in public", () => {
  class Spy extends Flyer {
    seenBy(player) {
      return player === 1 ? undefined : null;
    }
    choices() {
      return [{ id: "go", label: "Go" }];
    }
    choose(_, step) {
      step.say("chosen");
    }
    tick(step) {
      step.say("whisper");
      step.say("shout", { isPublic: true });
      step.say("note", { player: 0 });
      step.end("done");
    }
  }
  const start = (step) => {
    step.add(new Spy());
    step.say("hello");
  };
  const space = core.bounded(9, 9);
  const game = core.defineGame({ name: "spy", space, players: 2, kinds: { Spy }, controls, start });
  const world = World.start(game);
  const events = [...world.openingEvents, ...world.step({ pick: "go" })];
  expect(events.map(({ text, type, to }) => `${text ?? type} ${to ?? "all"}`)).toEqual([
    "hello all",
    "chosen 1",
    "whisper 1",
    "shout all",
    "note 0",
    "ending all",
  ]);
});
