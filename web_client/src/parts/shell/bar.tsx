import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { Button } from "../controls/button";
import { Icon } from "../controls/icon";
import { PLACES } from "./places";
import type { PageOptions } from "./show_page";

export function Bar(props: PageOptions & { onRules: () => void; onMenu: () => void }) {
  const { BarCentre, hasBoard, onRules, onMenu } = props;
  return (
    <header class="bar">
      <a class="brand" href="/">
        <img src={site.logo} alt="" width="30" height="30" />
        <span dir="auto">{site.site_name}</span>
      </a>
      <div id="bar-centre">{BarCentre && <BarCentre />}</div>
      <nav aria-label={t("Site")}>
        {!hasBoard && (
          <div class="main-places">
            {PLACES.map(([href, name]) => (
              <a key={href} href={href} aria-current={href === location.pathname ? "page" : undefined}>
                {name}
              </a>
            ))}
          </div>
        )}
        <Button look="quiet" onClick={onRules}>
          <Icon path="M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.500 1.200-1.500 2.500M12 19h.1" />
          <span>{t("Rules")}</span>
        </Button>
        <Button look="quiet" onClick={onMenu}>
          <Icon path="M4 7h16M4 12h16M4 17h16" />
          <span>{t("Menu")}</span>
        </Button>
      </nav>
    </header>
  );
}
