import type { ChoicePicker } from "../../input/choice-picker.ts";
import type { KeyReport } from "../tty/decoder.ts";

/** Gives a key to the line of text that is being typed for a choice. */
export function typeInto(
  picker: ChoicePicker,
  report: KeyReport,
  key: string,
  isRepeat: boolean,
): void {
  const { entry } = picker;
  if (!entry) return;
  if (key === "Backspace") {
    const last = [...new Intl.Segmenter().segment(entry.text)].at(-1);
    entry.text = entry.text.slice(0, last?.index);
  } else if (report.withControl && key === "u") entry.text = "";
  else if (key === "Enter" && !isRepeat) picker.submitEntry();
  else if (key === "Escape" && !isRepeat) picker.cancelEntry();
  else if (!report.withControl) entry.text += report.text;
}
