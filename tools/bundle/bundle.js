// Makes dist/ from the linker's output. CMake runs it: node bundle.js BUILD_FOLDER EMSCRIPTEN_ROOT LESSON...
import { build as esbuild } from 'esbuild';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readCatalog } from './catalog.js';
import { notices } from './notices.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const [build, emscripten, ...names] = process.argv.slice(2);
const dist = join(root, 'dist');
const catalog = await readCatalog(root, build, names);

/** Each address is spelled out, which is the form that other bundlers recognise. */
function manifest() {
  const url = (/** @type {string} */ path) => `new URL('./${path}', import.meta.url)`;
  const entries = catalog.map(({ setup: { id, title, featured, params, plot }, textures }) => {
    const shared = params.filter((param) => param.shared).length;
    const controls = JSON.stringify({
      featured: featured.length,
      own: params.length - shared,
      shared,
    });
    const measured = params.some(({ choices }) => choices?.includes('error'));
    const tools = JSON.stringify(measured ? { error: plot ? 3 : 2 } : {});
    const addresses = `code: ${url(`lessons/${id}.wasm`)}, shaders: ${url(`lessons/${id}.json`)}`;
    const files = textures.map((name) => `'${name}': ${url(`assets/${name}`)}`).join();
    return `['${id}', { title: ${JSON.stringify(title)}, ${addresses}, textures: { ${files} }, controls: ${controls}, tools: ${tools} }]`;
  });
  return `export const wasm = ${url('rasterlab.wasm')}, lessons = new Map([${entries.join()}]);`;
}

/** @type {import('esbuild').Plugin} */
const minifiedStyles = {
  name: 'minified-styles',
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild({ entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

rmSync(dist, { recursive: true, force: true });
mkdirSync(join(dist, 'lessons'), { recursive: true });
for (const { setup, code, shaders, textures } of catalog) {
  writeFileSync(join(dist, `lessons/${setup.id}.json`), JSON.stringify(shaders));
  writeFileSync(join(dist, `lessons/${setup.id}.wasm`), code);
  for (const name of textures) cpSync(join(root, 'assets', name), join(dist, 'assets', name));
}
cpSync(join(build, 'rasterlab.wasm'), join(dist, 'rasterlab.wasm'));
cpSync(join(root, 'web/pages'), dist, { recursive: true, filter: (path) => !path.endsWith('.ts') });
cpSync(join(root, 'LICENSE'), join(dist, 'LICENSE.txt'));
writeFileSync(join(dist, 'NOTICES.txt'), notices(join(root, '.toolchain/sources'), emscripten));
writeFileSync(join(build, 'manifest.js'), manifest());

await esbuild({
  absWorkingDir: root,
  entryPoints: {
    rasterlab: 'web/rasterlab.ts',
    embed: 'web/pages/embed.ts',
    index: 'web/pages/index.ts',
    'tools/error': 'web/tools/error.ts',
  },
  alias: {
    'rasterlab:module': join(build, 'rasterlab.mjs'),
    'rasterlab:manifest': join(build, 'manifest.js'),
  },
  external: ['./tools/error.js'],
  plugins: [minifiedStyles],
  outdir: dist,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
