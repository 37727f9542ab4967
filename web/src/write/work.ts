// Bir klasördeki çalışma: kitabın dosyaları ve öğrencinin onların üstüne yazdıkları.
import type { Files, Workspace } from "../types.ts";
import { digest, list, read, write } from "./store.ts";

/** Öğrencinin açtığı dosyaların adı: Go'nun derleyeceği, her sistemde açılan bir yol. */
const ownName = /^([a-z0-9][\w-]*\/){0,4}[a-z0-9][\w.-]*\.(go|txt|json|cells)$/i;
/** Denetimin dosyaları ve Go'nun ya da kitabın başka anlam verdiği klasörler. */
const given = /^(verilen\.go|(denetim|baslat|deneme|alistirma)_test\.go)$|^(verilen|adimlar|vendor)\/|(^|\/)testdata\//i;

export class Work {
  constructor(readonly space: Workspace) {}

  /** Yolun klasöre göre olanı. */
  name(path: string): string {
    return path.slice(this.space.dir.length + 1);
  }

  /** Dosyanın bu klasörün olduğunu ve öğrencinin ona yazabileceğini söyler. */
  isWritable(path: string): boolean {
    if (!path.startsWith(`${this.space.dir}/`) || given.test(this.name(path))) return false;
    return path in this.space.files || ownName.test(this.name(path));
  }

  text(path: string): string | undefined {
    return (this.isWritable(path) ? read("dosya", path)?.text : undefined) ?? this.space.files[path];
  }

  /** Öğrencinin değiştirdiği ya da açtığı dosyalar. */
  changed(): string[] {
    return this.records("dosya").filter(([path, { text }]) => text !== this.space.files[path]).map(([path]) => path);
  }

  /** Derlemeye giren bütün dosyalar. */
  files(): Files {
    const files = { ...this.space.files };
    for (const [path, { text }] of this.records("dosya")) {
      if (this.drift(path) !== "removed") files[path] = text;
    }
    return files;
  }

  /** Öğrenci değiştirdikten sonra yeni bir baskının dosyaya ne yaptığı. */
  drift(path: string): "changed" | "removed" | undefined {
    const saved = read("dosya", path);
    if (!saved || saved.start === this.startSum(path) || saved.text === this.space.files[path]) return undefined;
    return path in this.space.files ? "changed" : "removed";
  }

  /** Dosyayı yazar; text yoksa başlangıcına döndürür, başlangıcı da yoksa siler. */
  save(path: string, text: string | undefined, start = read("dosya", path)?.start ?? this.startSum(path)): void {
    write("dosya", path, text === undefined || text === this.space.files[path] ? undefined : { text, start });
  }

  /** Öğrencinin yazısı artık bu baskının başlangıcına dayanıyor sayılır. */
  rebase(path: string): void {
    this.save(path, this.text(path), this.startSum(path));
  }

  /** save gibidir ama öğrencinin yazdığını önce yedekler. */
  replace(path: string, text: string | undefined, start?: string): void {
    const old = read("dosya", path);
    if (old && old.text !== text) write("yedek", path, { ...old, after: digest(text ?? this.space.files[path] ?? "") });
    this.save(path, text, start);
  }

  /** Yedekler. Dosyaya o zamandan beri yazıldıysa geri almak onu silerdi; undoable bunu söyler. */
  backups(): { path: string; text: string; start: string; undoable: boolean }[] {
    return this.records("yedek").map(([path, { text, start, after }]) => ({ path, text, start, undoable: after === digest(this.text(path) ?? "") }));
  }

  undo(): void {
    for (const { path, text, start } of this.backups().filter((backup) => backup.undoable)) {
      write("yedek", path);
      this.save(path, text, start);
    }
  }

  dropBackups(): void {
    for (const { path } of this.backups()) write("yedek", path);
  }

  /** Bu adla yeni bir dosya açılamıyorsa nedeni. */
  refuse(name: string): string | undefined {
    if (!ownName.test(name)) return "Ad, İngiliz alfabesinin harfleri ve rakamlarla yazılmalı; .go, .txt, .json ya da .cells ile bitmeli: zar.go, hesap/hesap.go.";
    if (given.test(name)) return `${name} kitabın kendi dosyalarına ayrılmış; başka bir ad seç.`;
    const taken = [...Object.keys(this.space.files), ...this.changed()].some((path) => this.name(path).toLowerCase() === name.toLowerCase());
    return taken ? `${name} zaten var.` : undefined;
  }

  /** Yeni bir Go dosyası, yanındakilerin paketiyle; yeni bir klasördeyse klasörün adıyla başlar. */
  create(name: string): string {
    const path = `${this.space.dir}/${name}`;
    const folder = (file: string) => file.slice(0, file.lastIndexOf("/"));
    const beside = Object.entries(this.files()).filter(([file]) => folder(file) === folder(path) && file.endsWith(".go"));
    const theirs = beside.map(([, text]) => /^package (\w+?)(_test)?\b/m.exec(text)?.[1]).find(Boolean);
    this.save(path, name.endsWith(".go") ? `package ${theirs ?? path.split("/").at(-2)?.replace(/\W/g, "") ?? ""}\n` : "");
    return path;
  }

  private startSum(path: string): string {
    const start = this.space.files[path];
    return start === undefined ? "" : digest(start);
  }

  private records<K extends "dosya" | "yedek">(kind: K) {
    return list(kind, `${this.space.dir}/`).filter(([path]) => this.isWritable(path));
  }
}
