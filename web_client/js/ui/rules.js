/** @import {Lesson} from "wire" */
import { byId, h } from "../lib/dom.js";
import { api } from "../net/api.js";

let wanted = "";

export async function openRules(genreId = "") {
  if (genreId !== wanted) {
    byId("rules-title").textContent = "Rules";
    byId("rules-body").replaceChildren();
  }
  wanted = genreId;
  byId("rules", HTMLDialogElement).showModal();
  /** @type {Lesson | undefined} */
  const lesson = await api(`/lesson?genre=${genreId}`).catch(({ message }) => {
    byId("rules-body").textContent = message;
  });
  if (!lesson) return;
  // Only now, since an import that failed while offline would stay failed.
  const parts = await Promise.all([import("./picture.js"), import("./controls_help.js")]).catch(
    console.error,
  );
  if (genreId !== wanted) return;
  const [figure, controlsHelp] = [parts?.[0].figure, parts?.[1].controlsHelp];
  if (controlsHelp && !byId("rules").querySelector(".controls")) byId("rules").append(controlsHelp());
  const { name, rules, example, figures } = lesson;
  const pictures = example.landing
    ? [example, { ...example, caption: "After the drop", dropped: true }]
    : [example];
  byId("rules-title").textContent = `${name} rules`;
  byId("rules-body").replaceChildren(
    figure
      ? h("div", { class: "figures" }, ...pictures.map(figure))
      : h(
          "p",
          { class: "notice" },
          "Could not load the pictures or the controls. Reload the page to try again.",
        ),
    h("ol", {}, ...rules.map((rule) => h("li", {}, rule))),
    h("div", { class: "gallery" }, ...(figure && !example.landing ? figures.map(figure) : [])),
  );
}
