_id: duelBuffTable000
_key: "!tables!duelBuffTable000"
name: "Mage Duel: Buffs"
img: icons/svg/upgrade.svg
description: >-
  <p>Each exchange, a duelist rolls a d20 and adds the level of the slot spent; above 20 counts as 20. The result
  reaches each of that duelist's allies, never the duelist. Amounts stop at 0. Adapted
  from tables by SwordMeow.</p>
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: duelBuffRow00001
    range: [1, 1]
    name: Stillness
    img: icons/svg/d20-grey.svg
    description: >-
      <p>The magic gathers, hangs in the air and does nothing.</p>
    flags: { dramatic-duels: { mechanic: buff-1 } }
  - _id: duelBuffRow00002
    range: [2, 2]
    name: Sweet Air
    img: icons/svg/aura.svg
    description: >-
      <p>A sweet scent follows each ally. It has no effect in play.</p>
    flags: { dramatic-duels: { mechanic: buff-2 } }
  - _id: duelBuffRow00003
    range: [3, 3]
    name: Blossoming Steps
    img: icons/svg/regen.svg
    description: >-
      <p>Flowers spring up where each ally stands. They have no effect in play.</p>
    flags: { dramatic-duels: { mechanic: buff-3 } }
  - _id: duelBuffRow00004
    range: [4, 4]
    name: Fresh Finery
    img: icons/svg/aura.svg
    description: >-
      <p>Each ally's clothes turn spotless and vivid. This has no effect in play.</p>
    flags: { dramatic-duels: { mechanic: buff-4 } }
  - _id: duelBuffRow00005
    range: [5, 5]
    name: Arcane Vigor
    img: icons/svg/holy-shield.svg
    description: >-
      <p>Each ally gains temporary hit points equal to the slot level plus the duelist's spellcasting modifier.
      They last beyond the round and do not stack with others.</p>
    flags: { dramatic-duels: { mechanic: buff-5 } }
  - _id: duelBuffRow00006
    range: [6, 6]
    name: Tailwind
    img: icons/svg/wingfoot.svg
    description: >-
      <p>Until the next exchange, every speed that an ally has is 15 feet faster.</p>
    flags: { dramatic-duels: { mechanic: buff-6 } }
  - _id: duelBuffRow00007
    range: [7, 7]
    name: Dazzling Flash
    img: icons/svg/light.svg
    description: >-
      <p>Once on its turn this round, an ally may pick an enemy within 5 feet. That enemy makes a Constitution save
      against the duelist's spell save DC, and on a failure is blinded until the next exchange.</p>
    flags: { dramatic-duels: { mechanic: buff-7 } }
  - _id: duelBuffRow00008
    range: [8, 8]
    name: Force Infusion
    img: icons/svg/explosion.svg
    description: >-
      <p>Until the next exchange, an ally may turn any damage that it deals into force damage.</p>
    flags: { dramatic-duels: { mechanic: buff-8 } }
  - _id: duelBuffRow00009
    range: [9, 9]
    name: Blink Step
    img: icons/svg/teleport.svg
    description: >-
      <p>Once on its turn this round, an ally may teleport up to 10 feet, at no cost.</p>
    flags: { dramatic-duels: { mechanic: buff-9 } }
  - _id: duelBuffRow00010
    range: [10, 10]
    name: Leaping Sparks
    img: icons/svg/lightning.svg
    description: >-
      <p>Lightning leaps from each ally to one random enemy within 15 feet of it, for 1d8 lightning damage. With
      no enemy in range, nothing leaps.</p>
    flags: { dramatic-duels: { mechanic: buff-10 } }
  - _id: duelBuffRow00011
    range: [11, 11]
    name: Lucky Glimmer
    img: icons/svg/eye.svg
    description: >-
      <p>Once before the next exchange, whichever comes first: an attack against the ally has disadvantage, or the
      ally's save has advantage.</p>
    flags: { dramatic-duels: { mechanic: buff-11 } }
  - _id: duelBuffRow00012
    range: [12, 12]
    name: Storm's Rebuke
    img: icons/svg/lightning.svg
    description: >-
      <p>Until the next exchange, when a creature within 30 feet hits an ally with an attack, the ally may use
      its reaction to deal it 1d4 lightning damage per slot level.</p>
    flags: { dramatic-duels: { mechanic: buff-12 } }
  - _id: duelBuffRow00013
    range: [13, 13]
    name: Wild Gift
    img: icons/svg/dice-target.svg
    description: >-
      <p>At the start of its next turn, each ally rolls on this table for itself alone, adding nothing to the
      roll. Reroll Wild Gift and Magic Recaptured.</p>
    flags: { dramatic-duels: { mechanic: buff-13 } }
  - _id: duelBuffRow00014
    range: [14, 14]
    name: Quickening
    img: icons/svg/wing.svg
    description: >-
      <p>Until the next exchange, each ally is hasted: double speed, +2 AC, advantage on Dexterity saves and one
      extra action. It needs no concentration, leaves no lethargy and does not stack with the Haste spell.</p>
    flags: { dramatic-duels: { mechanic: buff-14 } }
  - _id: duelBuffRow00015
    range: [15, 15]
    name: Empowered Strike
    img: icons/svg/sword.svg
    description: >-
      <p>Once on its turn this round, an ally may add 1d6 per slot level to one damage roll, of a type that the
      roll already deals.</p>
    flags: { dramatic-duels: { mechanic: buff-15 } }
  - _id: duelBuffRow00016
    range: [16, 16]
    name: Spell Ward
    img: icons/svg/mage-shield.svg
    description: >-
      <p>Until the next exchange, each time a spell damages an ally, the damage is 1d8 lower.</p>
    flags: { dramatic-duels: { mechanic: buff-16 } }
  - _id: duelBuffRow00017
    range: [17, 17]
    name: Shimmering Aegis
    img: icons/svg/ice-shield.svg
    description: >-
      <p>Until the next exchange, attacks against an ally have disadvantage, and its saves have advantage.</p>
    flags: { dramatic-duels: { mechanic: buff-17 } }
  - _id: duelBuffRow00018
    range: [18, 18]
    name: Upper Hand
    img: icons/svg/upgrade.svg
    description: >-
      <p>Until the next exchange, the allies' attacks have advantage, and their enemies have
      disadvantage on all their saves.</p>
    flags: { dramatic-duels: { mechanic: buff-18 } }
  - _id: duelBuffRow00019
    range: [19, 19]
    name: Magic Recaptured
    img: icons/svg/regen.svg
    description: >-
      <p>The allies gain nothing, but the duelist gets back the slot just spent.</p>
    flags: { dramatic-duels: { mechanic: buff-19 } }
  - _id: duelBuffRow00020
    range: [20, 20]
    name: Overflowing Power
    img: icons/svg/up.svg
    description: >-
      <p>Roll twice more on this table, adding the slot level and rerolling this result. Both apply; one that
      comes up twice applies once.</p>
    flags: { dramatic-duels: { mechanic: buff-20 } }
