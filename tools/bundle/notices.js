// The licences of everything that ends up in dist/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} sources the libraries' folder @param {string} emscripten its root */
export function notices(sources, emscripten) {
  const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path), 'utf8').trim();
  const stb = read(sources, 'stb/stb_image.h');
  const licences = {
    SDL2: read(sources, 'sdl2/LICENSE.txt'),
    cglm: read(sources, 'cglm/LICENSE'),
    stb_image: stb.slice(
      stb.lastIndexOf('This software is available under'),
      stb.lastIndexOf('*/'),
    ),
    Emscripten: read(emscripten, 'LICENSE'),
    musl: read(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
  };
  const sections = Object.entries(licences).map(
    ([name, text]) => `${name}\n${'='.repeat(name.length)}\n\n${text}\n`,
  );
  return ['Rasterlab is built with the following software.\n', ...sections].join('\n\n');
}
