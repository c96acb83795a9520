/** One kind of event, and its listeners. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Gives a function that stops listening. */
  readonly listen = (listener: (value: Value) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}
