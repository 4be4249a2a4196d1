// The page's one wasm instance, and the passing of text to and from it.
import { wasm } from 'rasterlab:manifest';
import createModule, { type Module } from 'rasterlab:module';
import { download, once } from './download.ts';

export let lab: Module;

/** The prose of each C file whose pack has arrived. See src/base/text.h. */
export const prose: Record<string, string[]> = {};

export function loadWasm(): Promise<Module> {
  return once('wasm', async () => {
    // Some hosts serve .wasm with another type, which streaming compilation would refuse.
    const { body } = await download(wasm);
    const headers = { 'content-type': 'application/wasm' };
    const compiled = await WebAssembly.compileStreaming(new Response(body, { headers }));
    lab = await new Promise<Module>((resolve, reject) => {
      createModule({
        canvas: glCanvas(),
        instantiateWasm: (imports, done) =>
          void WebAssembly.instantiate(compiled, imports).then(done, reject),
      }).then(resolve, reject);
    });
    return lab;
  });
}

let canvas: HTMLCanvasElement | undefined;

export function glCanvas(): HTMLCanvasElement {
  return (canvas ??= document.createElement('canvas'));
}

/** Lends C some strings for the length of a call. */
export function withText<T>(texts: string[], call: (...pointers: number[]) => T): T {
  const pointers = texts.map((text) => lab.stringToNewUTF8(text.replaceAll('\0', '\ufffd')));
  try {
    return call(...pointers);
  } finally {
    for (const pointer of pointers) lab._free(pointer);
  }
}

/** Passes on a C result, or if it is 0, throws the message that C left. */
export function checked(result: number): number {
  if (!result) throw lastError();
  return result;
}

export function lastError(): Error {
  return new Error(lab.UTF8ToString(lab._lab_error()));
}

/** The error for a name that is not among `names`, offering the nearest. */
export function unknown(kind: string, name: string, names: string[]): Error {
  withText([kind, name, names.join(' ')], lab._lab_refuse);
  return lastError();
}

export function readJson(pointer: number): unknown {
  return JSON.parse(lab.UTF8ToString(pointer), (_, value: unknown) => {
    if (typeof value !== 'string' || !value.startsWith('§')) return value;
    const [file, index] = value.slice(1).split(':');
    return prose[file][Number(index)];
  });
}
