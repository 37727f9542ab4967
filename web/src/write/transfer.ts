// "İndir" ve "Yükle": çalışmayı tarayıcıdan çıkarmak ve geri almak.
import type { Task } from "../types.ts";
import { pack, unpack, type Archive } from "./archive.ts";
import { loadWorkspace } from "./data.ts";
import { button, el, notice, reason } from "./dom.ts";
import { setMark, stateOf } from "./marks.ts";
import { Work } from "./work.ts";

/** Zip'ten gelen ve başlangıçtan farklı olan bir dosya. */
interface Arrival {
  work: Work;
  path: string;
  text: string;
}

const inBook = /(^|\/)(lessons|projects|practice)\/(?!internal\/)/;

export function transferTools(tasks: Task[]): { buttons: HTMLElement[]; report: HTMLElement } {
  const report = el("div", { role: "alert" });
  const picker = el("input", { type: "file", accept: ".zip,application/zip", hidden: "" });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = ""; // aynı dosya yeniden seçilebilsin
    if (file) upload(file, tasks, report).catch((error: unknown) => { report.replaceChildren(notice(reason(error))); });
  });
  const save = button("İndir", () => { report.replaceChildren(notice(download())); });
  return { buttons: [save, button("Yükle", () => { picker.click(); }), picker], report };
}

function download(): string {
  const zip = pack();
  if (!zip) return "Henüz hiçbir dosyayı değiştirmedin; zip'e konacak bir şey yok.";
  const url = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  el("a", { href: url, download: "teslim.zip" }).click();
  setTimeout(() => { URL.revokeObjectURL(url); }, 60_000);
  return "Bütün çalışman teslim.zip içinde. Onu öğretmenine verebilir, deponun bir klonunun üstüne açabilir ya da başka bir tarayıcıya yükleyebilirsin.";
}

/** Zip'teki bir yolun hangi klasörün hangi dosyası olduğu; baştaki fazladan klasörler atılır. */
function locate(name: string, dirs: string[]): { dir: string; path: string } | undefined {
  const dir = dirs.find((dir) => `/${name}`.includes(`/${dir}/`));
  if (!dir) return undefined;
  const path = name.slice(`/${name}`.indexOf(`/${dir}/`));
  return { dir: dir + (/^\/adimlar\/\d+(?=\/)/.exec(path.slice(dir.length))?.[0] ?? ""), path };
}

/** Klasör bu baskıda yoksa undefined. */
async function openWork(dir: string): Promise<Work | undefined> {
  try {
    return new Work(await loadWorkspace(dir));
  } catch (error) {
    if (error instanceof Error && error.cause === 404) return undefined;
    throw error;
  }
}

async function upload(file: File, tasks: Task[], report: HTMLElement): Promise<void> {
  report.replaceChildren(notice("Zip okunuyor…"));
  const dirs = [...new Set(tasks.map(({ dir }) => dir))];
  const archive = await unpack(file, (name) => /\.(go|txt|json|cells)$/.test(name) && (inBook.test(name) || locate(name, dirs) !== undefined));
  const works = new Map<string, Work | undefined>();
  const arrivals: Arrival[] = [];
  const skipped: string[] = [];
  for (const [name, text] of archive.files) {
    const place = locate(name, dirs);
    if (place && !works.has(place.dir)) works.set(place.dir, await openWork(place.dir));
    const work = place && works.get(place.dir);
    if (!work) {
      skipped.push(name);
      continue;
    }
    const { path } = place;
    if (text === work.space.files[path]) continue;
    const twin = arrivals.find((other) => other.path === path);
    if (twin && twin.text !== text) throw new Error(`Zip'te ${path} dosyasının birden çok hâli var. Tek bir kişinin çalışmasını seç.`);
    if (!work.isWritable(path)) skipped.push(path);
    else if (!twin) arrivals.push({ work, path, text });
  }
  const rest = skipped.length > 0 ? ` Bu baskıda olmayan ya da değiştirilemeyen dosyalar alınmadı: ${few(skipped)}.` : "";
  if (arrivals.length === 0) throw new Error(`Bu zip'te kitaba ait bir çalışma yok. Dosyalar lessons/01-bagels/alistirma.go gibi yollarda olmalı.${rest}`);

  const accept = (chosen: Arrival[], note = "") => {
    take(chosen, archive, tasks);
    report.replaceChildren(notice(`${chosen.length} dosya yüklendi.${note}${rest}`));
  };
  const clashes = ({ work, path, text }: Arrival) => work.changed().includes(path) && work.text(path) !== text;
  const disputed = arrivals.filter(clashes).map(({ path }) => path);
  if (disputed.length === 0) {
    accept(arrivals);
    return;
  }
  report.replaceChildren(notice(
    `Şu dosyaların burada başka, zip'te başka bir hâli var: ${few(disputed)}. Hangisi kalsın?`,
    button("Zip'tekiler", () => { accept(arrivals, " Eski hâlleri kendi sayfalarında yedek olarak duruyor."); }),
    button("Buradakiler", () => { accept(arrivals.filter((arrival) => !clashes(arrival))); }),
    button("Vazgeç", () => { report.replaceChildren(); }),
  ));
}

function take(arrivals: Arrival[], { starts, marks }: Archive, tasks: Task[]): void {
  for (const { work, path, text } of arrivals) work.replace(path, text, starts.get(path));
  for (const { id } of tasks) {
    if (marks.has(id) && stateOf(id) !== "done") setMark(id, marks.get(id));
  }
}

function few(paths: string[]): string {
  return paths.slice(0, 8).join(", ") + (paths.length > 8 ? ` ve ${paths.length - 8} dosya daha` : "");
}
