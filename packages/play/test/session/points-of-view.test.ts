import { Body, bounded, button, Camera, choice, defineGame, Flyer, hud, text } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { ChoicePicker } from "../../src/input/choice-picker.ts";
import { watchMatch } from "../../src/session/replays.ts";
import { Disk, openTab } from "./support.ts";

const picture = (tab) => tab.session.loop.scene(tab.session.activity);
const words = ({ hud }) => hud.map(({ shape }) => shape.text);
const messages = (tab) => tab.session.notices.list.map((notice) => notice.text);

describe("a race", () => {
  const controls = { honk: button({ keysByPlayer: [["KeyA"], ["KeyL"]], keys: ["KeyA"] }) };
  class Car extends Body {
    player = 0;
    honks = 0;
    tick(step) {
      const { player } = this;
      if (!step.input(controls, player).pressed.honk) return;
      step.say("Beep", { player });
      if (++this.honks === 3) step.end("won", { winners: [player] });
    }
    draw(view) {
      return view.player === this.player && hud(text(view.seats[this.player].name));
    }
  }
  const race = defineGame({
    name: "race",
    space: bounded(400, 100),
    players: 2,
    controls,
    kinds: { Car, Camera },
    autopilot: (world) => ({ honk: world.steps % 100 === 5 }),
    menu: { log: true },
    start(step) {
      for (const player of [0, 1]) {
        step.add(new Camera(), { forPlayer: player }).follow(step.add(new Car(), { player }));
      }
    },
  });

  it("splits the screen for two people, and says whose each message is, and who won", async () => {
    const tab = await openTab(new Disk(), {}, race);
    await tab.press("start");
    tab.tap("KeyL");
    expect(picture(tab).panes.map(({ scene }) => words(scene))).toEqual([
      ["Player 1"],
      ["Player 2"],
    ]);
    expect(messages(tab)).toEqual(["Player 2: Beep"]);
    tab.tap("KeyL", "KeyL");
    expect(tab.menus.current.title).toBe("Player 2 wins");
  });

  it("keeps a bot's messages from a person, until they follow it in the replay", async () => {
    const tab = await openTab(new Disk(), {}, race);
    tab.choose("seat:0", "Autopilot");
    await tab.press("start");
    tab.wait(0.5);
    const { pointOfView } = tab.session;
    expect(tab.world.seats.map(({ type }) => type)).toEqual(["bot", "person"]);
    expect([words(picture(tab)), messages(tab), pointOfView.log]).toEqual([["Player 2"], [], []]);
    expect(pointOfView.followed).toBeUndefined();
    watchMatch(tab.session);
    expect(pointOfView.followed).toBe("Player 2");
    pointOfView.followNext();
    tab.wait(0.5);
    expect([words(picture(tab)), pointOfView.log[0].text]).toEqual([["Autopilot"], "Beep"]);
  });
});

it("a game with secrets asks for the device to be passed, and shows no hand meanwhile", async () => {
  class Hand extends Flyer {
    owner = 0;
    card = "";
    isDue = false;
    seenBy(player) {
      return player === this.owner ? undefined : { card: "?" };
    }
    choices(_, player) {
      return this.isDue && player === this.owner ? [{ id: "play", label: this.card }] : [];
    }
    choose(_, step) {
      for (const hand of step.every(Hand)) hand.isDue = !hand.isDue;
      step.say("You drew an ace", { player: 1 - this.owner });
    }
    draw() {
      return hud(text(this.card));
    }
  }
  const cards = defineGame({
    name: "cards",
    space: bounded(100, 100),
    rate: "turns",
    players: 2,
    controls: { pick: choice() },
    kinds: { Hand },
    start(step) {
      step.add(new Hand(), { card: "king", isDue: true });
      step.add(new Hand(), { card: "jack", owner: 1 });
    },
  });
  const tab = await openTab(new Disk(), {}, cards);
  tab.devices.Picker = ChoicePicker;
  const shown = () => [tab.menus.current?.title, ...words(picture(tab)), ...messages(tab)];
  await tab.press("start");
  expect(words(picture(tab))).toEqual(["?", "?"]);
  tab.wait(0.1);
  expect(shown()).toEqual(["Pass to Player 1", "?", "?"]);
  await tab.press("I am Player 1");
  expect(shown()).toEqual([undefined, "king", "?"]);
  tab.tap("Enter", "Enter");
  expect([tab.world.steps, ...shown()]).toEqual([1, "Pass to Player 2", "?", "?"]);
  await tab.press("I am Player 2");
  expect(shown()).toEqual([undefined, "?", "jack", "You drew an ace"]);
  watchMatch(tab.session);
  tab.session.pointOfView.followNext();
  expect(words(picture(tab))).toEqual(["?", "jack"]);
});
