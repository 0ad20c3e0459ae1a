import { stored } from "../../lib/storage";

/** The player whom this browser means to be. The profile page tells if it has become another unasked. */
export const lastShown = stored("localStorage", "profile", { id: "" });
