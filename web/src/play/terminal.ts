export { splitArgs } from "./args.ts";

export class Terminal {
  constructor(readonly host: HTMLElement) {}
  run(wasm: Uint8Array | WebAssembly.Module, args: string[], o: { signal: AbortSignal; name: string }): Promise<void> {
    return Promise.resolve(void [wasm, args, o]);
  }
  print(text: string): void {
    this.host.append(text);
  }
}
