"use strict";

// The content as writers/page/content.py made it, with references in place of its numbers.
const content = JSON.parse(document.getElementById("content").textContent);
const { glossary, documents, sections, sentences, statements, things, bearers } = content;
const disagreements = content.disagreements.map((numbers) => numbers.map((at) => statements[at]));

documents.forEach((one, at) => Object.assign(one, { number: at + 1, sentences: [] }));
for (const section of sections) section.path = [...(sections[section.parent]?.path ?? []), section];
sentences.forEach((sentence, at) => {
  sentence.number = at + 1;
  sentence.statements = [];
  sentence.path = sections[sentence.section]?.path ?? [];
  sentence.document = documents[sentence.document];
  sentence.document.sentences.push(sentence);
});
statements.forEach((statement, at) => {
  statement.number = at + 1;
  statement.template ??= "none";
  statement.sentence = sentences[statement.sentence];
  statement.sentence.statements.push(statement);
});
for (const bearer of bearers) bearer.duties = bearer.duties.map((at) => statements[at]);

// A Map from each key to its items, in their order.
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const isItem = (section) => /^\(?\w{1,5}\)$/.test(section.name); // "(a)", with no title
const termOf = (key) => glossary.reading[key] ?? glossary.norm[key];
// A duty is named by its norm.
const labelsOf = ({ readings, norm }) => readings.map((reading) => (reading === "duty" ? norm : reading));
// That a guess is only guessed would double its badge.
const badgesOf = (statement) => labelsOf(statement).filter((label) => label !== "only-guessed");
const sentencesOf = (found) => [...new Set(found.map((statement) => statement.sentence))];
const edgesOf = (found) => [...grouped(found, (statement) => statement.edge).values()];
