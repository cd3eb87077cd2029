import type { Game } from "@cosmic/core";
import type { MountedGame } from "@cosmic/play/browser";
import { type Theme, withBase } from "vitepress";
import DefaultTheme, { VPButton } from "vitepress/theme";
import { defineComponent, h, nextTick, onBeforeUnmount, ref } from "vue";

async function plain(
  example: Promise<{ default: Game }>,
  element: HTMLElement,
): Promise<MountedGame> {
  const [{ mount }, game] = await Promise.all([import("@cosmic/play/browser"), example]);
  return mount(game.default, element);
}

const EXAMPLES: Record<string, (element: HTMLElement) => Promise<MountedGame>> = {
  rocks: (element) => plain(import("../../examples/rocks.ts"), element),
  "brick-breaker": (element) => plain(import("../../examples/brick-breaker/src/game.ts"), element),
};

const FRAME = "width: 100%; height: 560px; border: 0; border-radius: 8px; overflow: hidden";

/** One of the examples. It waits to be asked for, since a game takes the keyboard. */
const Playable = defineComponent(
  (props: { example: string }) => {
    const element = ref<HTMLElement>();
    let unmount: (() => void) | undefined;
    const isOpen = ref(false);
    async function open(): Promise<void> {
      isOpen.value = true;
      await nextTick();
      const mounted = element.value && (await EXAMPLES[props.example]?.(element.value));
      unmount = mounted?.unmount;
      // The reader may have left the page while the game was on its way.
      if (!element.value) unmount?.();
    }
    onBeforeUnmount(() => unmount?.());
    return () =>
      isOpen.value
        ? h("div", { ref: element, class: "vp-raw", style: FRAME })
        : h(VPButton, { text: "▶ Play it here", onClick: open });
  },
  { props: ["example"] },
);

/** The arcade, or one game of it. It is built beside these pages. */
const Arcade = defineComponent(
  (props: { game?: string }) => () =>
    h("iframe", {
      src: withBase(`/arcade/${props.game ? `${props.game}/` : ""}`),
      title: "The arcade",
      loading: "lazy",
      style: FRAME,
    }),
  { props: ["game"] },
);

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component("Playable", Playable).component("Arcade", Arcade);
  },
} satisfies Theme;
