// Asks the built wasm about its lessons. Describing them needs no GL.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { shadersNamedIn, texturesNamedIn } from './needs.js';

/** @import { Setup } from '../../web/core/types.ts' */

/** @param {string} build the folder that holds the linker's output */
async function instantiate(build) {
  // Emscripten's glue notes these two as event targets when it starts.
  Object.assign(globalThis, { document: {}, window: {} });
  /** @type {unknown} */
  const glue = await import(pathToFileURL(join(build, 'rasterlab.mjs')).href);
  const compiled = await WebAssembly.compile(readFileSync(join(build, 'rasterlab.wasm')));
  return /** @type {typeof import('rasterlab:module')} */ (glue).default({
    instantiateWasm: (imports, done) =>
      void WebAssembly.instantiate(compiled, imports).then((instance) => done(instance, compiled)),
  });
}

/**
 * Each lesson's description and files.
 * @param {string} root @param {string} build @param {string[]} names as in src/lessons/catalog.c
 */
export async function readCatalog(root, build, names) {
  const lab = await instantiate(build);
  const core = readFileSync(join(build, 'rasterlab.wasm'));
  const catalog = [];
  for (const name of names) {
    const code = readFileSync(join(build, `${name}.wasm`));
    const exports = await lab.loadWebAssemblyModule(
      await WebAssembly.compile(code),
      { loadAsync: true },
      name,
    );
    lab._lab_add_lesson(exports[`${name}_lesson`]);
    const figure = lab._lab_create(lab.stringToNewUTF8(name.replaceAll('_', '-')), 0);
    if (!figure) throw new Error(lab.UTF8ToString(lab._lab_error()));
    const setup = /** @type {Setup} */ (JSON.parse(lab.UTF8ToString(lab._lab_describe(figure))));
    const strings = Buffer.concat([core, code]).toString('latin1');
    catalog.push({
      setup,
      code,
      shaders: shadersNamedIn(root, strings),
      textures: texturesNamedIn(root, strings),
    });
  }
  return catalog;
}
