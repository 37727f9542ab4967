// Okurun haberi olması gereken durumlar: yeni baskı, yedekler, değişmiş oyun.
import type { Task } from "../types.ts";
import { codeBlock } from "./code.ts";
import { button, el, notice } from "./dom.ts";
import { watch } from "./store.ts";
import type { Work } from "./work.ts";

const folded = (summary: string, text: string) => el("details", {}, el("summary", {}, summary), codeBlock(text));

export function workNotices(work: Work, task: Task | undefined): HTMLElement {
  const host = el("div", { "aria-live": "polite" });
  let drawn = "";
  watch(() => {
    const drifted = work.changed().filter((path) => work.drift(path));
    const game = task?.kind === "alistirma" ? work.changed().filter((path) => path !== task.file && path in work.space.files) : [];
    const backups = work.backups();
    // Her tuşta yeniden çizmek açılmış kutuları kapatır, ekran okuyucuyu da konuştururdu.
    if (drawn === (drawn = JSON.stringify([drifted, game, backups]))) return;
    host.replaceChildren(...drifted.map((path) => editionNotice(work, path)));
    if (game.length > 0) {
      host.append(notice(
        `Oyunda değiştirdiğin dosyalar var: ${game.map((path) => work.name(path)).join(", ")}. Alıştırman onlarla birlikte derlenir; oyun bozulduysa o da geçmez.`,
        button("Oyunu ilk hâline döndür", () => { for (const path of game) work.replace(path, undefined); }),
      ));
    }
    if (backups.length > 0) {
      host.append(notice(
        "Daha önce yazdıkların yedekte duruyor.",
        ...backups.map(({ path, text }) => folded(`${work.name(path)}: eski hâli`, text)),
        backups.some(({ undoable }) => undoable) ? button("Geri al", () => { work.undo(); }) : "",
        button("Yedeği sil", () => { work.dropBackups(); }),
      ));
    }
  });
  return host;
}

function editionNotice(work: Work, path: string): HTMLElement {
  const start = work.space.files[path];
  const keep = (label: string) => button(label, () => { work.rebase(path); });
  if (start === undefined) {
    return notice(`${work.name(path)} kitabın yeni baskısında yok. Yazdıkların sekmesinde duruyor ama derlemeye girmiyor.`, keep("Derlemeye kat"));
  }
  return notice(
    `${work.name(path)} kitabın yeni baskısında değişti. Senin yazdıkların olduğu gibi duruyor.`,
    folded("Yeni başlangıcı", start), keep("Benimki kalsın"), button("Yenisine geç", () => { work.replace(path, undefined); }),
  );
}
