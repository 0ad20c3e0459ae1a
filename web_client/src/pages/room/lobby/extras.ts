export { ChartDialog } from "./chart_dialog";
export { LineUp } from "./line_up";
export { RaceOptions } from "./options";
export { OtherWays } from "./other_ways";
