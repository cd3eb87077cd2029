import type { Connect, Plugin } from "vite";

/** Sends `/asteroids` to `/asteroids/`, as static hosts do and Vite's own servers do not. */
export function trailingSlash(pages: readonly string[]): Plugin {
  const redirect: Connect.NextHandleFunction = (request, response, next) => {
    const [, page, query = ""] = /^\/([^/?]+)(\?.*)?$/.exec(request.url ?? "") ?? [];
    if (pages.includes(`${page}/`)) response.writeHead(302, { Location: `${page}/${query}` }).end();
    else next();
  };
  return {
    name: "trailing-slash",
    configureServer: ({ middlewares }) => void middlewares.use(redirect),
    configurePreviewServer: ({ middlewares }) => void middlewares.use(redirect),
  };
}
