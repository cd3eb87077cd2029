import { element, labeled } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { SIDE_STYLES } from "./panel-styles.ts";

const MOST_LINES = 200;

const STYLES = `
.@log{display:flex;flex-direction:column;gap:6px;color:var(--dim);overflow-wrap:anywhere}
.@log>:first-child{color:#fff}
.@layout:has(>.@start) .@log{display:none}`;

/** Keeps the game's messages in a list beside the picture, newest first. */
export function addLog(page: Page): void {
  const log = labeled(element("div", "log"), "log", "Messages");
  page.addStyles(SIDE_STYLES + STYLES);
  page.side.append(log);
  page.log = log;
  page.say = (text) => {
    log.prepend(element("p", "", text));
    if (log.childElementCount > MOST_LINES) log.lastChild?.remove();
  };
}
