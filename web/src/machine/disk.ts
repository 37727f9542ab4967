// Programların gördüğü, bellekte duran disk.

/** Go'nun errno'ya çevirdiği bir hata: ENOENT, EEXIST… */
export class DiskError extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

let lastInode = 0;

/** Bir dosya ya da klasör. Açık bir dosya, adı silinse de yaşar. */
export class Entry {
  readonly inode = ++lastInode;
  modified = Date.now();
  size: number;

  constructor(public mode: number, public buffer: Uint8Array = new Uint8Array(), readonly children?: Map<string, Entry>) {
    this.size = buffer.length;
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.size);
  }
}

const newFolder = (mode = 0o755) => new Entry(mode, undefined, new Map());

/** path'in, cwd'den bakınca tam ve sade yazılışı. */
export function resolve(cwd: string, path: string): string {
  const names: string[] = [];
  for (const name of (path.startsWith("/") ? path : `${cwd}/${path}`).split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

export class Disk {
  private readonly root = newFolder();

  /** room, programların diske ekleyebileceği bayttır. */
  constructor(private room = Infinity) {
    this.makeFolders("/tmp");
  }

  /** Dosyayı, eksik klasörleriyle birlikte kurar. Baytları kopyalamaz. */
  set(path: string, bytes: Uint8Array): void {
    this.makeFolders(resolve("/", `${path}/..`));
    const { folder, name } = this.place(path);
    folder.set(name, new Entry(0o644, bytes));
  }

  get(path: string): Uint8Array | undefined {
    const entry = this.find(path);
    return entry?.children ? undefined : entry?.bytes;
  }

  /** Dosyayı ya da içindekilerle birlikte klasörü siler. */
  delete(path: string): void {
    if (!this.find(path)) return;
    const { folder, name } = this.place(path);
    folder.delete(name);
  }

  makeFolders(path: string): void {
    let folder = this.root.children;
    for (const name of split(path)) {
      if (!folder?.has(name)) folder?.set(name, newFolder());
      folder = folder?.get(name)?.children;
    }
  }

  find(path: string): Entry | undefined {
    return split(path).reduce<Entry | undefined>((entry, name) => entry?.children?.get(name), this.root);
  }

  /** find gibidir; bulamazsa nedenini fırlatır. */
  need(path: string): Entry {
    const entry = this.find(path);
    if (entry) return entry;
    this.place(path);
    throw new DiskError("ENOENT");
  }

  create(path: string, mode: number, kind: "file" | "folder"): Entry {
    if (this.find(path)) throw new DiskError("EEXIST");
    const { folder, name } = this.place(path);
    this.spend(1024);
    const entry = kind === "folder" ? newFolder(mode) : new Entry(mode);
    folder.set(name, entry);
    return entry;
  }

  remove(path: string, kind: "file" | "folder"): void {
    const { children } = this.need(path);
    if (kind === "file" && children) throw new DiskError("EISDIR");
    if (kind === "folder" && !children) throw new DiskError("ENOTDIR");
    if (children?.size) throw new DiskError("ENOTEMPTY");
    this.delete(path);
  }

  rename(from: string, to: string): void {
    const entry = this.need(from);
    const { folder, name } = this.place(to);
    if (folder.get(name) === entry) return;
    if (to.startsWith(`${from}/`)) throw new DiskError("EINVAL");
    if (folder.has(name)) this.remove(to, entry.children ? "folder" : "file");
    this.delete(from);
    folder.set(name, entry);
  }

  resize(file: Entry, size: number): void {
    if (file.children) throw new DiskError("EISDIR");
    if (size < 0) throw new DiskError("EINVAL");
    // Küçülen dosya yeni bir tampon alır: set'e verilen ve get'ten alınan baytlar bozulmaz.
    if (size < file.size || size > file.buffer.length) {
      const capacity = size < file.size ? size : Math.max(size, 2 * file.buffer.length);
      this.spend(capacity - file.buffer.length);
      const buffer = new Uint8Array(capacity);
      buffer.set(file.bytes.subarray(0, size));
      file.buffer = buffer;
    }
    file.size = size;
    file.modified = Date.now();
  }

  private spend(bytes: number): void {
    if (bytes > this.room) throw new DiskError("ENOSPC");
    this.room -= bytes;
  }

  /** path'in durduğu klasör ve oradaki adı. */
  private place(path: string): { folder: Map<string, Entry>; name: string } {
    const names = split(path);
    const name = names.pop();
    if (name === undefined) throw new DiskError("EBUSY");
    const folder = this.need(names.join("/")).children;
    if (!folder) throw new DiskError("ENOTDIR");
    return { folder, name };
  }
}

function split(path: string): string[] {
  return resolve("/", path).split("/").filter(Boolean);
}
