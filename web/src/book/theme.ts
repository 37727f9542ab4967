// Tema, okur seçmedikçe sistemi izler. Seçimi sayfa açılırken şablondaki küçük betik okur.
const key = "gogiller-tema";

export function mountTheme(button: HTMLElement): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const dark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = () => button.setAttribute("aria-pressed", String(dark()));
  show();
  system.addEventListener("change", show);
  button.addEventListener("click", () => {
    const wanted = !dark();
    // Sistemin temasına dönen okur, yeniden sistemi izler.
    dataset.theme = wanted === system.matches ? "" : wanted ? "dark" : "light";
    show();
    try {
      localStorage.setItem(key, dataset.theme);
    } catch {
      // Depolama kapalıysa seçim yalnızca bu sayfada geçer.
    }
  });
}
