/**
 * Properties that only the on-demand script itself reads, and that the build therefore shortens. None may be stored,
 * read by a template, spelled in a string, or known to Foundry, dnd5e or a macro. Leaving a name out is always safe.
 */
export const INNER_NAMES = Object.values({
  ports: `allowsChallenges animated asSeen caster exactly feetBetween fencer freeSpaces ground hits isDriver isImmune
    isSpared isStanding mailbox newSalt onFault onLeftBehind owners positionOf postCard repertoire reportFault
    reviewsResults rulesets store turnOrder vault victim within`,
  rulesets: `admit advance asks batches checkAccept checkRevival conclude decisions exclusive reopen schemas script
    snapshot throws`,
  plays: `against attacker castings decisive hasBegun isNow losers others pactAbility personal resumed sorcery special
    suggestedPool`,
  traits: `attacked attacks dexBonus dexEdge factor forcedSaves hostileSaves mayDeal noReactions ownRoll pace rider
    sign speed`,
  odds: `casters damageFactor edge endings favoured fencers lucky mix moves outlook payoffs plain sideWorth spend suffer
    worth`,
  views: `awaitsOthers beams contextFor describe dismissed drawn fighting minor onAction onPick onSubmit prefill
    publicly rank readFields run summons takeFocus`,
  valibot: `abortEarly abortPipeEarly expected expects fallback issues output pipe received reference requirement
    wrapped`,
  hash: `_cloneInto blockLen destroy destroyed digestInto finished isLE outputLen padOffset pos process roundClean`,
  yalps: `binaries checkCycles constraints includeZeroVariables integers lower matrix maxIterations maxPivots objective
    positionOfVariable precision tableau tolerance upper variableAtPosition variables`,
}).flatMap((names) => names.split(/\s+/));
