// All that a racer's first board can do without. `isLaterDue` says when it is fetched.

export { AidSettings } from "../../parts/editor/aid_settings";
export { confirmRestart } from "../../parts/editor/confirm_restart";
export { waitText } from "../../parts/race/sides";
export * from "./after/after";
export { ChallengeFeed } from "./challenge/finish";
export { ClubCard } from "./lobby/club";
export { OwnStake } from "./lobby/own_stake";
export { menuActions } from "./menu";
export { askToGoHome, removePlayer } from "./questions";
export { askForHint } from "./race/ask_for_hint";
export { Clock } from "./race/clock";
export { Feed } from "./race/feed";
export { handlePauseKey, PauseButton, Paused } from "./race/pause";
export { Racers } from "./race/racers";
export { WatchPrompt, watchPrompt } from "./race/watch_prompt";
export { Watching } from "./race/watching";
