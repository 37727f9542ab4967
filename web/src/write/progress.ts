export function mountProgress(host: HTMLElement): Promise<void> {
  return Promise.resolve(void host);
}
