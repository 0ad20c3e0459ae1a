import { t } from "../../lib/messages";
import { Button } from "../controls/button";
import { Field } from "../controls/form";

export function CodeForm() {
  return (
    <form action="/join" class="row">
      <Field label={t("Room or tournament code")} class="grow">
        <input
          name="code"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder="KM4 R7X"
        />
      </Field>
      <Button type="submit">{t("Open")}</Button>
    </form>
  );
}
