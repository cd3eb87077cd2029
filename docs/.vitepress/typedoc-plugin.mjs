import { Converter, PageEvent } from "typedoc";

/** @param {import("typedoc").Application} app */
export function load(app) {
  // A member is listed once, under the class that declares it.
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    const inherited = Object.values(project.reflections).filter(
      (it) => it.inheritedFrom?.reflection,
    );
    for (const member of inherited) project.removeReflection(member);
  });
  // The Markdown theme links to constructors, but gives them no anchors.
  app.renderer.on(PageEvent.END, (page) => {
    page.contents = page.contents?.replace(/\[(`constructor`)\]\([^)]*\)/g, "$1");
  });
}
