import { CONFIG } from "../globals.ts";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm, StringTerm } from "./terms.ts";

/** Splits the bracket at the start of `text` at its own commas. */
function readBrackets(text: string): { parts: string[]; length: number } {
  const parts = [""];
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === ")" && --depth === 0) return { parts, length: index + 1 };
    if (character === "," && depth === 1) parts.push("");
    else if (depth) parts[parts.length - 1] += character!;
    if (character === "(") depth++;
  }
  throw new SyntaxError(`Expected ")" in "${text}"`);
}

function readOperand(text: string): [term: RollTerm, length: number] {
  const call = /^([a-z]*)\(/i.exec(text)?.[1];
  if (call !== undefined) {
    const { parts, length } = readBrackets(text.slice(call.length));
    const dice = /^d\d\w*/i.exec(text.slice(call.length + length))?.[0];
    const term = call ? new FunctionTerm({ fn: call, terms: parts }) : new ParentheticalTerm({ term: parts.join() });
    if (!dice) return [term, call.length + length];
    term._evaluate({});
    return [readOperand(`${term.total}${dice}`)[0], call.length + length + dice.length];
  }
  const word = /^[^\s(){}[\]$+\-*/%,]+/.exec(text)?.[0];
  if (!word) throw new SyntaxError(`Expected a term but found "${text}"`);
  const [, number, faces, rest] = /^(\d*)d(\d+)(.*)$/i.exec(word) ?? [];
  const modifiers = rest?.match(/[a-z]+[^a-z]*/gi) ?? [];
  if (faces)
    return [new CONFIG.Dice.terms.d({ number: Number(number || 1), faces: Number(faces), modifiers }), word.length];
  return [
    /^\d*\.?\d+$/.test(word) ? new NumericTerm({ number: Number(word) }) : new StringTerm({ term: word }),
    word.length,
  ];
}

/** Operands with operators between them. A run of signs, as in "1d20 + -1", folds into one. */
export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let rest = formula.trim();
  while (rest) {
    const [lead, product, signs] = /^\s*([*/%]?)([\s+-]*)/.exec(rest)!;
    const negative = signs!.split("-").length % 2 === 0;
    if (terms.length ? !lead.trim() : product) throw new SyntaxError(`Unexpected "${rest}" in "${formula}"`);
    rest = rest.slice(lead.length);
    const [term, length] = readOperand(rest);
    const [label, flavor] = /^(?:\[([^\]]*)\])?/.exec(rest.slice(length))!;
    if (flavor) term.options.flavor = flavor;
    if (product) terms.push(new OperatorTerm({ operator: product }));
    if (negative || (terms.length && !product)) terms.push(new OperatorTerm({ operator: negative ? "-" : "+" }));
    terms.push(term);
    rest = rest.slice(length + label.length);
  }
  return terms;
}
