const SAMPLES_KEPT = 8;

/** The server's time. It never reads the device's date, which may be wrong. */
export class ServerClock {
  #offset = 0;
  #samples: { roundTrip: number; offset: number }[] = [];

  now() {
    return performance.now() + this.#offset;
  }

  /** @param sent This page's `performance.now()` when it asked. */
  sample(sent: number, serverTime: number) {
    const roundTrip = performance.now() - sent;
    const offset = serverTime - sent - roundTrip / 2;
    // If the old samples cannot explain this one, the page's timer stood still: the device slept.
    const fitting = this.#samples.filter(
      (old) => Math.abs(old.offset - offset) < old.roundTrip + roundTrip + 20,
    );
    this.#samples = [...fitting.slice(1 - SAMPLES_KEPT), { roundTrip, offset }];
    this.#offset = this.#samples.reduce((best, next) =>
      next.roundTrip < best.roundTrip ? next : best,
    ).offset;
  }
}
