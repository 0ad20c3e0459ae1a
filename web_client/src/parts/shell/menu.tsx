import { t } from "../../lib/messages";
import { prefs } from "../../lib/storage";
import { Button } from "../controls/button";
import { Check, Select } from "../controls/form";
import { Dialog } from "../dialog/dialog";
import { GroupLinks } from "../friends/group_links";
import { PLACES } from "./places";
import type { PageOptions } from "./show_page";

export type MenuAction = [label: string, action: () => void];

const SWITCHES = [
  ["muted", t("Mute the sounds and vibration")],
  ["noShortcuts", t("Turn off shortcuts of one letter or sign")],
  ["fillsRest", t("Fill the rest as soon as my marks obey every rule")],
  ["tapErases", t("A second tap on a cell clears it")],
  ["tapCycles", t("A tap cycles Dark, White and blank")],
] as const;

export function Menu({ genre, menu, MenuSettings, onClose }: PageOptions & { onClose: () => void }) {
  const chosen = prefs.load();
  function choose(action: () => void) {
    onClose();
    // Once the menu has gone, so that the action can move the focus.
    queueMicrotask(action);
  }
  return (
    <Dialog id="menu" title={t("Menu")} onClose={() => onClose()}>
      <div id="menu-actions" class="stack">
        {menu?.().map(([label, action]) => (
          <Button key={label} onClick={() => choose(action)}>
            {label}
          </Button>
        ))}
      </div>
      {chosen.inGroup && <GroupLinks />}
      <div class="places">
        {[
          ...PLACES,
          ["/editor", t("Make a chart")],
          [`/learn?genre=${genre?.() ?? ""}`, t("How to play")],
        ].map(([href, name]) => (
          <Button key={href} href={href}>
            {name}
          </Button>
        ))}
      </div>
      <Select
        label={t("Theme")}
        value={document.documentElement.dataset.theme ?? chosen.theme}
        options={[
          ["auto", t("Follow the device")],
          ["light", t("Light")],
          ["dark", t("Dark")],
        ]}
        onChange={(theme) => {
          // boot.js follows this attribute.
          document.documentElement.dataset.theme = theme;
          prefs.save({ theme });
        }}
      />
      {SWITCHES.map(([name, label]) => (
        <Check
          key={name}
          label={label}
          checked={chosen[name]}
          onChange={(on) => prefs.save({ [name]: on })}
        />
      ))}
      {MenuSettings && <MenuSettings />}
    </Dialog>
  );
}
