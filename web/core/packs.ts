// Fetches a lesson's shaders, prose and textures, all at once and beside the wasm.
import { lessons } from 'rasterlab:manifest';
import { download, once } from './download.ts';
import { lab, loadWasm, prose, withText } from './wasm.ts';

interface Pack {
  prose: Record<string, string[]>;
  shaders: Record<string, string>;
}

function addFile(path: string, bytes: Uint8Array): void {
  const data = lab._malloc(bytes.length);
  lab.HEAPU8.set(bytes, data);
  withText([path], (name) => lab._lab_add_file(name, data, bytes.length));
  lab._free(data);
}

async function loadPack(url: URL): Promise<void> {
  const pack = (await (await download(url)).json()) as Pack;
  await loadWasm();
  Object.assign(prose, pack.prose);
  for (const [path, text] of Object.entries(pack.shaders))
    addFile(path, new TextEncoder().encode(text));
}

async function loadTexture(path: string, url: URL): Promise<void> {
  const bytes = await (await download(url)).arrayBuffer();
  await loadWasm();
  addFile(path, new Uint8Array(bytes));
}

/** An unknown id loads only the wasm, which will word the error. */
export async function loadLesson(id: string): Promise<void> {
  const entry = lessons.get(id);
  await Promise.all([
    loadWasm(),
    entry && once(entry.pack.href, () => loadPack(entry.pack)),
    ...Object.entries(entry?.textures ?? {}).map(([path, url]) =>
      once(url.href, () => loadTexture(path, url)),
    ),
  ]);
}
