import type { QueuePlace } from "wire";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import { load } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { Check, Form, TextField } from "../../parts/controls/form";
import { PageHead } from "../../parts/shell/page_head";
import { Problem } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { PlayedBefore } from "../../parts/sign_in/played_before";
import { computers, isInNameField, place, secondsLeft, typedName } from "./queue";

const hasMissed = new URLSearchParams(location.search).has("missed");
const own = load<{ name: string | null }>("/me/name");

function Queue() {
  const { refusal } = place;
  if (refusal?.code === "no-identity" || refusal?.code === "banned") return <Problem refusal={refusal} />;
  return (
    <main class="narrow card stack">
      <PageHead part="race" title={t("Quick race")} />
      <p role="status">
        {sentences(
          hasMissed && t("That race did not come about."),
          refusal && !place.value ? refusal.message : othersText(place.value),
        )}
      </p>
      <p class="muted">{outlookText(secondsLeft.value)}</p>
      {!place.value?.waiting && (
        <Button look="primary" onClick={() => (computers.value = "now")}>
          {t("Race computers now")}
        </Button>
      )}
      <Check
        label={t("Wait for people")}
        checked={computers.value === "never"}
        onChange={(isOn) => (computers.value = isOn ? "never" : "soon")}
      />
      {own.value && !own.value.name && <NameForm />}
      <Button look="link" href="/">
        {t("Leave the queue")}
      </Button>
    </main>
  );
}

function othersText(place: QueuePlace | null | undefined) {
  if (!place) return t("Looking for rivals…");
  const { waiting, racing_computers: racing } = place;
  if (waiting)
    return t(
      "{waiting, plural, one {# other person is} other {# other people are}} waiting. Making a match…",
      { waiting },
    );
  if (racing)
    return t(
      "{racing, plural, one {# other person is} other {# other people are}} racing computers, and can meet you for the next round.",
      { racing },
    );
  return t("Looking for rivals… Nobody else is waiting yet.");
}

function outlookText(seconds: number | null) {
  if (computers.value === "never") return t("Your race starts when someone comes. Keep this page in view.");
  if (seconds === null) return "";
  return t("If nobody comes, you race computers in {seconds} s, unrated.", { seconds });
}

function NameForm() {
  async function save() {
    own.set(await api("/me", { name: typedName.value }));
    typedName.value = "";
    toast(t("Your name is saved."));
  }
  return (
    <>
      {" "}
      <Form class="row" onSubmit={save}>
        <TextField
          label={t("Your name, if you like")}
          class="grow"
          required
          maxLength={site.max_name_length}
          value={typedName.value}
          onChange={(text) => (typedName.value = text)}
          onFocus={() => (isInNameField.value = true)}
          onBlur={() => (isInNameField.value = false)}
        />
        <Button type="submit">{t("Save")}</Button>
      </Form>
      <PlayedBefore />
    </>
  );
}

showPage(Queue);
