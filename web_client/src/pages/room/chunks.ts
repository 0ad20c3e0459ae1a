// What the room starts without. The lobby has one more, for what its folds and its dialog hold.

import { lazy } from "../../lib/lazy";

export const later = lazy(() => import("./later"));
export const problem = lazy(() => import("../../parts/shell/problem"));
export const teams = lazy(() => import("./teams/team_strip"));
export const tournament = lazy(() => import("./tournament/panel"));
