import { existsSync, readdirSync, readFileSync } from "node:fs";
import { defineConfig, minifySync, type Plugin } from "vite";
import { messages } from "./tooling/messages.ts";

const folder = `${import.meta.dirname}/src/pages`;
const pages = readdirSync(folder).filter((name) => existsSync(`${folder}/${name}/main.tsx`));

/**
 * Left alone, the bundler makes a file for each set of pages that share a module. These modules, with all that
 * they import and no earlier group has, make a few larger ones, which compress better and take fewer requests.
 */
const SHARED_CHUNKS = {
  shell: [
    "lib/(format|motion)",
    "net/(catalogue|load|navigate)",
    "parts/shell/(code_form|house_rules|show_page)",
    "parts/chart/(billing|drop_zone|mosaic)",
    "parts/people/(name|name_field)",
    "parts/sharing/(share|only_here)",
    "parts/sign_in/played_before",
  ],
  race: [
    "board/fall",
    "input/editor",
    "lib/(awake|sound|steady)",
    "net/room_connection",
    "parts/board/board",
    "parts/editor/editor",
  ],
  frames: [
    "parts/dialog/dialog",
    "parts/people/standing",
    "parts/sharing/copy_dialog",
    "parts/shell/(page_head|problem)",
  ],
  topics: ["net/(following|topics)"],
  common: [
    "board/edge_notes",
    "input/devices/gamepad",
    "lib/dates",
    "parts/editor/confirm_restart",
    "parts/friends/\\w+",
    "parts/people/(ask_for_name|conduct)",
    "parts/ranking/\\w+",
    "parts/results/(attempt|pace|practice|round_words)",
    "parts/rules/first_attempt",
    "parts/sharing/(address|challenge_button|share_round|share_sheet)",
    "parts/shell/menu",
    "parts/tournament/(list|words)",
    "parts/weeks/\\w+",
  ],
  charts: ["parts/chart/\\w+"],
  rivals: ["parts/board/watched_board", "parts/(race|story)/\\w+", "parts/results/round_results"],
  steps: [
    "input/hints/hints",
    "parts/board/(figure|step_reader)",
    "parts/editor/hint",
    "parts/rules/(briefing|rules_dialog)",
  ],
  tournament_parts: ["parts/tournament/(follower|host_buttons|podium|seat|situation_card|status)"],
};

/** The one script that is no module, and that old browsers must be able to read. */
const boot: Plugin = {
  name: "boot",
  generateBundle() {
    const source = readFileSync(`${import.meta.dirname}/public/boot.js`, "utf8");
    const { code } = minifySync("boot.js", source, { compress: false, mangle: false });
    this.emitFile({ type: "asset", fileName: "boot.js", source: code });
  },
};

export default defineConfig({
  root: import.meta.dirname,
  plugins: [messages(`${import.meta.dirname}/src/locales/en.po`), boot],
  build: {
    target: ["safari16", "ios16", "chrome110", "firefox121"],
    assetsDir: "static",
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    manifest: "manifest.json",
    modulePreload: {
      polyfill: false,
      // Every page has the shell already, so no chunk need carry its name.
      resolveDependencies: (_, files) => files.filter((file) => !file.startsWith("static/shell-")),
    },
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
