// Works out what a lesson needs beside the wasm, by following its #include lines.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const LITERAL = String.raw`"(?:[^"\\]|\\.)*"`;
const TEXT = new RegExp(String.raw`\bTEXT\(((?:\s*${LITERAL})+)\s*\)`, 'g');
const COMMENT = new RegExp(String.raw`(${LITERAL})|//.*`, 'g');

/** @param {string} path */
function withoutComments(path) {
  return readFileSync(path, 'utf8').replace(COMMENT, '$1');
}

/** @param {string} text @param {RegExp} pattern */
function captures(text, pattern) {
  return Array.from(text.matchAll(pattern), (match) => match[1]);
}

/**
 * The files that these lead to, with their texts.
 * @param {string} folder @param {string[]} roots @param {(text: string) => string[]} follow
 */
function closure(folder, roots, follow) {
  /** @type {Map<string, string>} */
  const found = new Map();
  const waiting = [...roots];
  for (const path of waiting) {
    if (found.has(path) || !existsSync(join(folder, path))) continue;
    const text = withoutComments(join(folder, path));
    found.set(path, text);
    waiting.push(...follow(text));
  }
  return found;
}

/** @param {string} text */
function includes(text) {
  return captures(text, /^#include "(.+)"/gm);
}

/** The n-th entry is what src/base/text.h calls "§file.c:n". @param {string} text */
function proseOf(text) {
  return captures(text, TEXT).map((literals) =>
    captures(literals, new RegExp(`(${LITERAL})`, 'g'))
      .map((literal) => String(JSON.parse(literal)))
      .join(''),
  );
}

/** Lines are kept, so that a compiler's line numbers still match the file. @param {string} text */
function squeeze(text) {
  return text
    .split('\n')
    .map((line) =>
      (line.startsWith('#') ? line : line.replace(/\s*([,;=*/(){}<>?:])\s*/g, '$1')).trim(),
    )
    .join('\n');
}

/** @param {string} root the source tree @param {string} lessonFile under src/ */
export function makePack(root, lessonFile) {
  const sources = closure(join(root, 'src'), [lessonFile, 'app/figure.c'], (text) =>
    includes(text).flatMap((header) => [header, header.replace(/\.h$/, '.c')]),
  );
  const code = [...sources.values()].join('\n');
  const shaders = closure(
    join(root, 'shaders'),
    captures(code, /"([\w/]+\.(?:vert|frag|glsl))"/g),
    includes,
  );

  /** @type {Record<string, string[]>} */
  const prose = {};
  for (const [path, text] of sources) {
    const texts = proseOf(text);
    if (!texts.length) continue;
    if (basename(path) in prose)
      throw new Error(`Two files with prose are called ${basename(path)}.`);
    prose[basename(path)] = texts;
  }
  return {
    pack: {
      prose,
      shaders: Object.fromEntries(Array.from(shaders, ([path, text]) => [path, squeeze(text)])),
    },
    textures: [...new Set(captures(code, /"([\w-]+\.(?:jpg|png))"/g))],
  };
}
