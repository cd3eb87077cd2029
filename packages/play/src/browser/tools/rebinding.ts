import { type Action, keyName } from "../../shared/actions.ts";
import type { Host } from "../host.ts";
import type { Device, Person } from "../input/person.ts";
import { type Child, element, fill } from "../page/dom.ts";
import { showPage } from "../screens/pages.ts";

/** The page where each action is given another key or gamepad button. */
export function showControls(host: Host, people: readonly Person[], back: () => void): void {
  const { page, memory, devices } = host;
  const { bindings } = memory.settings;

  function refresh(focusOn?: string): void {
    devices.capture = undefined;
    memory.keepSettings();
    showControls(host, people, back);
    const buttons = [...(page.dialog?.querySelectorAll("button") ?? [])];
    buttons.find(({ name }) => name === focusOn)?.focus();
  }

  function assign(slot: string, codes: string[]): void {
    const earlier = bindings.find((binding) => binding.slot === slot);
    if (earlier) earlier.codes = codes;
    else bindings.push({ slot, codes });
  }

  /** One key does one thing, so it is taken from any other action that had it. */
  function bind(person: Person, action: Action, device: Device, code: string): void {
    for (const other of device === "keys" ? people : [person]) {
      for (const rival of other.actionsFor(device, code)) {
        assign(
          other.slot(rival, device),
          other.bound(rival, device).filter((each) => each !== code),
        );
      }
    }
    assign(person.slot(action, device), [code]);
  }

  function bindingButton(person: Person, action: Action, device: Device): HTMLElement {
    const codes = person.bound(action, device);
    const face =
      device === "keys"
        ? codes.map(keyName).join(", ") || "No key"
        : `Pad ${codes.join(", ") || "–"}`;
    const slot = person.slot(action, device);
    const button = page.button(face, () => {
      fill(button, device === "keys" ? "Press a key" : "Press a button");
      devices.capture = (used, code) => {
        if (used === device && code !== "Escape" && code !== "Start")
          bind(person, action, device, code);
        refresh(slot);
      };
    });
    button.name = slot;
    button.ariaLabel = `${action.label}: ${face}`;
    return button;
  }

  const tables = people.map(
    (person): Child => [
      people.length > 1 && element("p", "", `Player ${person.index + 1}`),
      element(
        "div",
        "table",
        person.actions.map((action) => [
          element("span", "", action.label),
          element(
            "div",
            "choices",
            bindingButton(person, action, "keys"),
            bindingButton(person, action, "pad"),
          ),
        ]),
      ),
    ],
  );
  const reset = (): void => {
    bindings.length = 0;
    refresh();
  };
  const leave = (): void => {
    devices.capture = undefined;
    back();
  };
  const note = element("p", "note", "Choose one to change it. Escape cancels.");
  showPage(host, "Controls", leave, note, tables, page.button("Reset to defaults", reset));
}
