_id: duelDebuffTable0
_key: "!tables!duelDebuffTable0"
name: "Mage Duel: Debuffs"
img: icons/svg/downgrade.svg
description: >-
  <p>Each exchange, a duelist rolls a d20 and subtracts the level of the slot spent; below 1 counts as 1. The result
  reaches each of that duelist's allies, never the duelist. Amounts stop at 0. Adapted
  from tables by SwordMeow.</p>
formula: 1d20
replacement: true
displayRoll: true
results:
  - _id: duelDebuffRow001
    range: [1, 1]
    name: Cascading Mishap
    img: icons/svg/down.svg
    description: >-
      <p>Roll twice more on this table, subtracting the slot level and rerolling this result. Both apply; one
      that comes up twice applies once.</p>
    flags: { dramatic-duels: { mechanic: debuff-1 } }
  - _id: duelDebuffRow002
    range: [2, 2]
    name: Hungry Magic
    img: icons/svg/degen.svg
    description: >-
      <p>The allies are spared. The duelist pays a second slot of the same level, or that many sorcery points with
      Font of Magic, or else loses the check.</p>
    flags: { dramatic-duels: { mechanic: debuff-2 } }
  - _id: duelDebuffRow003
    range: [3, 3]
    name: Faltering Hands
    img: icons/svg/downgrade.svg
    description: >-
      <p>Until the next exchange, an ally's attacks have disadvantage, and enemies have advantage on the saves that
      it forces.</p>
    flags: { dramatic-duels: { mechanic: debuff-3 } }
  - _id: duelDebuffRow004
    range: [4, 4]
    name: Laid Bare
    img: icons/svg/target.svg
    description: >-
      <p>Until the next exchange, attacks against an ally have advantage, and its saves have disadvantage.</p>
    flags: { dramatic-duels: { mechanic: debuff-4 } }
  - _id: duelDebuffRow005
    range: [5, 5]
    name: Spell Magnet
    img: icons/svg/hazard.svg
    description: >-
      <p>Until the next exchange, each time a spell damages an ally, it takes 1d8 more, of a type that the spell
      deals.</p>
    flags: { dramatic-duels: { mechanic: debuff-5 } }
  - _id: duelDebuffRow006
    range: [6, 6]
    name: Sapped Strength
    img: icons/svg/degen.svg
    description: >-
      <p>Until the next exchange, each time an ally deals damage, it deals 1d6 less per slot level.</p>
    flags: { dramatic-duels: { mechanic: debuff-6 } }
  - _id: duelDebuffRow007
    range: [7, 7]
    name: Thickened Time
    img: icons/svg/frozen.svg
    description: >-
      <p>Until the next exchange, each ally is slowed, with no save: half speed, −2 AC, −2 on Dexterity saves, no
      reactions, and its actions limited as by the Slow spell.</p>
    flags: { dramatic-duels: { mechanic: debuff-7 } }
  - _id: duelDebuffRow008
    range: [8, 8]
    name: Wild Curse
    img: icons/svg/dice-target.svg
    description: >-
      <p>At the start of its next turn, each ally rolls on this table for itself alone, subtracting nothing from
      the roll. Reroll Wild Curse and Hungry Magic.</p>
    flags: { dramatic-duels: { mechanic: debuff-8 } }
  - _id: duelDebuffRow009
    range: [9, 9]
    name: Lightning Rod
    img: icons/svg/lightning.svg
    description: >-
      <p>Until the next exchange, each time an attack damages an ally, it also takes 1d4 lightning damage per slot
      level.</p>
    flags: { dramatic-duels: { mechanic: debuff-9 } }
  - _id: duelDebuffRow010
    range: [10, 10]
    name: Ill Omen
    img: icons/svg/eye.svg
    description: >-
      <p>Once before the next exchange, whichever comes first: an attack against the ally has advantage, or the
      ally's save against a hostile effect has disadvantage.</p>
    flags: { dramatic-duels: { mechanic: debuff-10 } }
  - _id: duelDebuffRow011
    range: [11, 11]
    name: Stray Sparks
    img: icons/svg/lightning.svg
    description: >-
      <p>Lightning leaps from each ally to one other ally, picked at random, within 15 feet of it, for 1d8
      lightning damage. With nobody in range, nothing leaps.</p>
    flags: { dramatic-duels: { mechanic: debuff-11 } }
  - _id: duelDebuffRow012
    range: [12, 12]
    name: Spatial Hiccup
    img: icons/svg/teleport.svg
    description: >-
      <p>Each ally teleports to a random free space 10 feet away, never through a wall or off the map. With no
      such space, it stays.</p>
    flags: { dramatic-duels: { mechanic: debuff-12 } }
  - _id: duelDebuffRow013
    range: [13, 13]
    name: Blunted Blows
    img: icons/svg/fire-shield.svg
    description: >-
      <p>Until the next exchange, the enemies' resistances count as immunities against the damage that an ally
      deals.</p>
    flags: { dramatic-duels: { mechanic: debuff-13 } }
  - _id: duelDebuffRow014
    range: [14, 14]
    name: Searing Glare
    img: icons/svg/blind.svg
    description: >-
      <p>Each ally makes a Constitution save against its duelist's spell save DC, and on a failure is blinded
      until the next exchange.</p>
    flags: { dramatic-duels: { mechanic: debuff-14 } }
  - _id: duelDebuffRow015
    range: [15, 15]
    name: Leaden Feet
    img: icons/svg/net.svg
    description: >-
      <p>Until the next exchange, every speed that an ally has is 15 feet slower.</p>
    flags: { dramatic-duels: { mechanic: debuff-15 } }
  - _id: duelDebuffRow016
    range: [16, 16]
    name: Backlash
    img: icons/svg/explosion.svg
    description: >-
      <p>Each ally takes force damage equal to the slot level plus its duelist's spellcasting modifier.</p>
    flags: { dramatic-duels: { mechanic: debuff-16 } }
  - _id: duelDebuffRow017
    range: [17, 17]
    name: Ringing Ears
    img: icons/svg/deaf.svg
    description: >-
      <p>Each ally's ears ring for a minute. It can still hear.</p>
    flags: { dramatic-duels: { mechanic: debuff-17 } }
  - _id: duelDebuffRow018
    range: [18, 18]
    name: Branching Scars
    img: icons/svg/lightning.svg
    description: >-
      <p>Harmless forked scars spread over each ally's arms, and stay until it receives magical healing.</p>
    flags: { dramatic-duels: { mechanic: debuff-18 } }
  - _id: duelDebuffRow019
    range: [19, 19]
    name: Gnawing Hunger
    img: icons/svg/daze.svg
    description: >-
      <p>Each ally is suddenly hungry and thirsty. This causes no exhaustion.</p>
    flags: { dramatic-duels: { mechanic: debuff-19 } }
  - _id: duelDebuffRow020
    range: [20, 20]
    name: Near Miss
    img: icons/svg/d20-grey.svg
    description: >-
      <p>The magic crackles past and does nothing.</p>
    flags: { dramatic-duels: { mechanic: debuff-20 } }
