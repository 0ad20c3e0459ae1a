// A board is made of cells, or of larger units where the rules need them whole.

import { t } from "../../../lib/messages";

export function unitsText(unit: string, count: number) {
  return t(
    "{unit, select, block {{count, plural, one {# block} other {# blocks}}} dodecagon {{count, plural, one {# dodecagon} other {# dodecagons}}} other {{count, plural, one {# cell} other {# cells}}}}",
    { unit, count },
  );
}
