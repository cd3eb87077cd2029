import type { Locator, Page } from "playwright-core";

export function button(page: Page | Locator, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** Clicks buttons, one after another. */
export async function click(page: Page | Locator, ...names: string[]) {
  for (const name of names) await button(page, name).last().click();
}

export async function reload(page: Page) {
  await page.reload();
  await page.evaluate(() => window.cosmic.ready);
}

export function stepsOf(page: Page) {
  return page.evaluate(() => window.cosmic.world?.steps);
}

/** Clicks a button, and gives the name and text of the file that it downloads. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  const chunks = await (await file.createReadStream()).toArray();
  return { name: file.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}

/** Clicks a button, and answers its file picker. */
export async function upload(page: Page, name: string, text: string, fileName = "game.json") {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), click(page, name)]);
  await picker.setFiles({ name: fileName, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Drops a file on the game. */
export async function drop(page: Page, text: string, fileName = "game.json") {
  const dataTransfer = await page.evaluateHandle(
    ([text, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], fileName));
      return transfer;
    },
    [text, fileName],
  );
  await page.dispatchEvent(".cosmic-host", "drop", { dataTransfer });
}
