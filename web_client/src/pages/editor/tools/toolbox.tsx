import "./toolbox.css";
import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import { chosenToolId } from "../state";
import { easel, tool, tools } from "./chosen";
import { keepFocus } from "./number_pad";

/** The tools, and under them the keys or the help of the one in hand. */
export function Toolbox() {
  const chosen = tool.value;
  const caption = easel.value?.tools.find(({ kind }) => `clue ${kind}` === chosen?.id)?.caption;
  return (
    <div class="toolbox">
      <div id="tools" role="toolbar" aria-label={t("Tools")}>
        {tools.value.map(({ id, label, icon, key }) => (
          <Button
            key={id}
            aria-pressed={id === chosen?.id}
            aria-keyshortcuts={key}
            onMouseDown={keepFocus}
            onClick={() => {
              chosenToolId.value = id;
            }}
          >
            {icon}
            <span>{label}</span>
          </Button>
        ))}
      </div>
      <div class="tool-pad">
        {!chosen?.type && <p class="tool-help">{chosen?.help}</p>}
        {chosen?.Pad && <chosen.Pad />}
      </div>
      <p class="tool-caption muted">{caption}</p>
    </div>
  );
}
