import type { DefaultTheme } from "vitepress";

/** The manual comes before the API reference, except for the exact name of a class or another export. */
export const search: DefaultTheme.Config["search"] = {
  provider: "local",
  options: {
    miniSearch: {
      searchOptions: {
        // This is sent to the browser as text, so it may use nothing from outside itself.
        boostDocument: (id: string, term, section) => {
          if (!id.includes("/api/"))
            return /\/(glossary|architecture|performance)\./.test(id) ? 0.3 : 1;
          // An export is under two headings, such as "@cosmic/core" and "Classes".
          const { title, titles } = section as { title: string; titles: string[] };
          const name = title.replace(/^abstract |\(\)$/g, "").toLowerCase();
          if (titles.length !== 2 || name !== term) return 0.1;
          return titles[1] === "Classes" ? 10 : 1;
        },
      },
    },
  },
};
