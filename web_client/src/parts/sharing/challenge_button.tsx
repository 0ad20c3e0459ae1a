import type { ChallengeMade, RoomView } from "wire";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { Button, type ButtonProps } from "../controls/button";
import { ensureName } from "../people/ask_for_name";
import { share } from "./share";

interface ChallengeButtonProps extends Pick<ButtonProps, "look" | "class" | "disabled"> {
  at: Pick<RoomView, "code" | "round">;
  /** The player has a time in this round, which goes out under their name. */
  isTimed: boolean;
}

/** Copies the link to a challenge on a finished round's chart. */
export function ChallengeButton({ at: { code, round }, isTimed, ...rest }: ChallengeButtonProps) {
  async function make() {
    if (isTimed && !(await ensureName(t("Whoever opens your challenge sees this name."))))
      throw new Error(t("A challenge needs your name."));
    return (await api<ChallengeMade>(`/rooms/${code}/${round}/challenge`, {})).url;
  }
  const done = t("Link copied. Whoever opens it plays this chart, against all who went before.");
  return (
    <Button {...rest} onClick={() => share(make(), done)}>
      {t("Challenge")}
    </Button>
  );
}
