// Runs a module of ../wasm/. Its own side is exchange.hpp.

/** What the C++ threw. The module is still sound, as it is not after any other error. */
export class WasmRefusal extends Error {}

/** An address in a module's memory, and a length in bytes. */
export type Stretch = [number, number];

interface Exchange {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  ask(): number;
  reply(): number;
  reply_size(): number;
}

export class Wasm {
  private constructor(readonly exports: Exchange) {}

  /** `page` has the functions that the module imports from the page. */
  static async start(module: WebAssembly.Module, page: WebAssembly.ModuleImports = {}) {
    // The C library may ask for files, a clock or an environment, of which there are none.
    const unsupported = 52;
    const system = new Proxy({}, { get: () => () => unsupported });
    const imports = { page, env: system, wasi_snapshot_preview1: system };
    const { exports } = await WebAssembly.instantiate(module, imports);
    const started = new Wasm(exports as unknown as Exchange);
    started.exports._initialize();
    return started;
  }

  /** A view of its memory, which holds until the next call. */
  bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, size);
  }

  /** The copy is added to `copies`, for a worker to transfer. */
  copyOut(stretch: Stretch, copies: ArrayBuffer[]): ArrayBuffer {
    const { buffer } = this.bytes(...stretch).slice();
    copies.push(buffer);
    return buffer;
  }

  text(address: number, size: number): string {
    return new TextDecoder().decode(this.bytes(address, size));
  }

  ask(request: unknown): unknown {
    const letter = new TextEncoder().encode(JSON.stringify(request));
    this.bytes(this.exports.reserve(letter.length), letter.length).set(letter);
    const answered = this.exports.ask();
    const reply = this.text(this.exports.reply(), this.exports.reply_size());
    if (!answered) {
      throw new WasmRefusal(reply);
    }
    return JSON.parse(reply);
  }
}
