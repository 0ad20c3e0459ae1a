import type { EarlierPlayer } from "wire";
import { stored } from "../../lib/storage";

export interface MergeOffer {
  earlier: EarlierPlayer;
  into: string | null;
  /** When the server forgets it, by this device's clock. */
  endsAt: number;
}

/** The browser has already left the earlier player, so a reload must not lose the question. */
export const unanswered = stored<{ offer?: MergeOffer }>("localStorage", "merge-offer", {});
