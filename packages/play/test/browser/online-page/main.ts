import { mount } from "@cosmic/play/browser";
import { tally } from "./tally.ts";

const online = new URLSearchParams(location.search).get("relay") ?? undefined;
window.cosmic = mount(tally, document.querySelector("main")!, { online });
