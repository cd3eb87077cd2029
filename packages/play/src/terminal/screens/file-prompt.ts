import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename } from "node:path";
import type { Dialog } from "@cosmic/render/terminal";
import { readTextFile, writeTextFile } from "@cosmic/state/node";
import type { PickedFile } from "../../session/files.ts";
import type { Command } from "../input/terminal-input.ts";

interface Question {
  readonly title: string;
  readonly note: string;
  typed: string;
  answer(typed: string | undefined): void;
}

/** Asks for a path, where a browser would show its file picker or download a file. */
export class FilePrompt {
  #question: Question | undefined;

  get dialog(): Dialog | undefined {
    const question = this.#question;
    if (!question) return undefined;
    const lines = [`${question.typed}▏`.padEnd(40), ...(question.note ? ["", question.note] : [])];
    return { title: question.title, lines };
  }

  async pickFile(): Promise<PickedFile | undefined> {
    const path = pathOf(await this.#ask("Open which file?", ""));
    if (!path) return undefined;
    return { name: basename(path), read: (maxBytes) => readTextFile(path, maxBytes) };
  }

  /** Writes a file, and gives its path. One that exists is replaced only if it is named twice. */
  async download(fileName: string, text: string): Promise<string | undefined> {
    let path = pathOf(await this.#ask("Save as", fileName));
    for (let warned = ""; path && path !== warned && existsSync(path); ) {
      warned = path;
      path = pathOf(await this.#ask("Save as", path, "That file exists. Enter replaces it."));
    }
    if (path) await writeTextFile(path, text);
    return path;
  }

  /** Takes a key if a path is being asked for, and says whether it did. */
  command({ key, text, isRepeat }: Command): boolean {
    const question = this.#question;
    if (!question) return false;
    if (key === "Backspace") question.typed = [...question.typed].slice(0, -1).join("");
    else if (key === "Ctrl-U") question.typed = "";
    else if (key !== "Enter" && key !== "Escape") question.typed += text;
    else if (!isRepeat) {
      this.#question = undefined;
      question.answer(key === "Enter" ? question.typed : undefined);
    }
    return true;
  }

  #ask(title: string, typed: string, note = ""): Promise<string | undefined> {
    return new Promise((answer) => {
      this.#question = { title, typed, note, answer };
    });
  }
}

/** A terminal puts quotes round a file that is dropped on it, and no shell is here to expand `~`. */
function pathOf(typed: string | undefined): string | undefined {
  const bare = typed?.trim().replace(/^(['"])(.*)\1$/, "$2");
  return bare?.replace(/^~(?=[/\\]|$)/, homedir);
}
