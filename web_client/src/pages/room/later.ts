// All that a racer's first board can do without. It is fetched as soon as that shows.

export { AidSettings } from "../../parts/editor/aid_settings";
export * from "./after/after";
export { menuActions } from "./menu";
export { Feed } from "./race/feed";
export { Watching } from "./race/watching";
