import { describe, expect, it } from "vitest";
import { closeReplay, rewind, stepForward } from "../../src/session/replays.ts";
import { Disk, mine, openTab } from "./support.ts";

async function started(mode = "solo") {
  const tab = await openTab();
  tab.choose("option:0", mode);
  await tab.press("start");
  return tab;
}

describe("an ending", () => {
  it("is not dismissed by tapping through it, or while a control is held", async () => {
    const tab = await started();
    tab.tap("KeyQ");
    for (let tap = 0; tap < 10; tap++) {
      tab.item("restart")?.run();
      tab.wait(0.2);
    }
    tab.hold("Space");
    tab.wait(1);
    await tab.press("restart");
    expect(tab.state).toBe("ended");
    tab.devices.release("Space");
    tab.wait(0.5);
    await tab.press("restart");
    expect(tab.state).toBe("playing");
  });

  it("can be left in the end, though a control is stuck", async () => {
    const tab = await started();
    tab.hold("KeyQ");
    tab.wait(6);
    expect(tab.menus.current).toMatchObject({ id: "ending", isLocked: false });
  });

  it("comes when the inspector takes the last step", async () => {
    const game = { ...mine, autopilot: () => ({ leave: true }) };
    const tab = await openTab(new Disk(), {}, game);
    tab.choose("seat:0", "Autopilot");
    await tab.press("start");
    stepForward(tab.session);
    tab.wait(2);
    expect(tab.menus.current).toMatchObject({ id: "ending", title: "Home" });
  });
});

it("the inspector steps past the old last step after stepping back, and waits for no turn", async () => {
  const tab = await started("turns");
  tab.tap("Space", "Space");
  rewind(tab.session, 1);
  for (let step = 0; step < 3; step++) stepForward(tab.session);
  expect([tab.world.steps, tab.state, tab.menus.current]).toEqual([4, "paused", undefined]);
});

it("the log follows a replay as it is sought, and is whole afterwards", async () => {
  const tab = await started();
  tab.tap("Space", "Space", "Space");
  const logs = [99, 8, 99].map((step) => {
    rewind(tab.session, step);
    return tab.log.length;
  });
  closeReplay(tab.session);
  expect([...logs, tab.log]).toEqual([3, 2, 3, ["Nugget 1", "Nugget 2", "Nugget 3"]]);
});

it("a slow game has a lead-in, in which holds and taps both count", async () => {
  const [holder, tapper] = [await started("slow"), await started("slow")];
  holder.hold("Space");
  tapper.tap("Space");
  for (const tab of [holder, tapper]) while (tab.world.steps === 0) tab.wait(0.05);
  expect([holder.world.score(), tapper.world.score()]).toEqual([1, 1]);
});

it("an error goes with the next success, and every Open takes what Export wrote", async () => {
  const tab = await started();
  tab.session.pause();
  tab.files.toPick = '{"format":"cosmic-save"';
  await tab.press("files", "open");
  expect(tab.menus.current!.problem).toMatch(/^file: .*cut off/);
  await tab.press("downloadSave");
  expect(tab.menus.current!.problem).toBeUndefined();
  tab.files.toPick = "Ada";
  await tab.press("open", "start");
  expect(tab.world.setup.name).toBe("Ada");
});

it("Controls says why it refuses a key, and what else a change has changed", async () => {
  const tab = await openTab();
  await tab.press("controls");
  const said = ["KeyP", "MetaLeft", "KeyQ"].map((code) => {
    tab.item("keys 0 dig").bind(code);
    return tab.menus.current!.problem ?? tab.menus.current!.status;
  });
  expect(said).toEqual(
    [/pauses/, /never/, /“Leave” had that/].map((words) => expect.stringMatching(words)),
  );
  expect(tab.item("keys 0 leave").codes).toEqual(["Space"]);
});

it("with one set of controls, a duel begins against a bot, unless the player says otherwise", async () => {
  const tab = await openTab(new Disk(), { mostPeople: () => 1 });
  const seats = () => ["seat:0", "seat:1"].map((id) => tab.item(id).choices[tab.item(id).chosen]);
  tab.choose("option:0", "duo");
  expect(seats()).toEqual(["Human", "Autopilot"]);
  tab.choose("seat:1", "Human");
  expect(seats()).toEqual(["Human", "Human"]);
});

it("a listener may begin another game from any event", async () => {
  const tab = await started();
  const heard = [];
  for (const type of ["start", "pause", "resume", "end"]) {
    tab.session.events.on(type, ({ world }) => heard.push(`${type} ${world.score()}`));
  }
  tab.session.events.on("end", () => tab.session.restart());
  tab.tap("Space");
  tab.session.togglePause();
  tab.session.togglePause();
  tab.tap("KeyQ");
  expect(heard).toEqual(["pause 1", "resume 1", "end 1", "start 0"]);
  expect([tab.state, tab.disk.all("profile")[0].profile.gold]).toEqual(["playing", 1]);
});

it("turns that have been called are taken after a pause", async () => {
  const tab = await openTab();
  tab.choose("option:0", "turns");
  await tab.press("start");
  for (let turn = 0; turn < 5; turn++) tab.devices.router.callTurn();
  tab.session.pause();
  tab.session.resume();
  tab.wait(10);
  expect(tab.world.steps).toBe(5);
});

it("tapping once a step does not dismiss a slow game's ending", async () => {
  const tab = await openTab();
  tab.choose("option:0", "slow");
  await tab.press("start");
  tab.wait(3);
  tab.tap("KeyQ");
  for (let tap = 0; tap < 6; tap++) {
    tab.session.disturb();
    tab.wait(0.5);
  }
  expect(tab.menus.current).toMatchObject({ id: "ending", isLocked: true });
});

it("binding a key that the host uses says so", async () => {
  const tab = await openTab();
  await tab.press("controls");
  tab.item("keys 0 dig").bind("KeyM");
  expect(tab.menus.current.status).toContain("another job");
});
