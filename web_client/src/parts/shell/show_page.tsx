import "../../styles/palette.css";
import "../../styles/base.css";
import "./shell.css";
import { type FunctionComponent, render } from "preact";
import { watchKeyboard } from "../../input/devices/keyboard";
import type { Intent } from "../../input/intents";
import { lazy } from "../../lib/lazy";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { prefs } from "../../lib/storage";
import { OpenDialogs, openOnArrival } from "../dialog/open_dialogs";
import { unanswered } from "../merging/unanswered";
import { Bar } from "./bar";
import type { MenuAction } from "./menu";
import { Announcer, Banner, Toast } from "./notices";

export interface PageOptions {
  /** Whose rules to show. */
  genre?: () => string | undefined;
  /** The actions that make sense now. */
  menu?: () => MenuAction[];
  /** The page's own settings, at the foot of the menu. */
  MenuSettings?: FunctionComponent;
  /** Hears the keys and the gamepad. True if the intent was used. */
  handle?: (intent: Intent) => boolean;
  /** What the middle of the bar shows. */
  BarCentre?: FunctionComponent;
  /** A page with a board has no links in its bar, since nothing should lead out of a race by accident. */
  hasBoard?: boolean;
  /** Whether to tell of friends in this group's room now. By default, only on a page without a board. */
  takesCall?: (group: string) => boolean;
  /** No bar, menu or keys. */
  isBare?: boolean;
}

const call = lazy(() => import("../friends/call"));
const gamepad = lazy(() => import("../../input/devices/gamepad"));
const menu = lazy(() => import("./menu"));
const merging = lazy(() => import("../merging/welcome_back"));
const rules = lazy(() => import("../rules/rules_dialog"));

/** Starts a page, inside what every page has. */
export function showPage(Page: FunctionComponent, options: PageOptions = {}) {
  const own = {
    rules: () =>
      openOnArrival(rules.need(), (chunk, close) => (
        <chunk.RulesDialog genre={options.genre?.()} onClose={close} />
      )),
    menu: () => openOnArrival(menu.need(), ({ Menu }, close) => <Menu {...options} onClose={close} />),
    mute() {
      prefs.save({ muted: !prefs.load().muted });
      toast(prefs.load().muted ? t("Sounds are off.") : t("Sounds are on."));
    },
  };
  function handle(intent: Intent) {
    if (intent.type !== "rules" && intent.type !== "menu" && intent.type !== "mute")
      return options.handle?.(intent) ?? false;
    own[intent.type]();
    return true;
  }
  if (!options.isBare) {
    watchKeyboard(handle);
    const startPad = async () => (await gamepad.need())?.watchGamepad(handle);
    // One that the last page has woken may be there already.
    if (navigator.getGamepads?.().some(Boolean)) startPad();
    else addEventListener("gamepadconnected", startPad, { once: true });
  }
  render(
    <>
      {!options.isBare && <Bar {...options} onRules={own.rules} onMenu={own.menu} />}
      <Banner />
      <Page />
      {!options.isBare && <Friends isWanted={options.takesCall ?? (() => !options.hasBoard)} />}
      <OpenDialogs />
      <Toast />
      <Announcer />
    </>,
    document.body.appendChild(Object.assign(document.createElement("div"), { id: "app" })),
  );
  if (!options.isBare && !options.hasBoard && unanswered.load().offer)
    merging.need().then((chunk) => chunk?.askAgain());
}

function Friends(props: { isWanted: (group: string) => boolean }) {
  const Call = prefs.load().inGroup && call.value?.Call;
  return Call ? <Call {...props} /> : null;
}
