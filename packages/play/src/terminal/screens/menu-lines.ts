import { keyName } from "../../input/key-names.ts";
import type { MenuItem, MenuModel } from "../../menus/model.ts";
import { dialogRoom, heightOf, row } from "./rows.ts";

/** The items that the cursor can be on. A terminal has no gamepad, and tables are only read. */
export function stopsOf({ items }: MenuModel): MenuItem[] {
  return items.filter((item) =>
    item.type === "binding"
      ? item.device === "keys"
      : item.type !== "table" && item.type !== "link",
  );
}

/** A menu as the lines of a dialog. Where its items do not all fit, those round the cursor show. */
export function menuLines(menu: MenuModel, cursor: MenuItem | undefined): string[] {
  const texts = [...menu.lines, menu.problem, menu.status].flatMap((line) => line || []);
  const above = [...texts, ...menu.items.flatMap(readOnlyLines)];
  const stops = stopsOf(menu);
  const settings = stops.filter((item) => item.type !== "action");
  const labelWidth = Math.max(...settings.map((item) => labelOf(item).length));
  const lines = stops.map((item) => {
    const value = settingOf(item);
    if (value === undefined) return `${item === cursor ? "›" : " "} ${labelOf(item)}`;
    const shown = item === cursor ? `‹ ${value} ›` : `  ${value}  `;
    return `  ${labelOf(item).padEnd(labelWidth)}  ${shown}`;
  });
  const taken = above.reduce((total, line) => total + heightOf(line), above.length > 0 ? 1 : 0);
  const at = cursor ? stops.indexOf(cursor) : 0;
  const shown = scrolled(lines, at, Math.max(dialogRoom() - taken, 3));
  // The dialog keeps its width as the cursor moves and choices change.
  const choices = stops.flatMap((item) => (item.type === "select" ? item.choices : []));
  const width = Math.max(...choices.map(({ length }) => labelWidth + length + 8), 0);
  const gap = above.length > 0 && shown.length > 0 ? [""] : [];
  return [...above, ...gap, ...shown.map((line) => line.padEnd(width))];
}

/** A menu's buttons side by side. */
export function buttonRow(menu: MenuModel, cursor: MenuItem | undefined): string {
  const face = (item: MenuItem): string =>
    item === cursor && !menu.isLocked ? `‹${item.label}›` : ` ${item.label} `;
  return stopsOf(menu).map(face).join(" ");
}

function scrolled(lines: string[], at: number, room: number): string[] {
  if (lines.length <= room) return lines;
  const first = Math.min(Math.max(at - Math.floor(room / 2), 0), lines.length - room);
  const shown = lines.slice(first, first + room);
  if (first > 0) shown[0] = "  ↑";
  if (first + room < lines.length) shown[room - 1] = "  ↓";
  return shown;
}

function readOnlyLines(item: MenuItem): string[] {
  if (item.type === "link") return [row(item.label, item.url)];
  if (item.type !== "table") return [];
  const widths = [0, 1].map((at) => Math.max(...item.rows.map((cells) => cells[at]?.length ?? 0)));
  return item.rows.map(([name, value]) =>
    row(name.padEnd(widths[0] ?? 0), value.padStart(widths[1] ?? 0)),
  );
}

function labelOf(item: MenuItem): string {
  if (item.type === "action") return row(item.label, !item.rank && item.note);
  return item.type === "binding" ? row(item.owner, item.label) : item.label;
}

function settingOf(item: MenuItem): string | undefined {
  if (item.type === "select") return item.choices[item.chosen] ?? "–";
  if (item.type === "text") return item.value;
  if (item.type === "toggle") return item.isOn ? "On" : "Off";
  if (item.type === "range") return `${Math.round(100 * item.value)}%`;
  return item.type === "binding" ? item.codes.map(keyName).join(", ") || "–" : undefined;
}
