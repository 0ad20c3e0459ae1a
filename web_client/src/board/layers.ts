import { digitLayer } from "./digits";
import { lineLayer } from "./lines";
import { traceLayer } from "./trace";

/** What some genres draw besides shading. */
export const LAYERS = [traceLayer, lineLayer, digitLayer];
