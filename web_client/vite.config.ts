import { existsSync, readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { messages } from "./tooling/messages.ts";

const folder = `${import.meta.dirname}/src/pages`;
const pages = readdirSync(folder).filter((name) => existsSync(`${folder}/${name}/main.tsx`));

export default defineConfig({
  root: import.meta.dirname,
  plugins: [messages(`${import.meta.dirname}/src/locales/en.po`)],
  build: {
    target: ["safari16", "ios16", "chrome110", "firefox121"],
    assetsDir: "static",
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    manifest: "manifest.json",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: Object.fromEntries(pages.map((page) => [page, `src/pages/${page}/main.tsx`])),
      output: {
        codeSplitting: { groups: [{ name: "shell", test: /parts\/shell\/show_page|net\/load/ }] },
      },
    },
  },
});
