// Finds the solution in a file or a pasted post, or says why there is none and what to do.

import { asSentence } from "../elements.js";
import { fileJob } from "../engine/client.js";
import { bytesOf, decoded, namesOf, refusalOf } from "../files.js";
import { inBoth } from "../strings.js";
import { isHtml, isUnfencedPost, markdownOf } from "./posts.js";

/** @import { Choice, InBoth } from "../types.js" */

/**
 * @typedef {object} Opened It has an error, or else all the rest.
 * @property {InBoth<string>} [error]
 * @property {string} [text]
 * @property {string} [language]
 * @property {Choice[]} [choices]
 * @property {InBoth<string[]>} [notes]
 */

const WITHOUT_SOLUTION = { error: inBoth((strings) => strings.postWithoutSolution) };

const NOT_PLAIN_TEXT = /\.(png|jpe?g|gif|webp|heic|pdf|docx?|hwpx?|rtf|mht(ml)?|webarchive|zip)$/i;

/** @param {string} text @param {string} [name] Its file's. */
export function needsUnwrapping(text, name) {
  return isHtml(text, name) || isUnfencedPost(text);
}

/**
 * Nothing if it may be a program after all, whose errors a check will show.
 * @param {string} text @param {string} [name] Its file's. @returns {Promise<Opened | undefined>}
 */
export async function openPost(text, name) {
  const isPage = isHtml(text, name);
  // The engine takes indented blocks for code only under such a name.
  const post = new File([isPage ? markdownOf(text) : text], "post.md");
  /** @type {Opened} */
  const opened = await fileJob("open", post);
  if (opened.error) return isPage ? WITHOUT_SOLUTION : undefined;
  // The lines of the Markdown are none of the page's.
  const choices = opened.choices?.map((choice) => (isPage ? { ...choice, line: null } : choice));
  const notes = inBoth(({ lang, takenFromPost }) => [
    takenFromPost,
    ...(opened.notes?.[lang] ?? []),
  ]);
  return { ...opened, choices, notes };
}

/** The first of them that has a solution. @param {File[]} files @returns {Promise<Opened>} */
export async function openFirst(files) {
  /** @type {InBoth<string>[]} */
  const refusals = [];
  for (const file of files) {
    const opened = await solutionIn(file);
    if (opened.error) {
      refusals.push(refusalOf(file, opened.error));
      continue;
    }
    const others = files.filter((other) => other !== file);
    const notes = inBoth(({ lang, onlyOneOpened }) => [
      ...(others.length > 0 ? [onlyOneOpened(namesOf(file), namesOf(...others))] : []),
      ...(opened.notes?.[lang] ?? []),
    ]);
    return { ...opened, notes };
  }
  return { error: inBoth(({ lang }) => refusals.map((refusal) => refusal[lang]).join(" ")) };
}

/** @param {File} file @returns {Promise<Opened>} */
async function solutionIn(file) {
  if (NOT_PLAIN_TEXT.test(file.name)) return { error: inBoth((strings) => strings.notPlainText) };
  const read = await bytesOf(file);
  if (read.error) return read;
  const text = decoded(read.bytes);
  const unwrapped = async () =>
    needsUnwrapping(text, file.name) ? openPost(text, file.name) : undefined;
  // The engine knows Markdown by its name, and takes any other post without fences for a program.
  const isMarkdown = /\.(md|markdown)$/i.test(file.name);
  const ofAPost = isMarkdown ? undefined : await unwrapped();
  if (ofAPost) return ofAPost;

  /** @type {Opened} */
  const opened = await fileJob("open", file);
  const { error } = opened;
  if (!error) return opened;
  if (isMarkdown) return (await unwrapped()) ?? WITHOUT_SOLUTION;
  return { error: inBoth(({ lang, orPaste }) => `${asSentence(ofAFile(error)[lang])} ${orPaste}`) };
}

/** The engine words its errors for what is in the editor. @param {InBoth<string>} error */
function ofAFile({ en, ko }) {
  return { en: en.replace("your code", "the file"), ko: ko.replace(/^코드: /, "") };
}
