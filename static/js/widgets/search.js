// Finding a name by what is typed in a hurry: O’Neill by "oneill", and Zoë by "zoe".

// Unicode has no accent to take off these.
const TYPED_AS = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const NOT_A_LETTER = /[^\p{L}\p{N}]+|ʼ|ʻ/u;

const plain = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/./gu, (it) => TYPED_AS[it] ?? it);

/** Each word, as its parts: "o" and "neill". */
const wordsOf = (text) =>
  plain(text).split(/\s+/).map((word) => word.split(NOT_A_LETTER).filter(Boolean)).filter((parts) => parts.length);

/** Without spaces or punctuation, for finding letters in the middle of a word too. */
export const lettersOf = (text) => wordsOf(text).flat().join("");

/** A test of whether a text has what was typed. It matches the starts of words, so Anna does not find Hanna. */
export function finder(typed) {
  const wanted = wordsOf(typed);
  return (text) => {
    const words = wordsOf(text).flatMap((parts) => parts.map((_, first) => parts.slice(first).join("")));
    const has = (start) => words.some((word) => word.startsWith(start));
    return wanted.every((parts) => has(parts.join("")) || parts.every(has));
  };
}
