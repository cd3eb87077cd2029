import type {
  ActionItem,
  BindingItem,
  LinkItem,
  MenuItem,
  RangeItem,
  SelectItem,
  TableItem,
  TextItem,
  ToggleItem,
} from "../../menus/model.ts";
import { type Child, element, labeled, slider } from "../dom.ts";
import { keyLabel } from "../input/key-labels.ts";
import type { Words } from "../words.ts";

/** What a menu's elements need. */
export interface ItemTools {
  readonly words: Words;
  /** Gives the next key or gamepad button to a binding, whose button shows that it is waiting. */
  listenFor(item: BindingItem, button: HTMLElement): void;
}

const FILE_ACTIONS = ["import", "forgetImport"];

/** A menu's items, in rows: first those that set things, then the main buttons, then the rest. */
export function itemRows(items: readonly MenuItem[], tools: ItemTools): Child {
  const actions = items.filter((item) => item.type === "action");
  const majors = actions.filter(({ rank }) => rank);
  const files = actions.filter(({ id }) => FILE_ACTIONS.includes(id));
  const entries = actions.filter(({ rank, note }) => !rank && note);
  const minors = actions.filter((item) => ![majors, files, entries].flat().includes(item));
  const options = items.map((item): Child => {
    if (item === files[0]) return choicesRow(tools.words.file, files.map(actionButton));
    if (item.type === "select") return selectRow(item);
    if (item.type === "range") return rangeRow(item);
    if (item.type === "toggle") return toggleRow(item);
    return (item.type === "link" || item.type === "text") && fieldRow(item);
  });
  const notes = majors.map(({ note }) => note && element("p", "note", note));
  const main = box("majors", box("row", majors.map(actionButton)), notes);
  const rest = box("row cosmic-minor", minors.map(actionButton));
  const hasBack = majors.some(({ id }) => id === "back");
  return [
    box("options", options),
    items.map((item) => item.type === "table" && table(item)),
    items.some(({ id }) => id === "touch") && element("p", "note", tools.words.otherControls),
    bindingTables(
      items.filter((item) => item.type === "binding"),
      tools,
    ),
    box("entries", entries.map(actionButton)),
    hasBack ? [rest, main] : [main, rest],
  ];
}

/** An element, unless it would be empty. */
function box(kind: string, ...children: Child[]): Child {
  const made = element("div", kind, children);
  return made.hasChildNodes() && made;
}

/** `name` is how the focus finds the button again when the menu is remade. */
function button(name: string, label: string, action: () => void, kind = ""): HTMLButtonElement {
  return Object.assign(element("button", kind, label), { type: "button", name, onclick: action });
}

function actionButton({ id, label, rank, note, run }: ActionItem): HTMLElement {
  const made = button(id, label, () => run(), rank === "main" ? "main" : "");
  if (note && !rank) made.append(element("small", "", note));
  if (id === "forgetImport") made.ariaPressed = "true";
  return made;
}

function row(label: string, control: Child): HTMLElement {
  return element("div", "option", element("span", "", label), control);
}

function choicesRow(label: string, buttons: Child): HTMLElement {
  return row(label, labeled(element("div", "choices", buttons), "group", label));
}

function selectRow({ id, label, choices, chosen, choose }: SelectItem): HTMLElement {
  const buttons = choices.map((choice, at) =>
    Object.assign(
      button(`${id} ${at}`, choice, () => choose(at)),
      { ariaPressed: String(at === chosen) },
    ),
  );
  return choicesRow(label, buttons);
}

function toggleRow({ id, label, isOn, set }: ToggleItem): HTMLElement {
  const toggle = button(id, label, () => set(!isOn));
  toggle.ariaPressed = String(isOn);
  return row("", toggle);
}

function rangeRow({ id, label, value, set }: RangeItem): HTMLElement {
  const range = Object.assign(slider(label, 0, 100), { name: id, step: 5, value: 100 * value });
  range.oninput = () => set(range.valueAsNumber / 100);
  return row(label, range);
}

function fieldRow(item: LinkItem | TextItem): HTMLElement {
  const field = Object.assign(element("input"), { name: item.id, ariaLabel: item.label });
  if (item.type === "link") {
    Object.assign(field, { value: item.url, readOnly: true, onfocus: () => field.select() });
  } else Object.assign(field, { value: item.value, oninput: () => item.set(field.value) });
  return row(item.label, field);
}

function table({ rows }: TableItem): HTMLElement {
  const cells = rows.map(([name, value]) => [element("span", "", name), element("b", "", value)]);
  return element("div", "table", cells);
}

/** A table for each person, with a row for each action: its keys, and then its gamepad buttons. */
function bindingTables(items: readonly BindingItem[], tools: ItemTools): Child {
  return [...new Set(items.map(({ owner }) => owner))].map((owner) => {
    const own = items.filter((item) => item.owner === owner);
    const rows = own.map((item, at) => {
      const buttons = (): Child => own.slice(at, at + 2).map((each) => bindingButton(each, tools));
      return (
        item.device === "keys" && [
          element("span", "", item.label),
          element("div", "choices", buttons()),
        ]
      );
    });
    return [owner && element("p", "", owner), element("div", "table", rows)];
  });
}

function bindingButton(item: BindingItem, { words, listenFor }: ItemTools): HTMLElement {
  const keys = item.codes.map((code) => words.key(code, keyLabel(code))).join(", ") || words.noKey;
  const face = item.device === "keys" ? keys : words.padButtons(item.codes);
  const made = button(item.id, face, () => listenFor(item, made));
  made.ariaLabel = `${item.label}: ${face}`;
  return made;
}
