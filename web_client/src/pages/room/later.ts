// All that a racer needs only once their own race is over.

export * from "./after/after";
export { Feed } from "./race/feed";
