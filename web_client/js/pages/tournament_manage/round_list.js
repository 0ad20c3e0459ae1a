/** @import {Catalogue, PlannedRound, Programme} from "wire" */
/** @import {SharedProgramme} from "./programme.js" */
/** @import {RoundEditor} from "./round_editor.js" */
import { button, byId, h, keyedList, setText, svg } from "../../lib/dom.js";
import { counted, duration } from "../../lib/format.js";
import { billingText, caveatText, creditText, showFacts } from "../../ui/billing.js";
import { toastError } from "../../ui/dialogs.js";
import { nameTag } from "../../ui/person.js";

const STATES = { ahead: "", racing: "Racing", ended: "Ended", void: "Void", skipped: "Skipped" };
const SOURCES = { fresh: "fresh", collection: "from the collection", text: "a host's own" };

/**
 * @param {PlannedRound} round
 * @param {Catalogue} catalogue
 */
export function chartText({ chart }, catalogue) {
  return `${billingText(chart, catalogue)}, ${creditText(chart) || SOURCES[chart.source]}`;
}

/**
 * Gives the function that shows the rounds as they stand.
 * @param {SharedProgramme} programme
 * @param {Catalogue} catalogue
 * @param {Pick<RoundEditor, "open" | "hasUnsaved">} editor
 */
export function roundList(programme, catalogue, editor) {
  const show = keyedList(byId("rounds"), (key) => {
    const [name, tags] = [nameTag(), h("span", { class: "named" })];
    const [facts, caveat] = [h("span", { class: "muted" }), h("span", { class: "notice" })];
    const [up, down] = /** @type {const} */ ([-1, 1]).map((step) => {
      const arrow = svg(
        "svg",
        { class: `icon${step > 0 ? " down" : ""}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
        svg("path", { d: "m6 15 6-6 6 6" }),
      );
      const move = async () => {
        if (mover.ariaDisabled === "true") return;
        await programme.move(key, step).catch(toastError);
        // Moving a row in the page takes the keyboard's focus from it.
        if (document.activeElement === document.body) mover.focus({ preventScroll: true });
      };
      const mover = button({ class: "quiet" }, move, arrow);
      return mover;
    });
    const open = button({ class: "quiet" }, () => editor.open(key));
    const about = h("span", { class: "about" }, facts, caveat);
    const element = h("li", {}, h("span", { class: "named" }, name, tags), about, up, down, open);
    return {
      element,
      /** @param {PlannedRound} round */
      update(round) {
        const { rounds, window } = programme.value;
        const limit = window ? "" : ` ${duration(round.time_limit_s)}.`;
        element.dataset.state = round.state;
        setText(name, round.name);
        showFacts(tags, [
          ...tagsOf(round, programme.value),
          !round.is_fixed && editor.hasUnsaved(key) && "Not saved",
        ]);
        setText(facts, `${chartText(round, catalogue)}.${limit}`);
        setText(caveat, caveatText(round.chart));
        for (const [mover, way, neighbour] of /** @type {const} */ ([
          [up, "up", rounds[round.number - 2]],
          [down, "down", rounds[round.number]],
        ])) {
          mover.hidden = round.is_fixed;
          mover.ariaLabel = `Move ${round.name} ${way}`;
          mover.ariaDisabled = String(
            !neighbour || neighbour.is_fixed || neighbour.knockout !== round.knockout,
          );
        }
        const verb = round.is_fixed ? "Options" : "Edit";
        setText(open, verb);
        open.ariaLabel = `${verb}: ${round.name}`;
      },
    };
  });
  return () => show(programme.value.rounds.map((round) => [round.key, round]));
}

/**
 * @param {PlannedRound} round
 * @param {Programme} programme
 */
function tagsOf({ state, weight, cut, knockout, title, supplied_by_you: isOwn }, { window }) {
  const worth = weight === 0 ? Boolean(title) && "Warm-up" : weight > 1 && `Points ×${weight}`;
  return [
    STATES[state],
    window ? counted(weight, "point") : knockout ? "Knockout" : worth,
    cut !== null && `Top ${cut} go on`,
    isOwn && state === "ahead" && "You sit out",
  ];
}
