// When to offer a way back. It is kept by the browser, since it is the browser's loss that the offer is about.

import { stored } from "../../lib/storage";

const MOST_DAYS = 3;

const offers = stored("localStorage", "keep-offer", { isSettled: false, days: [] as string[] });

/** Until it has been taken or declined, or passed over on three days. */
export function mayOffer() {
  const { isSettled, days } = offers.load();
  return !isSettled && (days.length < MOST_DAYS || days.includes(today()));
}

export function noteOffered() {
  offers.save({ days: [...new Set([...offers.load().days, today()])] });
}

export function settleOffer() {
  offers.save({ isSettled: true });
}

function today() {
  return new Date().toDateString();
}
