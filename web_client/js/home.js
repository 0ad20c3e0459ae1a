import { byId } from "./lib/dom.js";
import { api } from "./net/api.js";
import { setUpChrome } from "./ui/chrome.js";
import { goRacing } from "./ui/going.js";
import { Importer } from "./ui/importer.js";
import { playShowcase } from "./ui/showcase.js";

setUpChrome();
byId("create").onclick = () => goRacing({});
/** @type {Importer} */
const importer = new Importer(byId("own-chart", HTMLFormElement), "Race it", (chart) =>
  goRacing({ chart }, (refusal) => importer.refuse(refusal)),
);
api("/lesson").then(
  (lesson) => playShowcase(byId("showcase"), lesson.example),
  () => byId("showcase").remove(),
);
