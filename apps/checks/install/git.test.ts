import { join } from "node:path";
import { test } from "vitest";
import { blankProject, freshRepository, run, scratchFolder } from "./support.ts";
import { expectWorkingInstall } from "./working-install.ts";

const folder = scratchFolder();

test("the repository installs into a blank project by its git URL", async () => {
  const repository = await freshRepository(join(folder, "cosmic"));
  const project = blankProject(join(folder, "project"));
  await run(project, "npm", "install", "--allow-git=root", `git+file://${repository}`);
  await expectWorkingInstall(project);
});
