_id: duelHandbook0000
_key: "!journal!duelHandbook0000"
name: Dramatic Duels Handbook
# Bold type is kept for the words on the module's controls, which a test holds to the language files.
pages:
  - _id: duelPageMage0000
    name: Mage Duel
    text:
      content: >-
        <p>Two spellcasters fight a contest of their own in the middle of a battle, and the magic that they spill
        helps and harms everyone around them. Each duelist has a <em>side</em>, and the other creatures on it are its
        <em>allies</em>. One <em>exchange</em> opens each round, ahead of every turn.</p>

        <h2>If you are a duelist</h2>
        <ol>
        <li>The duel window opens by itself. Pick a <strong>Spell slot</strong> and a <strong>Stance</strong>.</li>
        <li>Click <strong>Lock</strong>. Nobody can read your choice until both of you have locked, not even the GM.
        Until then you can <strong>Unlock</strong> and think again, or yield.</li>
        <li>Both choices turn over together. The module spends the slots, rolls the dice and updates the sheets.</li>
        </ol>
        <p>The exchange takes your action. You can still move on your turn, and others can still attack you. The duel
        ends when a duelist drops to 0 HP or yields. The window folds away while it has nothing to ask. If you close it,
        click <strong>Open the duel</strong> on
        its chat card.</p>

        <h2>Stances</h2>
        <p>The stance that beats the other has advantage on the check. Matching stances give none.</p>
        <table>
        <thead><tr><th>Stance</th><th>Beats</th><th>Also</th></tr></thead>
        <tbody>
        <tr><td><strong>Attack</strong></td><td>Tricky</td><td>Deals 3d6 to your opponent, whoever wins the
        check.</td></tr>
        <tr><td><strong>Tricky</strong></td><td>Shield</td><td>You roll two buffs and pick one.</td></tr>
        <tr><td><strong>Shield</strong></td><td>Attack</td><td>You roll two debuffs and pick one.</td></tr>
        </tbody>
        </table>

        <h2>What a slot buys</h2>
        <ul>
        <li><em>The check.</em> Both roll Arcana with their spellcasting ability, and add half the slot's level,
        rounded down.</li>
        <li><em>Damage.</em> The loser takes 1d6 for each level of the winner's slot. On a tie, each of you takes that
        much for your own slot.</li>
        <li><em>Luck for your side.</em> You roll a d20 plus the slot's level on the
        @UUID[Compendium.dramatic-duels.tables.RollTable.duelBuffTable000]{buff table}, where high is good, and a d20
        minus its level on the @UUID[Compendium.dramatic-duels.tables.RollTable.duelDebuffTable0]{debuff table}, where
        low is bad. Both effects reach each of your allies, and never you.</li>
        </ul>
        <p>A big slot hits harder, but brings your side worse mishaps along with better gifts. Two effects concern you alone: Magic
        Recaptured gives your slot back, and Hungry Magic asks for a second slot of the same level, or that many sorcery
        points. If you do not pay, you lose the check.</p>
        <p>For example, you pick Tricky with a 5th-level slot against Shield. You roll with advantage and add 2. If you
        win, your opponent takes 5d6. Your buffs are 9 + 5 and 1 + 5, so you pick between Quickening (14) and Tailwind (6).</p>

        <h2>Your dice and your features</h2>
        <p>Tick <strong>I roll my own dice</strong>, and the duel waits for your <strong>Roll</strong>. When your side is
        losing a check or failing a save, you are offered what could turn it, such as Heroic Inspiration or Cutting Words.
        Spend one, or <strong>Accept</strong>. Advantage, a Portent and a slot made from sorcery points go with your secret
        choice. Dice and features work the same way in Dueling Lite and in a Spell Clash. All of this is our ruling.</p>

        <h2>If you are on a side</h2>
        <p>You have nothing to track. A bar at the left of the screen lists what affects your creatures this round, and their
        rolls and damage change by themselves. Target a creature before you attack it, so that its effects count too.
        The same bar offers a button when you can do something:</p>
        <table>
        <thead><tr><th>Effect</th><th>When</th><th>Your click</th></tr></thead>
        <tbody>
        <tr><td>Dazzling Flash</td><td>On your turn</td><td>An enemy within 5 ft saves or is blinded.</td></tr>
        <tr><td>Blink Step</td><td>On your turn</td><td>Opens a small map. Pick a space within 10 ft, by click or with
        the arrow keys and Enter.</td></tr>
        <tr><td>Empowered Strike</td><td>On your turn, before you roll damage</td><td>Adds its dice to that
        roll.</td></tr>
        <tr><td>Storm's Rebuke</td><td>After an attack hits you</td><td>Spends your reaction on lightning at the
        attacker.</td></tr>
        </tbody>
        </table>
        <p>Under Force Infusion, pick force as the type in your damage roll's dialog. If you type damage into your
        sheet, or roll a save from it, the module cannot know the cause, so the bar asks about any effect that might
        apply.</p>

        <h2>Our rulings</h2>
        <p>The original leaves these open.</p>
        <ul>
        <li>A timed effect lasts until the next exchange.</li>
        <li>Duel damage is magical force, and does not come from a spell. It lands on both duelists at once.</li>
        <li>A table total above 20 counts as 20, and one below 1 as 1. An effect that comes up twice applies once.</li>
        <li>Pact slots are a choice of their own. With no slots left, you duel at slot level 0.</li>
        <li>Allies at 0 HP are skipped. Distances run from edge to edge, and count height.</li>
        </ul>

        <h2>Practice</h2>
        <p>Click <strong>Practice a duel</strong> at the foot of the Actors sidebar to spar with an automatic opponent.
        Nothing is written to your sheet. Where players may challenge, click <strong>Start a duel</strong> there and
        tick the practice box. A GM must be logged in.</p>

        <h2>Design</h2>
        <p>From the blog post “Dramatic Mage Duels in D&amp;D 5e”, which builds on a contest by Mage Hand Press and
        adapts tables by SwordMeow.</p>

  - _id: duelPageLite0000
    name: Dueling Lite
    text:
      content: >-
        <p>A sporting duel for points, with blades or with magic. Nobody takes damage, no slot is spent, and it needs no
        combat.</p>

        <h2>How to play</h2>
        <ol>
        <li>If you are challenged, or there is a wager, read the terms and click <strong>Accept</strong> or
        <strong>Decline</strong>.</li>
        <li>Click a stance. It stays secret, even from the GM, until both have picked. Until then you can
        <strong>Unlock</strong> it, or yield.</li>
        <li>Both roll the ability check of their stance, plus their proficiency bonus. The stance that beats the other
        has advantage. The higher total scores a point, and the next <em>bout</em> opens.</li>
        </ol>
        <table>
        <thead><tr><th>Duel</th><th>Stance</th><th>Ability</th><th>Beats</th></tr></thead>
        <tbody>
        <tr><td>Martial</td><td><strong>Attack</strong></td><td>Strength</td><td>Feint</td></tr>
        <tr><td>Martial</td><td><strong>Feint</strong></td><td>Dexterity</td><td>Defend</td></tr>
        <tr><td>Martial</td><td><strong>Defend</strong></td><td>Constitution</td><td>Attack</td></tr>
        <tr><td>Magic</td><td><strong>Reflect</strong></td><td>Intelligence</td><td>Instinct</td></tr>
        <tr><td>Magic</td><td><strong>Instinct</strong></td><td>Wisdom</td><td>Misdirect</td></tr>
        <tr><td>Magic</td><td><strong>Misdirect</strong></td><td>Charisma</td><td>Reflect</td></tr>
        </tbody>
        </table>
        <p>Your best ability is also your most predictable stance. A magic duel needs Spellcasting or Pact Magic. If
        your table uses <strong>Monastic Training</strong>, a monk may roll Wisdom for any martial stance.</p>

        <h2>Winning</h2>
        <table>
        <thead><tr><th>Terms</th><th>The winner is the first to</th></tr></thead>
        <tbody>
        <tr><td><strong>Score</strong></td><td>reach the agreed points</td></tr>
        <tr><td><strong>Tournament</strong></td><td>lead by the agreed points</td></tr>
        <tr><td><strong>First blood</strong></td><td>win one bout by 10 or more</td></tr>
        </tbody>
        </table>

        <h2>Challenges and wagers</h2>
        <p>If the GM allows <strong>Player challenges</strong>, target your opponent, right-click your own token and
        click <strong>Start a duel</strong>. Each side can stake coins, and name anything else in words.</p>

        <h2>Our rulings</h2>
        <p>The original leaves these open.</p>
        <ul>
        <li>Unless you agree otherwise, Score goes to 3 points and Tournament to a lead of 2. A tie scores nothing.</li>
        <li>Proficiency counts exactly once, so Jack of All Trades adds nothing. A monk uses the better ability.</li>
        <li>The loser's coins move to the winner's sheet at the end. Yielding loses the wager. After a draw or a
        cancelled duel, nothing moves.</li>
        </ul>

        <h2>Design</h2>
        <p>Dueling Lite, version 0.3, is by Eric J. Earley.</p>

  - _id: duelPageBracket0
    name: Tournaments and Bets
    text:
      content: >-
        <p>A tournament is a knock-out of 3 to 32 entrants in Dueling Lite. All of these rules are ours.</p>

        <h2>The bracket</h2>
        <ul>
        <li>The GM selects tokens and clicks <strong>Tournament</strong> in the Actors sidebar. The same button shows
        everyone the bracket.</li>
        <li>If the entrants do not fill the bracket, the top seeds skip the first round.</li>
        <li>Yielding or withdrawing loses the match. A drawn match is played again.</li>
        <li>Entry fees are taken at the start, and refunded if the tournament is cancelled. The champion collects them,
        with whatever the GM has added.</li>
        <li>The GM can undo a match until a later one that depends on it has begun.</li>
        </ul>

        <h2>Bets</h2>
        <ul>
        <li>If bets are allowed, the GM can open betting before the first bout of any match. Nobody picks a stance until
        it is closed.</li>
        <li>Type your bet and click a duelist. The coins leave your purse at once. You cannot bet on your own match.</li>
        <li>A winning bet comes back doubled. If the GM shows the odds, it pays by them instead, at most 10 to 1.</li>
        <li>After a yield, a draw or a cancellation, you get your coins back.</li>
        </ul>

        <h2>Rivals</h2>
        <p>An ended duel offers a <strong>Rematch</strong>, and two who have met before see who leads.</p>

  - _id: duelPageClash000
    name: Spell Clash
    text:
      content: >-
        <p>Every spell in a round counts as cast in the same instant. When a spell is aimed at you and you have not yet
        acted this round, you may answer it with a spell of your own. The two meet, and the stronger one gets through.</p>

        <h2>Casting first</h2>
        <p>Target a creature and cast from your sheet as usual. If the target can answer, your spell waits in the open
        with nothing spent. If nobody answers, it goes ahead. Until someone does, you can
        <strong>Withdraw the spell</strong>. For an area spell, target whoever is under it and click
        <strong>Add my targets</strong>.</p>

        <h2>Answering</h2>
        <p>A window shows the incoming spell and your three best answers. Click <strong>Answer</strong> or cast from your
        sheet; or click <strong>Decline</strong>. An answer costs this round's action and the slot or use, even if your
        spell is cancelled. The last answer rolls the clash. Before that, an ally who has not acted can
        <strong>Join</strong> either side from the chat card, at the same cost, and shares in any loss.</p>
        <p>To be asked less often, choose <strong>Not for cantrips</strong>, <strong>Not this round</strong> or
        <strong>Never</strong>. The bell in the combat tracker undoes that.</p>

        <h2>What happens</h2>
        <p>The first line that fits decides.</p>
        <ol>
        <li><em>A recorded ruling.</em> Shield and Magic Missile cancel each other. Counterspell works by its own
        text. Shield and the like are cast first, and the other spell then goes on as usual. Your GM's book of rulings grows as
        you play.</li>
        <li><em>Damage against damage.</em> Both roll damage, and nobody saves. The loser takes only the difference: a
        Fireball of 31 against a Lightning Bolt of 24 deals 7. With several casters, each side adds up its damage, and
        the winner divides the difference among the losers.</li>
        <li><em>Anything else.</em> Each caster saves against the other's spell, as in the table.</li>
        </ol>
        <table>
        <thead><tr><th>Saves</th><th>Result</th></tr></thead>
        <tbody>
        <tr><td>Both succeed</td><td>Neither spell lands.</td></tr>
        <tr><td>One fails</td><td>The other's spell lands on them.</td></tr>
        <tr><td>Both fail</td><td>Only the spell of higher level lands.</td></tr>
        </tbody>
        </table>

        <h2>The lock-out</h2>
        <p>Once a caster's spell has gone unanswered, whoever declined to answer it cannot cast at them for the rest of
        the round.
        Weapons and reactions still work, and so do spells at someone else. The combat tracker shows a padlock beside such a caster,
        and a tick beside whoever has acted.</p>

        <h2>Our rulings</h2>
        <p>The original leaves these open.</p>
        <ul>
        <li>A spell that is a reaction costs only your reaction, and can answer after you have acted.</li>
        <li>A spell's level is the one that you cast it at. When both fail at equal levels, or two damage totals are
        equal, both spells cancel.</li>
        <li>Against damage, a spell with attack rolls just adds up its darts or rays. Against anything else, a hit
        counts as a failed save. So does a harmful spell that allows no save.</li>
        <li>A successful save against a spell such as Fireball still takes half, unless your GM has turned that
        off.</li>
        <li>Others under a winning area spell face the difference, with their usual save. A cancelled spell harms
        nobody.</li>
        <li>The GM decides clashes with heals, buffs, walls and the like.</li>
        </ul>

        <h2>Design</h2>
        <p>From a house rule for the old-school game Halberds and Helmets.</p>

  - _id: duelPageGM000000
    name: Running Duels
    text:
      content: >-
        <h2>Start a duel</h2>
        <p>Target the opponent, right-click the duelist's token and click <strong>Start a duel</strong>. The same button
        is at the foot of the Actors sidebar. Setup is already filled in, so pick a ruleset and click
        <strong>Start</strong>.</p>
        <ul>
        <li><strong>Played by</strong> gives a seat to a player, to you, or to an automatic duelist, which plays at
        random, for its side, to win, or to punish habits.</li>
        <li><strong>House rules</strong> holds other endings, harmless duels, a ward, spell points and your own stances.
        Try the sets Tourney, Joust and Debate, or name and save your own.</li>
        <li>The forecast shows who is likely to win. <strong>Balance</strong> fills in the
        <strong>Bonus</strong> that comes nearest to the chance that you want, or trims a caster's slots or hit points.</li>
        <li><strong>Save for later</strong> keeps the setup under a title and shows the players nothing. Start it from setup or
        either duelist's HUD, or drag it to the hotbar or into a journal.</li>
        <li>A duel with a title opens on a splash that shows it to everyone, unless you tick <strong>Keep the title
        secret, and show no splash</strong>. <strong>Music</strong> plays one of your playlists until the duel ends.</li>
        <li>You cannot read a player's choice before both have locked. Your browser runs the duel, and rolls for
        whoever does not roll their own dice, so a GM must be logged in.</li>
        </ul>

        <h2>Mage Duel</h2>
        <ul>
        <li>Sides come from the combat, by token disposition. Change them under “Edit the allies”.
        The bar at the left of the screen offers to add reinforcements.</li>
        <li>A caster with no slots on the sheet gets a pool that the duel keeps, and that you can edit.</li>
        <li>Each new round opens an exchange. With no combat, click <strong>Next exchange</strong>. If the tracker moves
        on first, <strong>Resolve</strong> plays the open exchange and <strong>Skip</strong> drops it.</li>
        <li>Your bar shows the creature whose turn it is, those that you select, and any that can react.</li>
        <li>Apply damage from its chat card, and the effects adjust it. Damage typed into a token's bar gets a button for
        each effect that might apply.</li>
        <li>Attack is the strongest stance. To reward the others, lower <strong>Attack's dice</strong> under <strong>House rules</strong>.</li>
        </ul>

        <h3>Your own tables</h3>
        <p>In the module's settings, click <strong>Choose Tables</strong>, then <strong>Make an editable copy</strong>,
        or pick any table of your world. <strong>Edit rows</strong> opens it. A row keeps its mechanic whatever you call
        it and wherever you move it. Under <strong>What the duel does</strong>, give a row any mechanic, or none. After
        adding or removing rows, <strong>Renumber by weight</strong> closes the gaps.</p>

        <h2>Dueling Lite</h2>
        <p>Pick martial or magic, the terms and any wager. You can back an NPC that carries no coins. To cut a long duel
        short, click <strong>Next point wins</strong> or <strong>Call a draw</strong>. With
        <strong>Player challenges</strong> on, players run these duels among themselves.</p>

        <h2>Spell Clash</h2>
        <ul>
        <li>Click <strong>Spell clashes: off</strong> in the combat tracker to turn them on for that combat. For a single
        clash, click <strong>Start a spell clash</strong> on a spell's card, or use setup.</li>
        <li>Click a mark in the tracker to change who has acted, or to lift a lock-out.
        <strong>Allow the spell</strong> lets one spell through it.</li>
        <li>When the rules cannot compare two spells, you pick what lands. Tick
        <strong>Keep this as a ruling for the pair</strong>, and you will not be asked again.
        <strong>Open the book</strong> in the settings lists your rulings.</li>
        </ul>

        <h2>When something goes wrong</h2>
        <p>These are in the duel window, most of them along its foot. Anyone can reload at any time:
        the duel goes on where it was.</p>
        <table>
        <thead><tr><th>Situation</th><th>Click</th></tr></thead>
        <tbody>
        <tr><td>A player is slow</td><td><strong>Nudge</strong></td></tr>
        <tr><td>A player has left</td><td><strong>Choose for them</strong></td></tr>
        <tr><td>Someone locked, then changed browser</td><td><strong>Both choose again</strong></td></tr>
        <tr><td>A total, an effect or the damage should be different</td><td><strong>Overrule</strong>. What follows is worked
        out again on the same dice.</td></tr>
        <tr><td>The last result should not have happened</td><td><strong>Undo</strong>. Later damage and healing stay,
        and the window names anything that could not be put back.</td></tr>
        <tr><td>The story moves on</td><td><strong>End the duel</strong></td></tr>
        </tbody>
        </table>
        <p>To see every result before it reaches a sheet, turn on <strong>Review results before they land</strong> in
        the module's settings. There, <strong>Check this world</strong> tries the module on throwaway actors.</p>
        <p><strong>Grant</strong> gives the coming check advantage, disadvantage or a die, and
        <strong>Teach a feature</strong> makes any item spendable. When someone is slow, <strong>Roll for them</strong>.</p>
        <p>If you stream, <strong>Mask my choices</strong>, the eye on your choice panel, hides what you pick. Shift+J
        takes anyone's keyboard to the duel.</p>

        <h2>Design</h2>
        <p>Mage Duel comes from the blog post “Dramatic Mage Duels in D&amp;D 5e”, which builds on a contest by Mage Hand
        Press and adapts tables by SwordMeow. Dueling Lite, version 0.3, is by Eric J. Earley. Spell Clash is a house
        rule for the old-school game Halberds and Helmets. The wording and the rulings here are this module's own.</p>
