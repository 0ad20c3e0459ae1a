import { byId, h } from "../../lib/dom.js";
import { setUpLayout } from "../../ui/layout.js";
import { keepRefreshed } from "../../ui/polling.js";
import { calendarSection } from "./calendar.js";
import { logSection } from "./log.js";
import { peopleSection } from "./people.js";
import { queueSection } from "./queue.js";
import { refreshShown, showSection } from "./section.js";
import { serverSection } from "./server.js";

const REFRESH_MS = 5000;
const SECTIONS = {
  Queue: queueSection(),
  People: peopleSection(),
  Calendar: calendarSection(),
  Server: serverSection(),
  Log: logSection(),
};

const links = Object.keys(SECTIONS).map((name) => h("a", { href: `#${name.toLowerCase()}` }, name));

function choose() {
  const chosen = Math.max(
    0,
    links.findIndex((link) => link.hash === location.hash),
  );
  for (const link of links) link.ariaCurrent = link === links[chosen] ? "page" : null;
  showSection(Object.values(SECTIONS)[chosen]);
}

setUpLayout();
byId("sections").append(...links);
choose();
addEventListener("hashchange", () => {
  choose();
  dispatchEvent(new Event("visibilitychange"));
});
keepRefreshed(refreshShown, REFRESH_MS);
