/** A promise for a goal that can be replaced. One that is superseded follows its successor. */
export class Readiness {
  promise!: Promise<void>;
  #resolve!: (outcome?: Promise<void>) => void;
  #reject!: (error: Error) => void;
  state: 'pending' | 'ready' | 'failed' = 'ready';

  constructor() {
    this.renew();
  }

  renew(): void {
    const unsettled = this.state === 'pending' ? this.#resolve : undefined;
    this.state = 'pending';
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    // The figure shows its own faults, so nobody has to be listening.
    this.promise.catch(() => undefined);
    unsettled?.(this.promise);
  }

  settle(error?: Error): void {
    if (this.state !== 'pending') this.renew();
    this.state = error ? 'failed' : 'ready';
    if (error) this.#reject(error);
    else this.#resolve();
  }
}
