import type { Game } from "@cosmic/core";
import type { MountedGame } from "@cosmic/play/browser";
import { type Theme, withBase } from "vitepress";
import DefaultTheme, { VPButton } from "vitepress/theme";
import { defineComponent, h, nextTick, onBeforeUnmount, onMounted, ref } from "vue";

async function plain(
  example: Promise<{ default: Game }>,
  element: HTMLElement,
): Promise<MountedGame> {
  const [{ mount }, game] = await Promise.all([import("@cosmic/play/browser"), example]);
  return mount(game.default, element);
}

/** A game of the arcade, in a frame. Its page says so itself if its script does not load. */
async function framed(game: string, element: HTMLElement): Promise<{ unmount(): void }> {
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: withBase(`/arcade/${game}/`), title: game, allow: "fullscreen" });
  frame.style.cssText = "width: 100%; height: 100%; border: 0";
  frame.onload = () => frame.contentWindow?.focus();
  element.append(frame);
  return { unmount: () => frame.remove() };
}

const EXAMPLES: Record<string, (element: HTMLElement) => Promise<{ unmount(): void }>> = {
  rocks: (element) => plain(import("../../examples/rocks.ts"), element),
  slingshot: (element) => plain(import("../../examples/slingshot.ts"), element),
  bellwether: (element) => framed("bellwether", element),
  "last-lantern": (element) => framed("last-lantern", element),
  "brick-breaker": (element) => plain(import("../../examples/brick-breaker/src/game.ts"), element),
};

/** On a short screen it fits under the site's bars. */
const FRAME =
  "width: 100%; height: min(560px, 100svh - 128px); scroll-margin: 112px 0 16px; " +
  "border: 0; border-radius: 8px; overflow: hidden";

/** One of the examples. It waits to be asked for, since a game takes the keyboard. */
const Playable = defineComponent(
  (props: { example: string }) => {
    const element = ref<HTMLElement>();
    let unmount: (() => void) | undefined;
    const state = ref<"inert" | "ready" | "open" | "failed">("inert");
    async function open(): Promise<void> {
      state.value = "open";
      await nextTick();
      const { value: box } = element;
      box?.scrollIntoView({ block: "nearest" });
      try {
        unmount = box && (await EXAMPLES[props.example]?.(box))?.unmount;
      } catch {
        state.value = "failed";
      }
      // The reader may have left the page while the game was on its way.
      if (!element.value) unmount?.();
    }
    onMounted(() => {
      state.value = "ready";
    });
    onBeforeUnmount(() => unmount?.());
    return () => {
      if (state.value === "open") return h("div", { ref: element, class: "vp-raw", style: FRAME });
      if (state.value === "ready") return h(VPButton, { text: "▶ Play it here", onClick: open });
      // Until the page's own script has run, there is no button that could work.
      return h("p", { role: "status" }, state.value === "failed" ? NOT_LOADED : NEEDS_SCRIPT);
    };
  },
  { props: ["example"] },
);

const NEEDS_SCRIPT = "The game plays here when this page's scripts have loaded.";
const NOT_LOADED = "The game could not load. Allow scripts on this page, and reload it.";

/** The arcade, which is built beside these pages. */
const Arcade = defineComponent(() => () => {
  const src = withBase("/arcade/");
  return h("iframe", {
    src,
    title: "The arcade",
    loading: "lazy",
    allow: "fullscreen",
    style: FRAME,
  });
});

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component("Playable", Playable).component("Arcade", Arcade);
  },
} satisfies Theme;
