// Words are compared whole, whatever their case, accents, apostrophes, number and spelling.
const WORD = /[\p{L}\p{N}\p{M}]+(?:['’ʼ](?!s\b)\p{L}+)*/gu;
const TYPED_WORD = new RegExp(`${WORD.source}\\*?`, "gu");
const forms = new Map(content.forms);

function remembered(work) {
  const known = new Map();
  return (word) => known.get(word) ?? known.set(word, work(word)).get(word);
}

const plain = (word) => word.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[’ʼ]/g, "'").toLowerCase();

const fold = remembered((word) => plain(forms.get(word.toLowerCase()) ?? word));
const wordsIn = (text) => text.match(WORD) ?? [];

// Each word twice, for `includes` to find: " fiber " as a whole word, and "^fibres" by its start.
const searchable = (text) => wordsIn(text).map(entryOf).join("");
const whole = (word) => ` ${fold(word)} `;
const startOf = (word) => `^${plain(word)}`;
const entryOf = remembered((word) => whole(word) + startOf(word));

// What to look for in a searchable text. A word that ends in "*" is the start of one.
function wantedWords(typed) {
  const words = typed.match(TYPED_WORD) ?? [];
  const wanted = words.map((word) => (word.endsWith("*") ? startOf(word.slice(0, -1)) : whole(word)));
  return wanted.length || !typed.trim() ? wanted : ["*"]; // signs alone are in no word
}

function wordsOf(statement) {
  if (statement.words) return statement.words;
  const { subject, object, mode, verb, source, bearer, deadline, attribution, condition, sentence } = statement;
  const triggers = statement.triggers?.map((at) => sentence.triggers[at].text);
  const texts = [subject.text, subject.name, mode, verb, source, object.text, object.name, statement.arguments];
  return (statement.words = searchable(present(texts, triggers, bearer, deadline, attribution, condition).join(" ")));
}

// The start and end of each wanted word in a text.
function hits(text) {
  if (!wanted.length) return [];
  const found = [...text.matchAll(WORD)].filter(([word]) => wanted.some((one) => entryOf(word).includes(one)));
  return found.map((match) => [match.index, match.index + match[0].length]);
}
