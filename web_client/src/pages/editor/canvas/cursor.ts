// Where the keys act. It is a point, so that it stays put when the tool changes.

import { signal } from "@preact/signals";
import type { Point } from "../../../board/geometry";

/** A new object for each move or tap, even to the same point, since that ends the typing of a number. */
export const cursor = signal<{ point: Point } | null>(null);
