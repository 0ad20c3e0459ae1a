/** @import {Scene, Source} from "./scene.js" */
import { byId, setText } from "../../lib/dom.js";
import { catalogue } from "../../ui/catalogue.js";
import { setUpControls } from "./controls.js";
import { FinishBanner } from "./finish_banner.js";
import { RoomSource } from "./room_source.js";
import { Slideshow } from "./slideshow.js";
import { TournamentSource } from "./tournament_source.js";

const DRAW_EVERY_MS = 200;

const stage = byId("stage");
const { kind, code = "" } = stage.dataset;
const offered = await catalogue();
/** @type {Source} */
const source = kind === "room" ? new RoomSource(code, offered) : new TournamentSource(code, offered);
const slideshow = new Slideshow();
const banner = new FinishBanner(byId("flash"));

function draw() {
  const scene = source.scene();
  if (!scene || stage.hidden) return;
  showFrame(scene);
  slideshow.show(scene.moment, scene.slides);
  banner.follow(scene.race, scene.finishers);
}

/** @param {Scene} scene */
function showFrame({ title, subtitle, clock, url, announcement, boardsNote }) {
  const address = url.replace(/^https:\/\//, "");
  const texts = {
    title,
    subtitle,
    "clock-time": clock?.time ?? "",
    "clock-note": clock?.note ?? "",
    address,
    announcement,
    "boards-note": boardsNote,
    "way-in-address": `Join at ${address}`,
  };
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
  byId("way-in").hidden = !url;
  byId("stage-clock").classList.toggle("urgent", Boolean(clock?.urgent));
  byId("address").style.setProperty("--letters", String(address.length));
}

setUpControls(
  kind === "room",
  (wanted) => source.wantBoards(wanted),
  () => {
    slideshow.skip();
    draw();
  },
);
setInterval(draw, DRAW_EVERY_MS);
addEventListener("resize", draw);
