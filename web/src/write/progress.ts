// İlerleme sayfasının özeti ve araçları. Görevlerin listesi sayfada hazırdır; onu marks.ts işaretler.
import { siteURL } from "../site.ts";
import type { Task } from "../types.ts";
import { loadTasks } from "./data.ts";
import { button, el, notice, reason } from "./dom.ts";
import { stateOf } from "./marks.ts";
import { list, watch } from "./store.ts";
import { storageAlert } from "./trouble.ts";
import { transferTools } from "./transfer.ts";

export async function mountProgress(host: HTMLElement): Promise<void> {
  let tasks: Task[];
  try {
    tasks = await loadTasks();
  } catch (error) {
    host.replaceChildren(el("div", { role: "alert" }, notice(reason(error), button("Yeniden dene", () => mountProgress(host)))));
    return;
  }
  const summary = el("div");
  const { buttons, report } = transferTools(tasks);
  host.replaceChildren(
    storageAlert(), summary, el("div", { class: "bench-tools" }, ...buttons), report,
    el("p", { class: "work-hint" }, "Çalışman yalnızca bu tarayıcıda durur. Ara sıra indir; başka bir bilgisayarda yükleyip kaldığın yerden sürdürürsün."),
  );
  let drawn = "";
  watch(() => {
    const saved = list("dosya").map(([path]) => path);
    const open = tasks.filter(({ id }) => stateOf(id) !== "done");
    if (drawn === (drawn = JSON.stringify([saved, open.map(({ id }) => id)]))) return;
    const homework = tasks.filter((task) => task.homework);
    const next = open.find((task) => task.homework) ?? open[0];
    summary.replaceChildren(
      meter("görev", tasks, open),
      homework.length > 0 ? meter("ödev", homework, open) : "",
      next
        ? el("p", {}, "Sıradaki: ", el("a", { href: siteURL(`gorev/${next.id}/`).href }, `${next.title} (${next.id})`))
        : el("p", {}, "Hepsi bitti. Eline sağlık!"),
      saved.length > 0
        ? el("details", {}, el("summary", {}, `Yazdığın dosyalar (${saved.length})`), el("ul", {}, ...saved.map((path) => el("li", {}, el("code", {}, path)))))
        : "",
    );
  });
}

function meter(noun: string, tasks: Task[], open: Task[]): HTMLElement {
  const done = tasks.filter((task) => !open.includes(task)).length;
  return el(
    "label", { class: "course-meter" },
    el("span", {}, el("strong", {}, `${done} / ${tasks.length}`), ` ${noun} tamam`), el("progress", { max: String(tasks.length), value: String(done) }),
  );
}
