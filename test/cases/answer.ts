/** Plays a script to its end, with `answers` supplying dice and decisions by the kind of need. */
export function playWith(script, answers) {
  let step = script.next();
  while (!step.done) {
    const need = step.value;
    if (need.kind === "rulable") step = script.next(need.point.value);
    else if (need.kind === "decide") {
      step = script.next(Object.fromEntries(need.decisions.map((each) => [each.key, answers.decide(each)])));
    } else step = script.next(answers[need.kind]?.(need));
  }
  return step.value;
}

export function tested(d20s, { advantage, bonus = 0 }, modifier) {
  const dice = d20s.slice(0, advantage ? 2 : 1);
  const kept = Math.max(...dice);
  return { total: kept + modifier + bonus, dice, kept, mode: advantage ? "advantage" : "normal" };
}
