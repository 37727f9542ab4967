// Her sayfanın yüklediği tek betik. Sayfada hangi kanca varsa yalnızca onun kodunu getirir.
import { followHeadings, skipFittingBoxes } from "../book/reading.ts";
import { mountTheme } from "../book/theme.ts";
import { markDone } from "../write/marks.ts";
import { keepOffline } from "../write/offline.ts";

function mount(selector: string, load: () => Promise<(hook: HTMLElement) => unknown>): void {
  const hook = document.querySelector<HTMLElement>(selector);
  if (!hook) return;
  void load().then(
    (start) => start(hook),
    () => {
      const notice = document.createElement("p");
      notice.className = "notice";
      notice.setAttribute("role", "alert");
      notice.textContent = "Sayfanın bu parçası indirilemedi. Bağlantına bakıp sayfayı yenile.";
      hook.after(notice);
    },
  );
}

mount(".theme", () => Promise.resolve(mountTheme));
mount(".play", async () => (await import("../play/play.ts")).mountPlay);
mount(".bench", async () => (await import("../write/bench.ts")).mountBench);
mount(".progress-tools", async () => (await import("../write/progress.ts")).mountProgress);
mount(".search", async () => (await import("../book/search.ts")).mountSearch);
skipFittingBoxes();
followHeadings();
if (document.querySelector("[data-task-link]")) markDone();
keepOffline();
