// Asks the built wasm about its lessons. Describing them needs no GL.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makePack } from './packs.js';

/** @import { LessonName, Setup } from '../../web/core/types.ts' */

/** @param {string} build the folder that holds the linker's output */
async function instantiate(build) {
  // Emscripten's glue notes these two as event targets when it starts.
  Object.assign(globalThis, { document: {}, window: {} });
  /** @type {unknown} */
  const glue = await import(pathToFileURL(join(build, 'rasterlab.mjs')).href);
  const compiled = await WebAssembly.compile(readFileSync(join(build, 'rasterlab.wasm')));
  return /** @type {typeof import('rasterlab:module')} */ (glue).default({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done),
  });
}

/** Each lesson's description, pack and textures. @param {string} root @param {string} build */
export async function readCatalog(root, build) {
  const lab = await instantiate(build);
  const files = readdirSync(join(root, 'src/lessons'), { recursive: true, encoding: 'utf8' });
  /** @type {(pointer: number, prose?: Record<string, string[]>) => unknown} */
  const read = (pointer, prose = {}) =>
    JSON.parse(
      lab
        .UTF8ToString(pointer)
        .replace(/"§(.+?):(\d+)"/g, (_, file, index) =>
          JSON.stringify(prose[String(file)][Number(index)]),
        ),
    );

  return /** @type {LessonName[]} */ (read(lab._lab_lessons())).map(({ id }) => {
    const file = files.find(
      (path) => path.split(/[\\/]/).at(-1) === `${id.replaceAll('-', '_')}.c`,
    );
    if (!file) throw new Error(`The lesson ${id} is not in a file of that name.`);
    const { pack, textures } = makePack(root, join('lessons', file));
    const figure = lab._lab_create(lab.stringToNewUTF8(id), 0);
    return {
      setup: /** @type {Setup} */ (read(lab._lab_describe(figure), pack.prose)),
      pack,
      textures,
    };
  });
}
