// Bağlantısız çalışmanın sayfadaki ucu; öbür ucu entries/offline-worker.ts.
import { siteURL } from "../site.ts";

let started: Promise<unknown> | undefined;

/** Service worker'ı kurar. O olmadan da site çalışır; yalnızca bağlantı ister. */
export function keepOffline(): void {
  started ??= register().catch(() => undefined);
}

/** Worker'ların indirdiklerini sayfa göremez; onlar da saklansın diye ağır bir iş önce bunu bekler. */
export function offlineReady(): Promise<unknown> {
  keepOffline();
  return started ?? Promise.resolve();
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  const claimed = new Promise((done) => {
    workers.addEventListener("controllerchange", done);
    setTimeout(done, 3000); // zorla yenilenen sayfa hiç devralınmaz
  });
  const registered = workers.register(siteURL("sw.js"), { updateViaCache: "none" });
  if (workers.controller) {
    registered.catch(() => undefined);
    return;
  }
  void workers.ready.then(({ active }) => {
    active?.postMessage([location.href]);
    new PerformanceObserver((list) => {
      const unseen = (list.getEntries() as PerformanceResourceTiming[]).filter((entry) => entry.workerStart === 0);
      active?.postMessage(unseen.map((entry) => entry.name));
    }).observe({ type: "resource", buffered: true });
  });
  await Promise.race([claimed, registered.then(() => claimed)]);
}
