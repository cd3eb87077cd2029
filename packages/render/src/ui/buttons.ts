import { box } from "../figures/shapes.ts";
import { type Drawing, place } from "../scene/drawing.ts";
import { type TextStyle, text } from "../text/text.ts";
import { hotspot } from "./hotspot.ts";

/** What {@link choiceButtons} needs to know of a choice. */
export interface LabelledChoice {
  /** What is picked. */
  readonly id: string;
  /** What the button says. */
  readonly label: string;
}

/** See {@link choiceButtons}. */
export interface ChoiceButtonsOptions<Item extends LabelledChoice = LabelledChoice> {
  /** The id to highlight: `view.focus`. */
  readonly focus?: string | undefined;
  /** Whether they stand one below another, which is the default, or side by side. */
  readonly direction?: "column" | "row";
  /** Each button's width. Defaults to 200. */
  readonly width?: number;
  /** Each button's height. Defaults to 40. */
  readonly height?: number;
  /** The space between buttons. Defaults to 10. */
  readonly gap?: number;
  /** The colour of the button that has focus. Defaults to gold. */
  readonly highlight?: string;
  /** How labels are set. They are wrapped to fit. */
  readonly text?: TextStyle;
  /** Draws one button round the origin, in place of the plain box and label. */
  readonly draw?: (choice: Item, hasFocus: boolean) => Drawing;
}

/**
 * A column of buttons or a row of cards, centred on the origin, each with its {@link hotspot}.
 * @example hud(choiceButtons(this.choices(), { focus: view.focus }), { x: 400, y: 300 })
 */
export function choiceButtons<Item extends LabelledChoice>(
  choices: readonly Item[],
  options: ChoiceButtonsOptions<Item> = {},
): Drawing {
  const { focus, direction, width = 200, height = 40, gap = 10, highlight = "gold" } = options;
  const plain = ({ label }: Item, hasFocus: boolean): Drawing => [
    box(width, height, { fill: "#000c", stroke: hasFocus ? highlight : "#888" }),
    text(label, {
      width: width * 0.9,
      ...options.text,
      // Bold shows the focus where colour cannot, as in a plain terminal.
      ...(hasFocus && { fill: highlight, bold: true }),
    }),
  ];
  const { draw = plain } = options;
  return choices.map((choice, at) => {
    const along = at - (choices.length - 1) / 2;
    const placement =
      direction === "row" ? { x: along * (width + gap) } : { y: along * (height + gap) };
    // The area is the button's own, so that one which grows with focus does not flicker at its edge.
    const area = hotspot(choice.id, box(width, height, { alpha: 0 }));
    return place([area, draw(choice, choice.id === focus)], placement);
  });
}
