/** Tells whoever listens that something has happened. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  listen(listener: (value: Value) => void): void {
    this.listeners.add(listener);
  }

  send(value: Value): void {
    this.listeners.forEach((listener) => listener(value));
  }
}
