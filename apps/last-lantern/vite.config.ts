import { defineConfig } from "vite";

// A library build puts the pictures and music inside the module, so Node can import it.
export default defineConfig({
  build: {
    lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" },
    minify: false,
    rolldownOptions: { external: [/^@cosmic\//, "valibot"] },
  },
});
