import type { ChallengeListing } from "wire";
import { dotted, t } from "../../lib/messages";

/** How a challenge has fared, for a list of its maker's. */
export function receptionText({ solvers, attempts = 0, comments = 0 }: ChallengeListing) {
  if (!attempts && !comments)
    return solvers
      ? t("{solvers, plural, one {# other has} other {# others have}} a time.", { solvers })
      : t("Nobody else has a time yet.");
  return dotted(
    attempts > 0 && t("{attempts, plural, one {# attempt} other {# attempts}}", { attempts }),
    solvers > 0 && t("{solvers, plural, one {# time} other {# times}} in the table", { solvers }),
    comments > 0 && t("{comments} rated or commented", { comments }),
  );
}
