export { BelowTheFold } from "./below_the_fold";
export { Showcase } from "./showcase";
