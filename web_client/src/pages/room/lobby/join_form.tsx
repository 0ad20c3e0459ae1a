import { createRef, type TargetedSubmitEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isolated } from "../../../lib/format";
import { sentences, t } from "../../../lib/messages";
import { api } from "../../../net/api";
import { choosesToShow, isInTournament, type Model } from "../../../net/room_model";
import { billingText } from "../../../parts/chart/billing";
import { Button } from "../../../parts/controls/button";
import { Form } from "../../../parts/controls/form";
import { NameField, nameDraft } from "../../../parts/people/name_field";
import { HouseRules } from "../../../parts/shell/house_rules";
import { PlayedBefore } from "../../../parts/sign_in/played_before";
import { mode, send, useRefusal } from "../state";

/** It takes the focus when the form goes. */
export const readyButton = createRef<HTMLButtonElement>();

/** Outside the form, which is made anew when a race starts. */
const draft = nameDraft();
/** Someone who has just made the room, and has a name, need not give it again. */
let joinsAtOnce = location.hash === "#new";
if (joinsAtOnce) history.replaceState(null, "", location.pathname);

/** The form by which a visitor takes a seat, or gives a name to watch under. */
export function JoinForm({ model }: { model: Model }) {
  const { phase, managed } = model.room;
  // A tournament seats its own players.
  const isClosed = isInTournament(model) && (phase === "lobby" || managed?.waits_for_absent);
  return model.me || isClosed || mode === "stream" ? null : <OpenForm model={model} />;
}

function OpenForm({ model }: { model: Model }) {
  const { room } = model;
  const [isLobby, cameToWatch] = [room.phase === "lobby", mode !== ""];
  const form = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState("");
  useRefusal("join", ({ message }) => {
    setRefusal(message);
    return true;
  });

  useLayoutEffect(() => {
    const element = form.current;
    if (isLobby && !cameToWatch) element?.querySelector("input")?.focus();
    return () => {
      if (element?.contains(document.activeElement))
        queueMicrotask(() => readyButton.current?.focus({ preventScroll: true }));
    };
  }, []);

  useEffect(() => {
    if (!joinsAtOnce || !draft.text.value) return;
    joinsAtOnce = false;
    if (!draft.isEdited) send({ type: "join", name: draft.text.value });
  }, [draft.text.value]);

  async function join({ submitter }: TargetedSubmitEvent<HTMLFormElement>) {
    const racing = cameToWatch === (submitter?.getAttribute("value") === "instead");
    setRefusal("");
    const name = draft.isEdited ? draft.text.value : await draft.read();
    // The room says what is wrong with a name, so the profile's refusal of it needs no word.
    if (send({ type: "join", name, racing }) && draft.isEdited)
      api("/me", { name }).then(
        () => draft.text.value === name && draft.show(name),
        () => {},
      );
  }

  const hasSeats = !cameToWatch && !room.managed;
  const takeSeat = isLobby ? t("Take a seat") : t("Take a seat for the next round");
  const instead = cameToWatch
    ? !room.managed && !room.solo && (isLobby ? t("Take a seat instead") : takeSeat)
    : hasSeats && t("Only watch and chat");
  return (
    <Form ref={form} id="join" class="card stack" onSubmit={join}>
      <h2>{hasSeats ? takeSeat : t("Want to chat?")}</h2>
      <p class="muted">{aboutText(model)}</p>
      <div class="row">
        <NameField draft={draft} />
        <Button type="submit" look="primary">
          {cameToWatch ? t("Watch and chat") : t("Join")}
        </Button>
      </div>
      <p class="error" role="alert">
        {refusal}
      </p>
      <div class="row spread">
        {" "}
        {instead && (
          <Button type="submit" look="link" value="instead">
            {instead}
          </Button>
        )}
        <PlayedBefore draft={draft} />
      </div>
      <HouseRules />
    </Form>
  );
}

function aboutText(model: Model) {
  const { room } = model;
  const [chart, host] = [billingText(room.chart), room.people.find(({ id }) => id === room.host)];
  return sentences(
    host ? t("{chart}, hosted by {host}.", { chart, host: isolated(host.name) }) : t("{chart}.", { chart }),
    room.phase === "racing" &&
      choosesToShow(model) &&
      t("With a name, the racers know who would like to see their boards."),
  );
}
