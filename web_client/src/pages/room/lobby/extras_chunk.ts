import { lazy } from "../../../lib/lazy";

/** What a host who only presses Start never sees. */
export const extras = lazy(() => import("./extras"));
