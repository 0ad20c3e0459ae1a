import "./embedding.css";
import type { ChallengeInfo, Embedding as Status } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { billingText } from "../chart/billing";
import { Button } from "../controls/button";
import { confirmed } from "../dialog/dialog";
import { share } from "../sharing/share";
import { frameCode } from "./frame_code";

/** Goes under a challenge's table. Everyone is told of an embed, and the maker gets its switch and its code. */
export function Embedding({ challenge: { id, yours, chart } }: { challenge: ChallengeInfo }) {
  const path = `/challenges/${id}/embedding`;
  const status = useLoad<Status>(path, { topic: `challenge:${id}`, isQuiet: true });
  if (!status.value) return null;

  async function turn(isOn: boolean) {
    const warning = t(
      "Anyone with this challenge's link can then study the chart before racing it. Its table will say so, even if you stop later.",
    );
    if (status.value?.was_shown || (await confirmed(t("Embed this chart?"), warning, t("Embed it"))))
      status.set(await api(path, { is_on: isOn }));
  }

  return (
    <>
      {status.value.was_shown && (
        <p id="was-embedded" class="muted">
          {t(
            "This challenge has been open to play with no clock, so some may have seen its chart before they raced it.",
          )}
        </p>
      )}
      {yours && <MakersSwitch status={status.value} title={chart.title ?? billingText(chart)} turn={turn} />}
    </>
  );
}

interface SwitchProps {
  status: Status;
  title: string;
  turn: (isOn: boolean) => Promise<void>;
}

function MakersSwitch({ status: { is_on: isOn, url, why_not: whyNot }, title, turn }: SwitchProps) {
  const code = frameCode(url, title);
  return (
    <section id="embedding" class="card stack">
      <h2>{t("Embed it in a blog")}</h2>
      <p class="muted">{t("Readers play it in your page, with no clock and no sign-up.")}</p>
      {whyNot && <p class="notice">{whyNot}</p>}
      {isOn ? (
        <>
          <textarea
            readonly
            rows={5}
            value={code}
            aria-label={t("Code to paste into a page")}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="row">
            <Button look="primary" onClick={() => share(code, t("Code copied."))}>
              {t("Copy code")}
            </Button>
            <Button href={url} target="_blank">
              {t("Preview")}
            </Button>
            <Button look="link" onClick={() => turn(false)}>
              {t("Stop embedding")}
            </Button>
          </div>
        </>
      ) : (
        !whyNot && (
          <div class="row">
            <Button onClick={() => turn(true)}>{t("Turn embedding on")}</Button>
          </div>
        )
      )}
    </section>
  );
}
