import { existsSync, readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { messages } from "./tooling/messages.ts";

const folder = `${import.meta.dirname}/src/pages`;
const pages = readdirSync(folder).filter((name) => existsSync(`${folder}/${name}/main.tsx`));

/**
 * Left alone, the bundler makes a file for each set of pages that share a module. These modules, with all that
 * they import, make a few larger ones, which compress better and take fewer requests.
 */
const SHARED_CHUNKS = {
  shell: [
    "lib/(format|motion)",
    "net/(load|navigate)",
    "parts/shell/\\w+",
    "parts/chart/(billing|chart_files|mosaic)",
    "parts/people/(name|name_field|standing)",
    "parts/sharing/(share|only_here)",
  ],
  race: [
    "board/fall",
    "input/editor",
    "lib/(awake|sound|steady)",
    "net/room_connection",
    "parts/board/(board|steady)",
    "parts/editor/editor",
  ],
  rivals: ["parts/board/watched_board", "parts/race/\\w+", "parts/story/\\w+"],
  steps: ["board/scene_words", "parts/board/(figure|step_reader)", "parts/rules/technique"],
  common: [
    "input/devices/gamepad",
    "lib/dates",
    "parts/people/ask_for_name",
    "parts/ranking/(ranking|review)",
    "parts/results/(attempt|practice|round_words)",
    "parts/rules/first_attempt",
    "parts/sharing/(address|share_round|share_sheet)",
    "parts/tournament/words",
    "parts/weeks/\\w+",
  ],
};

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
        codeSplitting: {
          groups: Object.entries(SHARED_CHUNKS).map(([name, modules]) => ({
            name,
            test: new RegExp(`/src/(${modules.join("|")})\\.tsx?$`),
          })),
        },
      },
    },
  },
});
