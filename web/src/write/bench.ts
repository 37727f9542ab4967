export function mountBench(host: HTMLElement): Promise<void> {
  return Promise.resolve(void host);
}
