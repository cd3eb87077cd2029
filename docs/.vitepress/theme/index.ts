import type { Game } from "@cosmic/core";
import { type Theme, withBase } from "vitepress";
import DefaultTheme, { VPButton } from "vitepress/theme";
import { defineComponent, h, onBeforeUnmount, ref } from "vue";

const EXAMPLES: Record<string, () => Promise<{ default: Game }>> = {
  rocks: () => import("../../examples/rocks.ts"),
  "brick-breaker": () => import("../../examples/brick-breaker/src/game.ts"),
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
      const loading = [import("@cosmic/play/browser"), EXAMPLES[props.example]?.()] as const;
      const [{ mount }, example] = await Promise.all(loading);
      if (example && element.value) ({ unmount } = mount(example.default, element.value));
    }
    onBeforeUnmount(() => unmount?.());
    return () =>
      isOpen.value
        ? h("div", { ref: element, class: "vp-raw", style: FRAME })
        : h(VPButton, { text: "▶ Play it here", onClick: open });
  },
  { props: ["example"] },
);

/** The arcade, which is built beside these pages. */
const Arcade = defineComponent(
  () => () =>
    h("iframe", { src: withBase("/arcade/"), title: "The arcade", loading: "lazy", style: FRAME }),
);

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component("Playable", Playable).component("Arcade", Arcade);
  },
} satisfies Theme;
