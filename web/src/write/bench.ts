// Tezgâh: bir adımın, oyunun ya da görevin düzenleyicisi ve düğmeleri.
import { buildProgram } from "../engine/build.ts";
import { check, explainBuild, explainCrash, format, resetExercise, type Explanation } from "../judge/judge.ts";
import type { Terminal } from "../play/terminal.ts";
import type { Control, Finding, Task } from "../types.ts";
import { loadTasks, loadWorkspace } from "./data.ts";
import { button, el, notice, reason } from "./dom.ts";
import { Editor } from "./editor.ts";
import { Jobs } from "./jobs.ts";
import { headingAt, markFor, setMark } from "./marks.ts";
import { workNotices } from "./notices.ts";
import { Result } from "./result.ts";
import { solutionBox } from "./solution.ts";
import { watch } from "./store.ts";
import { newFileForm, Tabs } from "./tabs.ts";
import { transferTools } from "./transfer.ts";
import { storageAlert } from "./trouble.ts";
import { Work } from "./work.ts";

/** Telefon klavyesinde aranması uzun süren işaretler. */
const symbols = ["\t", "{", "}", "(", ")", "[", "]", '"', ":=", "=", "<", ">", "!", "&", "|", "*", "%", "_", "\\", "`"];

export async function mountBench(host: HTMLElement): Promise<void> {
  try {
    const [space, tasks] = await Promise.all([loadWorkspace(host.dataset.dir ?? ""), loadTasks()]);
    new Bench(host, new Work(space), tasks, tasks.find(({ id }) => id === host.dataset.task)).openFirst();
  } catch (error) {
    host.replaceChildren(el("div", { role: "alert" }, notice(reason(error), button("Yeniden dene", () => mountBench(host)))));
  }
}

/** Açıklayan hakem indirilemediyse elimizdeki ileti de iş görür. */
const unexplained = (text: string, c: Control) => (): Explanation => {
  c.signal.throwIfAborted();
  return { text, findings: [] };
};

class Bench {
  private readonly editor: Editor;
  private readonly tabs: Tabs;
  private readonly result: Result;
  private readonly jobs = new Jobs((text) => { this.report(text); });
  private readonly flags = el("input", { type: "text", autocapitalize: "off", autocomplete: "off", spellcheck: "false" });
  private readonly screen = el("div", { class: "bench-terminal", hidden: "" });
  private readonly lock = el("p", { class: "file-lock" }, "Bu dosya hazır geliyor; okuyabilirsin ama değiştiremezsin.");
  private readonly remove = button("Dosyayı sil", () => { this.work.replace(this.editor.path, undefined); });
  private terminal: Terminal | undefined;

  constructor(host: HTMLElement, private readonly work: Work, tasks: Task[], private readonly task: Task | undefined) {
    const start = (job: (c: Control) => Promise<void>) => () => void this.jobs.run(job);
    const checks = task && !task.needsMachine ? start((c) => this.check(task, c)) : undefined;
    const runs = !task || (checks && ["alistirma", "program"].includes(task.kind)) ? start((c) => this.run(c)) : undefined;
    const submit = checks ?? runs;

    const panel = el("div", { role: "tabpanel", id: "bench-file" }, this.lock);
    const hint = el("p", { class: "work-hint", id: "bench-hint" }, "Yazdıkların bu tarayıcıda saklanır. ", el(
      "span", { class: "with-keyboard" }, "Düzenleyiciden çıkmak için önce Esc'ye, sonra Tab'a bas.", submit ? ` Ctrl+Enter: ${checks ? "sına" : "çalıştır"}.` : "",
    ));
    const fresh = newFileForm(work, (path) => {
      this.open(path);
      this.editor.goTo(Infinity);
      this.editor.focus();
    });
    const transfer = transferTools(tasks);
    const flags = el("form", { class: "bench-flags" }, el("label", {}, "Bayraklar ", this.flags));
    flags.addEventListener("submit", (event) => {
      event.preventDefault();
      runs?.();
    });
    this.tabs = new Tabs(panel, (path) => { this.open(path); });
    this.result = new Result((path) => work.name(path), (finding) => {
      this.visit(finding);
      this.editor.focus();
    });
    host.replaceChildren(
      storageAlert(),
      el("div", { class: "bench-frame" }, this.tabs.element, panel, this.symbolKeys()),
      el(
        "div", { class: "bench-tools" },
        checks ? button("Sına", checks, true) : "", runs ? button("Çalıştır", runs, !checks) : "", this.jobs.stop,
        button("Biçimle", start((c) => this.format(c))), button("Sıfırla", start((c) => this.reset(c))), runs ? flags : "",
      ),
      this.jobs.element, this.result.element, this.screen, task ? solutionBox(task) : "", workNotices(work, task),
      el("div", { class: "bench-tools quiet" }, fresh.opener, this.remove, ...transfer.buttons), fresh.form, transfer.report, hint,
    );
    this.editor = new Editor(panel, work, this.home(), { isLocked: (path) => this.isLocked(path), submit: () => submit?.(), describedBy: hint.id });
    if (task?.needsMachine) this.report(`Burada sınanamaz. ${task.needsMachine}`);
    watch(() => { this.refresh(); });
  }

  /** Adresin gösterdiği yeri, yoksa görevin açıklamasının bittiği satırı açar. */
  openFirst(): void {
    const query = new URLSearchParams(location.search);
    const file = query.get("dosya") ?? "";
    if (this.paths().includes(file)) {
      this.visit({ file, line: Number.parseInt(query.get("satir") ?? "") || 1, column: 0 });
    } else if (this.task) {
      this.visitTask(this.task);
    }
  }

  /** Öğrenci yazdıkça satırlar kayar; görevi başlığından buluruz. */
  private visitTask({ id, file }: Task): void {
    const text = this.work.text(file) ?? "";
    const heading = Math.max(headingAt(text, id), 0);
    const comment = /^(\/\/.*\n)*/.exec(text.slice(heading))?.[0] ?? "";
    this.visit({ file, line: text.slice(0, heading + comment.length).split("\n").length, column: 0 });
  }

  private home(): string {
    return this.task?.file ?? this.work.space.shown[0] ?? "";
  }

  private paths(): string[] {
    const own = this.work.changed().filter((path) => !(path in this.work.space.files));
    const isTest = (path: string) => Number(path.endsWith("_test.go"));
    const checks = this.task?.kind === "alistirma" ? [this.task.file.replace(/\.go$/, "_test.go")].filter((path) => path in this.work.space.files) : [];
    return [...new Set([this.home(), ...own, ...checks, ...this.work.space.shown.toSorted((a, b) => isTest(a) - isTest(b))])];
  }

  private isLocked(path: string): boolean {
    const gamesTest = this.task?.kind === "alistirma" && path.endsWith("_test.go") && path in this.work.space.files;
    return gamesTest || !this.work.isWritable(path);
  }

  private open(path: string): void {
    this.editor.open(path);
    this.refresh();
  }

  private visit({ file, line, column }: Omit<Finding, "message">): void {
    this.open(file);
    this.editor.goTo(line, column);
  }

  private refresh(): void {
    const paths = this.paths();
    if (!paths.includes(this.editor.path)) this.editor.open(this.home());
    this.editor.sync();
    const changed = this.work.changed();
    this.tabs.draw(paths.map((path) => ({
      path, label: this.work.name(path), changed: changed.includes(path), faulty: this.result.findings.some(({ file }) => file === path),
    })), this.editor.path);
    this.lock.hidden = !this.isLocked(this.editor.path);
    this.remove.hidden = this.editor.path in this.work.space.files;
    this.result.compare(this.snapshot());
  }

  private snapshot(): string {
    return JSON.stringify(this.work.changed().map((path) => [path, this.work.text(path)]));
  }

  private symbolKeys(): HTMLElement {
    return el("div", { class: "symbol-keys", role: "group", "aria-label": "İşaretler" }, ...symbols.map((symbol) => {
      const key = button(symbol === "\t" ? "Tab" : symbol, () => { this.editor.type(symbol); });
      key.addEventListener("mousedown", (event) => { event.preventDefault(); }); // odak giderse telefonun klavyesi kapanır
      return key;
    }));
  }

  /** Sonucu yazar ve hataları işaretler. about, işin başladığı andaki koddur. */
  private report(headline: string, text = "", all: Finding[] = [], about?: string): void {
    const findings = all.filter(({ file }) => this.paths().includes(file));
    const current = about === this.snapshot(); // okur beklerken yazdıysa satırlar kaymıştır
    this.result.show(headline, text, findings, about);
    this.editor.mark(current ? findings : []);
    const own = findings.filter(({ file }) => !this.isLocked(file));
    if (current && own[0] && !own.some(({ file }) => file === this.editor.path)) this.visit(own[0]);
    this.refresh();
    if (current) this.result.element.scrollIntoView({ block: "nearest" });
  }

  private async check(task: Task, c: Control): Promise<void> {
    const [about, mark] = [this.snapshot(), markFor(task)];
    this.screen.hidden = true;
    const { status, text, findings } = await check(task, this.work.space, this.work.files(), c);
    c.signal.throwIfAborted();
    setMark(task.id, status === "Tamam" ? mark : undefined);
    this.report(status, text, findings, about);
    // Derleyici artık burada; terminal de gelsin ki bağlantı kesilince "Çalıştır" da çalışsın.
    import("../play/terminal.ts").catch(() => undefined);
  }

  private async run(c: Control): Promise<void> {
    const [about, files, { space }] = [this.snapshot(), this.work.files(), this.work];
    const { Terminal, splitArgs } = await import("../play/terminal.ts");
    const args = splitArgs(this.flags.value);
    const build = await buildProgram(space, files, c);
    if ("output" in build) {
      const { text, findings } = await explainBuild(build.output, space, files, c).catch(unexplained(build.output, c));
      this.screen.hidden = true;
      this.report("Derlenmedi", text, findings, about);
      return;
    }
    c.progress("");
    this.screen.hidden = false;
    this.terminal ??= new Terminal(this.screen);
    this.screen.scrollIntoView({ block: "nearest" });
    const { stderr } = await this.terminal.run(build.wasm, args, { signal: c.signal, name: `./${space.dir}` });
    c.signal.throwIfAborted();
    if (/^(panic|fatal error): /m.test(stderr)) {
      const { text, findings } = await explainCrash(stderr, space, files, c).catch(unexplained("", c));
      this.report("Program çöktü", text, findings, about);
    }
  }

  private async format(c: Control): Promise<void> {
    const { path } = this.editor;
    const [about, source] = [this.snapshot(), this.work.text(path) ?? ""];
    if (!path.endsWith(".go") || this.isLocked(path)) {
      this.report("Yalnızca değiştirebildiğin Go dosyaları biçimlenir.");
      return;
    }
    const outcome = await format(source, c);
    if (!("source" in outcome)) {
      this.report("Biçimlenemedi", outcome.text, outcome.findings.map((finding) => ({ ...finding, file: path })), about);
    } else if (this.editor.path !== path || this.work.text(path) !== source) {
      this.report("Dosya bu arada değişti; yeniden biçimle.");
    } else {
      this.editor.rewrite(outcome.source);
      this.report(outcome.source === source ? "Biçimi zaten düzgün." : "Biçimlendi.");
    }
  }

  private async reset(c: Control): Promise<void> {
    const { task, work } = this;
    const before = this.snapshot();
    if (task?.kind === "alistirma") {
      const [text, start] = [work.text(task.file) ?? "", work.space.files[task.file] ?? ""];
      const fresh = text === start ? start : await resetExercise(task, work.space, text, c);
      if (work.text(task.file) !== text) throw new Error("Dosya bu arada değişti; sıfırlanmadı.");
      work.replace(task.file, fresh);
    } else {
      // Oyunu kurcalayıp başa dönen, alıştırmalarını ve onlar için açtığı dosyaları yitirmesin.
      const isAnswer = (path: string) => work.name(path) === "alistirma.go" || !(path in work.space.files);
      const { path: open } = this.editor;
      for (const path of work.changed()) {
        if (task ?? (isAnswer(open) ? path === open : !isAnswer(path))) work.replace(path, undefined);
      }
    }
    if (task) {
      setMark(task.id);
      this.visitTask(task);
    }
    this.report(before === this.snapshot() ? "Zaten ilk hâlinde." : "İlk hâline döndü.");
  }
}
