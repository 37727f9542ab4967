// Go, js/wasm'de dosyalara Node'un fs modülüyle ulaşır. Burada o çağrıların bir Disk üzerindeki karşılıkları var.
import { DiskError, Entry, resolve, type Disk } from "./disk.ts";

export const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

const kinds = { pipe: 0o010000, terminal: 0o020000, folder: 0o040000, file: 0o100000 };

interface OpenFile {
  entry: Entry;
  path: string;
  flags: number;
  position: number;
}

function describe(entry: Entry, kind = entry.children ? kinds.folder : kinds.file) {
  const { inode: ino, size, modified: mtimeMs } = entry;
  return {
    dev: 1, ino, mode: kind | (entry.mode & 0o777), nlink: 1, uid: 0, gid: 0, rdev: 0, size, blksize: 4096, blocks: Math.ceil(size / 512),
    atimeMs: mtimeMs, mtimeMs, ctimeMs: mtimeMs, isDirectory: () => kind === kinds.folder,
  };
}

function refuse(code: string): never {
  throw new DiskError(code);
}

/** Bir programın dosya çağrıları. Hepsi hemen yanıt verir ya da DiskError fırlatır; 0, 1 ve 2'yi go.ts okuyup yazar. */
export function fileCalls(disk: Disk, cwd: string, streams: "pipe" | "terminal", changed?: (path: string) => void) {
  const open = new Map<number, OpenFile>();
  let lastFD = 2;
  const full = (path: string) => resolve(cwd, path);
  const at = (path: string) => disk.need(full(path));
  const file = (fd: number) => open.get(fd) ?? refuse("EBADF");
  const writable = (f: OpenFile) => (f.flags & (constants.O_WRONLY | constants.O_RDWR)) !== 0;
  const stat = (path: string) => describe(at(path));
  const unsupported = () => refuse("ENOSYS");
  disk.makeFolders(cwd);

  const fs = {
    open(path: string, flags: number, mode: number) {
      const create = flags & constants.O_CREAT && (flags & constants.O_EXCL || !disk.find(full(path)));
      const f = { entry: create ? disk.create(full(path), mode, "file") : at(path), path: full(path), flags, position: 0 };
      if (f.entry.children && writable(f)) refuse("EISDIR");
      if (!f.entry.children && flags & constants.O_DIRECTORY) refuse("ENOTDIR");
      if (flags & constants.O_TRUNC) disk.resize(f.entry, 0);
      open.set(++lastFD, f);
      return lastFD;
    },
    close(fd: number) {
      if (fd <= 2) return;
      const f = file(fd);
      open.delete(fd);
      if (writable(f)) changed?.(f.path);
    },
    read(fd: number, buffer: Uint8Array, offset: number, length: number, position: number | null) {
      const f = file(fd);
      if (f.entry.children) refuse("EISDIR");
      if (f.flags & constants.O_WRONLY) refuse("EBADF");
      const start = position ?? f.position;
      const bytes = f.entry.bytes.subarray(start, start + length);
      buffer.set(bytes, offset);
      if (position === null) f.position += bytes.length;
      return bytes.length;
    },
    write(fd: number, buffer: Uint8Array, offset: number, length: number, position: number | null) {
      const f = file(fd);
      if (!writable(f)) refuse("EBADF");
      const start = f.flags & constants.O_APPEND ? f.entry.size : (position ?? f.position);
      disk.resize(f.entry, Math.max(f.entry.size, start + length));
      f.entry.buffer.set(buffer.subarray(offset, offset + length), start);
      if (position === null) f.position = start + length;
      return length;
    },
    stat,
    lstat: stat,
    fstat: (fd: number) => (fd <= 2 ? describe(new Entry(0o600), kinds[streams]) : describe(file(fd).entry)),
    readdir: (path: string) => [...(at(path).children ?? refuse("ENOTDIR")).keys()],
    mkdir: (path: string, mode: number) => void disk.create(full(path), mode, "folder"),
    rmdir: (path: string) => disk.remove(full(path), "folder"),
    unlink(path: string) {
      disk.remove(full(path), "file");
      changed?.(full(path));
    },
    rename(from: string, to: string) {
      disk.rename(full(from), full(to));
      changed?.(full(from));
      changed?.(full(to));
    },
    truncate: (path: string, size: number) => disk.resize(at(path), size),
    ftruncate: (fd: number, size: number) => disk.resize(file(fd).entry, size),
    chmod: (path: string, mode: number) => void (at(path).mode = mode),
    fchmod: (fd: number, mode: number) => void (file(fd).entry.mode = mode),
    utimes: (path: string, _accessed: number, modified: number) => void (at(path).modified = modified * 1000),
    fsync: () => undefined,
    readlink: () => refuse("EINVAL"),
    link: unsupported, symlink: unsupported, chown: unsupported, fchown: unsupported, lchown: unsupported,
  };

  const user = () => 1000;
  const process = {
    pid: 2, ppid: 1, getuid: user, geteuid: user, getgid: user, getegid: user, getgroups: () => [], umask: () => 0o22,
    cwd: () => cwd,
    chdir(path: string) {
      if (!at(path).children) refuse("ENOTDIR");
      cwd = full(path);
    },
  };

  const closeAll = () => [...open.keys()].forEach((fd) => fs.close(fd));
  return { fs, process, path: { resolve: full }, closeAll };
}
