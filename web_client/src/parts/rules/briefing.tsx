// A teaching chart says what it teaches before its clock starts.

import "./briefing.css";
import type { ChartListing, Techniques } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { Button } from "../controls/button";
import { Dialog, openDialog } from "../dialog/dialog";
import { Technique } from "./technique";

/**
 * Gives whether the player wants to begin.
 * @param terms Of the attempt, if it is timed.
 */
export async function brief({ title, genre, teaches }: ChartListing, terms: string) {
  const { techniques } = await api<Techniques>(`/techniques?genre=${genre}`);
  const technique = techniques.find(({ name }) => name === teaches);
  // The focus starts at the top, or a small screen would open on the buttons, past the lesson.
  const heading = (
    <span tabIndex={-1} autofocus>
      {t("{chart} teaches: {technique}", { chart: title ?? "", technique: teaches ?? "" })}
    </span>
  );
  const answer = await openDialog<boolean>((close) => (
    <Dialog id="briefing" title={heading} isQuestion onClose={() => close()}>
      {technique && <Technique technique={technique} />}
      <div class="stack foot">
        <p class="muted">{terms}</p>
        <div class="row end">
          <Button onClick={() => close()}>{t("Cancel")}</Button>
          <Button look="primary" guarded onClick={() => close(true)}>
            {t("Start")}
          </Button>
        </div>
      </div>
    </Dialog>
  ));
  return answer === true;
}
