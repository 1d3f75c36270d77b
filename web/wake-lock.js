// Keeps the screen on. A player with a pad, or one who watches a recording, makes no input that the system sees.

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} It gives nothing where the browser refuses, as on a low battery. */
  #lock;

  constructor() {
    // A hidden page loses its lock, so the next frame must ask again.
    document.addEventListener("visibilitychange", () => this.keep(false));
  }

  /** @param {boolean} awake */
  keep(awake) {
    if (awake && !document.hidden) {
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else if (this.#lock) {
      this.#lock.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
