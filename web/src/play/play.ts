export function mountPlay(section: HTMLElement): void {
  void section;
}
