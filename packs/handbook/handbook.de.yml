_id: duelHandbookde00
_key: "!journal!duelHandbookde00"
name: Dramatic Duels – Handbuch (Deutsch)
pages:
  - _id: duelPageMage0000
    name: Magierduell
    text:
      content: >-
        <p>Zwei Zauberwirker tragen mitten im Kampf ihren eigenen Wettstreit aus, und die Magie, die dabei überschwappt,
        hilft und schadet allen ringsum. Jeder Duellant hat eine <em>Seite</em>, und die anderen Kreaturen darauf sind
        seine <em>Verbündeten</em>. Jede Runde beginnt vor allen Zügen mit einem <em>Schlagabtausch</em>.</p>

        <h2>Wenn du dich duellierst</h2>
        <ol>
        <li>Das Duellfenster öffnet sich von selbst. Wähle einen <strong>Zauberplatz</strong> und eine
        <strong>Haltung</strong>.</li>
        <li>Klicke auf <strong>Festlegen</strong>. Niemand kann deine Wahl lesen, bis ihr euch beide festgelegt habt,
        nicht einmal die Spielleitung (SL). Bis dahin kannst du sie <strong>Ändern</strong> oder aufgeben.</li>
        <li>Ihr deckt gleichzeitig auf. Das Modul verbraucht die Zauberplätze, würfelt und aktualisiert die Bögen.</li>
        </ol>
        <p>Der Schlagabtausch kostet deine Aktion. Du kannst dich in deinem Zug weiter bewegen, und andere können dich
        weiter angreifen. Das Duell endet, wenn ein Duellant auf 0 TP fällt oder aufgibt. Das Fenster klappt sich ein,
        solange es nichts zu fragen hat. Hast du es geschlossen, klicke auf seiner Chatkarte auf
        <strong>Duell öffnen</strong>.</p>

        <h2>Haltungen</h2>
        <p>Die Haltung, die die andere schlägt, ist beim Wurf im Vorteil. Gleiche Haltungen bringen keinen.</p>
        <table>
        <thead><tr><th>Haltung</th><th>Schlägt</th><th>Außerdem</th></tr></thead>
        <tbody>
        <tr><td><strong>Angriff</strong></td><td>List</td><td>Fügt deinem Gegner 3W6 zu, egal wer den Wurf
        gewinnt.</td></tr>
        <tr><td><strong>List</strong></td><td>Schild</td><td>Du würfelst zwei Stärkungen und wählst eine.</td></tr>
        <tr><td><strong>Schild</strong></td><td>Angriff</td><td>Du würfelst zwei Schwächungen und wählst eine.</td></tr>
        </tbody>
        </table>

        <h2>Was ein Zauberplatz bringt</h2>
        <ul>
        <li><em>Der Wurf.</em> Beide würfeln mit ihrem Zauberattribut auf Arkane Kunde und addieren den halben Grad des
        Zauberplatzes, abgerundet.</li>
        <li><em>Schaden.</em> Wer verliert, erleidet 1W6 pro Grad des gegnerischen Zauberplatzes. Bei Gleichstand
        erleidet jeder so viel für den eigenen Zauberplatz.</li>
        <li><em>Glück für deine Seite.</em> Du würfelst einen W20 plus Grad auf der
        @UUID[Compendium.dramatic-duels.tables.RollTable.duelBuffTablde00]{Stärkungstabelle}, wo hoch gut ist, und einen
        W20 minus Grad auf der @UUID[Compendium.dramatic-duels.tables.RollTable.duelDebuffTade00]{Schwächungstabelle},
        wo niedrig schlecht ist. Beide Effekte treffen alle deine Verbündeten, dich selbst nie.</li>
        </ul>
        <p>Ein hoher Zauberplatz trifft härter, bringt deiner Seite aber mit den besseren Gaben auch schlimmere Pannen.
        Zwei Effekte betreffen nur dich: Eingefangene Magie gibt dir den Zauberplatz zurück, und Hungrige Magie verlangt
        einen zweiten desselben Grades oder ebenso viele Zaubereipunkte. Zahlst du nicht, verlierst du den Wurf.</p>
        <p>Ein Beispiel: Du wählst List mit einem Zauberplatz des 5. Grades gegen Schild. Du würfelst mit Vorteil und
        addierst 2. Gewinnst du, erleidet dein Gegner 5W6. Deine Stärkungen sind 9 + 5 und 1 + 5, also wählst du
        zwischen Beschleunigung (14) und Rückenwind (6).</p>

        <h2>Deine Würfel und deine Merkmale</h2>
        <p>Kreuze <strong>Ich würfle selbst</strong> an, und das Duell wartet, bis du auf <strong>Würfeln</strong>
        klickst. Droht deine Seite einen Wurf zu verlieren oder an einem Rettungswurf zu scheitern, wird dir angeboten,
        was das wenden könnte, etwa Heldenhafte Inspiration oder Schneidende Worte. Setze etwas ein oder wähle
        <strong>Hinnehmen</strong>. Vorteil, ein Omen und ein Zauberplatz aus Zaubereipunkten gehören zu deiner geheimen
        Wahl. Würfel und Merkmale funktionieren in Dueling Lite und in einer Zauberkollision genauso. All das ist unsere
        Auslegung.</p>

        <h2>Wenn du auf einer Seite stehst</h2>
        <p>Du musst nichts mitschreiben. Eine Leiste links auf dem Bildschirm zeigt, was in dieser Runde auf deine
        Kreaturen wirkt, und ihre Würfe und ihr Schaden ändern sich von selbst. Visiere eine Kreatur an, bevor du sie
        angreifst, damit auch ihre Effekte zählen. Dieselbe Leiste bietet eine Schaltfläche, wenn du etwas tun
        kannst:</p>
        <table>
        <thead><tr><th>Effekt</th><th>Wann</th><th>Dein Klick</th></tr></thead>
        <tbody>
        <tr><td>Blendender Blitz</td><td>In deinem Zug</td><td>Ein Gegner innerhalb von 5 Fuß schafft einen Rettungswurf
        oder wird blind.</td></tr>
        <tr><td>Flimmerschritt</td><td>In deinem Zug</td><td>Öffnet eine kleine Karte. Wähle ein Feld innerhalb von 10
        Fuß, per Klick oder mit Pfeiltasten und Eingabetaste.</td></tr>
        <tr><td>Verstärkter Schlag</td><td>In deinem Zug, vor dem Schadenswurf</td><td>Addiert seine Würfel zu diesem
        Wurf.</td></tr>
        <tr><td>Sturmvergeltung</td><td>Nachdem dich ein Angriff getroffen hat</td><td>Nutzt deine Reaktion für einen
        Blitz auf den Angreifer.</td></tr>
        </tbody>
        </table>
        <p>Wähle unter Energieschub im Dialog deines Schadenswurfs Energie als Schadensart. Trägst du Schaden von Hand
        auf dem Bogen ein oder würfelst von dort einen Rettungswurf, kennt das Modul die Ursache nicht. Dann fragt die
        Leiste nach jedem Effekt, der gelten könnte.</p>

        <h2>Unsere Auslegung</h2>
        <p>Das Original lässt diese Punkte offen.</p>
        <ul>
        <li>Ein befristeter Effekt hält bis zum nächsten Schlagabtausch.</li>
        <li>Duellschaden ist magischer Energieschaden und stammt nicht von einem Zauber. Er trifft beide Duellanten
        gleichzeitig.</li>
        <li>Ein Tabellenergebnis über 20 zählt als 20, eines unter 1 als 1. Ein Effekt, der doppelt fällt, gilt
        einmal.</li>
        <li>Paktzauberplätze sind eine eigene Wahl. Ohne Zauberplätze duellierst du dich mit Grad 0.</li>
        <li>Verbündete bei 0 TP werden übergangen. Entfernungen gelten von Rand zu Rand, und die Höhe zählt mit.</li>
        </ul>

        <h2>Üben</h2>
        <p>Klicke unten in der Akteursleiste auf <strong>Duell üben</strong>, um gegen einen automatischen Gegner
        anzutreten. Dein Bogen wird nicht verändert. Wo Spieler herausfordern dürfen, klicke dort auf
        <strong>Duell starten</strong> und kreuze die Übung an. Eine SL muss angemeldet sein.</p>

        <h2>Herkunft</h2>
        <p>Aus dem Blogbeitrag „Dramatic Mage Duels in D&amp;D 5e“, der auf einem Wettstreit von Mage Hand Press aufbaut
        und Tabellen von SwordMeow abwandelt. Diese Übersetzung stammt von einem Sprachmodell und ist ungeprüft. Im
        Zweifel gilt das englische Handbuch.</p>

  - _id: duelPageLite0000
    name: Dueling Lite
    text:
      content: >-
        <p>Ein sportliches Duell um Punkte, mit Klingen oder mit Magie. Niemand erleidet Schaden, kein Zauberplatz wird
        verbraucht, und es braucht keinen Kampf.</p>

        <h2>So wird gespielt</h2>
        <ol>
        <li>Wirst du herausgefordert oder gibt es einen Einsatz, lies die Bedingungen und klicke auf
        <strong>Annehmen</strong> oder <strong>Verzichten</strong>.</li>
        <li>Klicke auf eine Haltung. Sie bleibt auch vor der SL geheim, bis beide gewählt haben. Bis dahin kannst du sie
        <strong>Ändern</strong> oder aufgeben.</li>
        <li>Beide legen den Attributswurf ihrer Haltung ab und addieren ihren Übungsbonus. Die Haltung, die die andere
        schlägt, ist im Vorteil. Das höhere Ergebnis bringt einen Punkt, und der nächste <em>Gang</em> beginnt.</li>
        </ol>
        <table>
        <thead><tr><th>Duell</th><th>Haltung</th><th>Attribut</th><th>Schlägt</th></tr></thead>
        <tbody>
        <tr><td>Waffen</td><td><strong>Angriff</strong></td><td>Stärke</td><td>Finte</td></tr>
        <tr><td>Waffen</td><td><strong>Finte</strong></td><td>Geschicklichkeit</td><td>Abwehr</td></tr>
        <tr><td>Waffen</td><td><strong>Abwehr</strong></td><td>Konstitution</td><td>Angriff</td></tr>
        <tr><td>Magie</td><td><strong>Spiegeln</strong></td><td>Intelligenz</td><td>Instinkt</td></tr>
        <tr><td>Magie</td><td><strong>Instinkt</strong></td><td>Weisheit</td><td>Ablenken</td></tr>
        <tr><td>Magie</td><td><strong>Ablenken</strong></td><td>Charisma</td><td>Spiegeln</td></tr>
        </tbody>
        </table>
        <p>Dein bestes Attribut ist auch deine berechenbarste Haltung. Ein Magieduell braucht Zauberwirken oder
        Paktmagie. Nutzt dein Tisch <strong>Klösterliche Ausbildung</strong>, darf ein Mönch im Waffenduell für jede
        Haltung auf Weisheit würfeln.</p>

        <h2>Gewinnen</h2>
        <table>
        <thead><tr><th>Bedingungen</th><th>Es gewinnt, wer zuerst</th></tr></thead>
        <tbody>
        <tr><td><strong>Punktzahl</strong></td><td>die vereinbarten Punkte erreicht</td></tr>
        <tr><td><strong>Turnier</strong></td><td>mit den vereinbarten Punkten führt</td></tr>
        <tr><td><strong>Erstes Blut</strong></td><td>einen Gang mit 10 oder mehr Vorsprung gewinnt</td></tr>
        </tbody>
        </table>

        <h2>Herausforderungen und Einsätze</h2>
        <p>Erlaubt die SL <strong>Herausforderungen durch Spieler</strong>, visiere deinen Gegner an, klicke mit rechts
        auf deine Figur und dann auf <strong>Duell starten</strong>. Jede Seite kann Münzen setzen und alles andere in
        Worten nennen.</p>

        <h2>Unsere Auslegung</h2>
        <p>Das Original lässt diese Punkte offen.</p>
        <ul>
        <li>Wenn ihr nichts anderes vereinbart, geht Punktzahl bis 3 Punkte und Turnier bis zu 2 Punkten Vorsprung. Ein
        Gleichstand bringt keinen Punkt.</li>
        <li>Der Übungsbonus zählt genau einmal, Alleskönner bringt also nichts. Ein Mönch nutzt das bessere
        Attribut.</li>
        <li>Am Ende wandern die Münzen des Verlierers auf den Bogen des Siegers. Wer aufgibt, verliert den Einsatz. Nach
        einem Unentschieden oder Abbruch wandert nichts.</li>
        </ul>

        <h2>Herkunft</h2>
        <p>Dueling Lite, Version 0.3, ist von Eric J. Earley.</p>

  - _id: duelPageBracket0
    name: Turniere und Wetten
    text:
      content: >-
        <p>Ein Turnier ist ein K.-o.-Wettbewerb in Dueling Lite mit 3 bis 32 Teilnehmern. Alle diese Regeln sind von
        uns.</p>

        <h2>Der Turnierbaum</h2>
        <ul>
        <li>Die SL wählt Figuren aus und klickt in der Akteursleiste auf <strong>Turnier</strong>. Dieselbe Schaltfläche
        zeigt allen den Turnierbaum.</li>
        <li>Füllen die Teilnehmer den Baum nicht, überspringen die Höchstgesetzten die erste Runde.</li>
        <li>Wer aufgibt oder zurücktritt, verliert die Partie. Eine unentschiedene Partie wird wiederholt.</li>
        <li>Startgelder werden zu Beginn eingezogen und bei einer Absage erstattet. Wer das Turnier gewinnt, kassiert
        sie, samt allem, was die SL dazugelegt hat.</li>
        <li>Die SL kann eine Partie rückgängig machen, bis eine spätere begonnen hat, die von ihr abhängt.</li>
        </ul>

        <h2>Wetten</h2>
        <ul>
        <li>Sind Wetten erlaubt, kann die SL sie vor dem ersten Gang jeder Partie eröffnen. Niemand wählt eine Haltung,
        bis sie geschlossen sind.</li>
        <li>Gib deine Wette ein und klicke auf einen Duellanten. Die Münzen verlassen deine Börse sofort. Auf deine
        eigene Partie kannst du nicht wetten.</li>
        <li>Eine gewonnene Wette kommt verdoppelt zurück. Zeigt die SL die Chancen, zahlt sie stattdessen nach Quote,
        höchstens 10 zu 1.</li>
        <li>Nach einer Aufgabe, einem Unentschieden oder einem Abbruch bekommst du deine Münzen zurück.</li>
        </ul>

        <h2>Rivalen</h2>
        <p>Ein beendetes Duell bietet eine <strong>Revanche</strong> an, und zwei, die sich schon begegnet sind, sehen,
        wer führt.</p>

  - _id: duelPageClash000
    name: Zauberkollision
    text:
      content: >-
        <p>Alle Zauber einer Runde gelten als im selben Augenblick gewirkt. Zielt ein Zauber auf dich und hast du in
        dieser Runde noch nicht gehandelt, darfst du mit einem eigenen antworten. Die beiden treffen aufeinander, und
        der stärkere setzt sich durch.</p>

        <h2>Zuerst zaubern</h2>
        <p>Visiere eine Kreatur an und zaubere wie üblich vom Bogen. Kann das Ziel antworten, wartet dein Zauber offen,
        und nichts ist verbraucht. Antwortet niemand, geht er weiter. Bis jemand antwortet, kannst du den
        <strong>Zauber zurückziehen</strong>. Visiere bei einem Flächenzauber alle in seinem Bereich an und klicke auf
        <strong>Meine Ziele hinzufügen</strong>.</p>

        <h2>Antworten</h2>
        <p>Ein Fenster zeigt den nahenden Zauber und deine drei besten Antworten. Klicke auf <strong>Antworten</strong>
        oder zaubere vom Bogen, oder klicke auf <strong>Verzichten</strong>. Eine Antwort kostet die Aktion dieser Runde
        und den Zauberplatz oder die Nutzung, auch wenn dein Zauber aufgehoben wird. Mit der letzten Antwort wird
        gewürfelt. Davor können Verbündete, die noch nicht gehandelt haben, über die Chatkarte zum selben Preis auf
        einer Seite <strong>Mitmachen</strong> und tragen dann auch Verluste mit.</p>
        <p>Um seltener gefragt zu werden, wähle <strong>Nicht bei Zaubertricks</strong>,
        <strong>Nicht in dieser Runde</strong> oder <strong>Nie</strong>. Die Glocke in der Kampfübersicht nimmt das
        zurück.</p>

        <h2>Was geschieht</h2>
        <p>Die erste passende Zeile entscheidet.</p>
        <ol>
        <li><em>Ein gespeicherter Entscheid.</em> Schild und Magisches Geschoss heben sich auf. Gegenzauber wirkt nach
        seinem eigenen Text. Schild und Ähnliches werden zuerst gewirkt, dann geht der andere Zauber wie üblich weiter.
        Das Buch der Entscheide deiner SL wächst mit dem Spiel.</li>
        <li><em>Schaden gegen Schaden.</em> Beide würfeln Schaden, und es gibt keine Rettungswürfe. Wer verliert,
        erleidet nur die Differenz: Ein Feuerball mit 31 gegen einen Blitz mit 24 verursacht 7. Bei mehreren
        Zauberwirkern addiert jede Seite ihren Schaden, und der Sieger teilt die Differenz unter den Verlierern
        auf.</li>
        <li><em>Alles andere.</em> Jeder legt einen Rettungswurf gegen den Zauber des anderen ab, wie in der
        Tabelle.</li>
        </ol>
        <table>
        <thead><tr><th>Rettungswürfe</th><th>Ergebnis</th></tr></thead>
        <tbody>
        <tr><td>Beide gelingen</td><td>Kein Zauber wirkt.</td></tr>
        <tr><td>Einer scheitert</td><td>Wer scheitert, den trifft der Zauber des anderen.</td></tr>
        <tr><td>Beide scheitern</td><td>Nur der Zauber des höheren Grades wirkt.</td></tr>
        </tbody>
        </table>

        <h2>Die Sperre</h2>
        <p>Ist ein Zauber unbeantwortet geblieben, kann, wer auf die Antwort verzichtet hat, für den Rest der Runde
        nicht auf dessen Zauberwirker zaubern. Waffen und Reaktionen gehen weiterhin, ebenso Zauber auf andere. Die
        Kampfübersicht zeigt ein Schloss neben einem solchen Zauberwirker und einen Haken neben allen, die gehandelt
        haben.</p>

        <h2>Unsere Auslegung</h2>
        <p>Das Original lässt diese Punkte offen.</p>
        <ul>
        <li>Ein Zauber, der eine Reaktion ist, kostet nur deine Reaktion und kann auch antworten, wenn du schon
        gehandelt hast.</li>
        <li>Der Grad eines Zaubers ist der, mit dem du ihn wirkst. Scheitern beide bei gleichem Grad oder sind zwei
        Schadenssummen gleich, heben sich beide Zauber auf.</li>
        <li>Gegen Schaden addiert ein Zauber mit Angriffswürfen einfach seine Geschosse oder Strahlen. Gegen alles
        andere zählt ein Treffer als gescheiterter Rettungswurf, ebenso ein schädlicher Zauber, der keinen
        erlaubt.</li>
        <li>Wer den Rettungswurf gegen einen Zauber wie Feuerball schafft, erleidet trotzdem die Hälfte, außer deine SL
        hat das ausgeschaltet.</li>
        <li>Anderen im Bereich eines siegreichen Flächenzaubers droht die Differenz, mit ihrem üblichen Rettungswurf.
        Ein aufgehobener Zauber schadet niemandem.</li>
        <li>Kollisionen mit Heilung, Stärkungen, Wänden und Ähnlichem entscheidet die SL.</li>
        </ul>

        <h2>Herkunft</h2>
        <p>Aus einer Hausregel für das Old-School-Spiel Halberds and Helmets.</p>

  - _id: duelPageGM000000
    name: Duelle leiten
    text:
      content: >-
        <h2>Ein Duell starten</h2>
        <p>Visiere den Gegner an, klicke mit rechts auf die Figur des Duellanten und dann auf
        <strong>Duell starten</strong>. Dieselbe Schaltfläche steht unten in der Akteursleiste. Das Formular ist schon
        ausgefüllt: Wähle ein Regelwerk und klicke auf <strong>Starten</strong>.</p>
        <ul>
        <li><strong>Gespielt von</strong> gibt einen Platz an einen Spieler, an dich oder an einen automatischen
        Duellanten, der zufällig, für seine Seite oder auf Sieg spielt oder Gewohnheiten bestraft.</li>
        <li>Unter <strong>Hausregeln</strong> stehen andere Enden, harmlose Duelle, ein Bannkreis, Zauberpunkte und
        eigene Haltungen. Probiere die Sätze Wettstreit, Tjost und Debatte oder benenne und speichere eigene.</li>
        <li>Die Prognose zeigt, wer wahrscheinlich gewinnt. <strong>Ausgleichen</strong> trägt den
        <strong>Bonus</strong> ein, der deiner Wunschchance am nächsten kommt, oder kürzt Zauberplätze oder
        Trefferpunkte.</li>
        <li><strong>Für später speichern</strong> legt das Duell unter einem Titel ab, ohne den Spielern etwas zu
        zeigen. Starte es aus dem Formular oder dem HUD eines Duellanten, oder ziehe es in die Makroleiste oder in ein
        Journal.</li>
        <li>Ein Duell mit Titel beginnt für alle mit einem Vorspann, außer du wählst
        <strong>Titel geheim halten und keinen Vorspann zeigen</strong>. <strong>Musik</strong> spielt eine deiner
        Wiedergabelisten, bis das Duell endet.</li>
        <li>Du kannst die Wahl eines Spielers nicht lesen, bevor sich beide festgelegt haben. Dein Browser führt das
        Duell und würfelt für alle, die nicht selbst würfeln. Daher muss eine SL angemeldet sein.</li>
        </ul>

        <h2>Magierduell</h2>
        <ul>
        <li>Die Seiten ergeben sich aus dem Kampf, nach der Gesinnung der Figuren. Ändere sie unter „Verbündete
        bearbeiten“. Die Leiste links auf dem Bildschirm bietet an, Verstärkung aufzunehmen.</li>
        <li>Wer keine Zauberplätze auf dem Bogen hat, erhält einen Vorrat, den das Duell führt und den du bearbeiten
        kannst.</li>
        <li>Jede neue Runde eröffnet einen Schlagabtausch. Ohne Kampf klickst du auf
        <strong>Nächster Schlagabtausch</strong>. Ist der Kampf schon weiter, spielt <strong>Auswerten</strong> den
        offenen Schlagabtausch, und <strong>Überspringen</strong> lässt ihn ausfallen.</li>
        <li>Deine Leiste zeigt die Kreatur, die am Zug ist, die ausgewählten und alle, die reagieren können.</li>
        <li>Wende Schaden über seine Chatkarte an, dann passen ihn die Effekte an. Trägst du Schaden in die Leiste einer
        Figur ein, erscheint für jeden Effekt, der gelten könnte, eine Schaltfläche.</li>
        <li>Angriff ist die stärkste Haltung. Um die anderen zu belohnen, senke unter <strong>Hausregeln</strong> die
        <strong>Würfel für Angriff</strong>.</li>
        </ul>

        <h3>Eigene Tabellen</h3>
        <p>Klicke in den Moduleinstellungen auf <strong>Tabellen wählen</strong> und dann auf
        <strong>Bearbeitbare Kopie anlegen</strong>, oder wähle eine Tabelle deiner Welt.
        <strong>Zeilen bearbeiten</strong> öffnet sie. Eine Zeile behält ihre Wirkung, wie du sie auch nennst und wohin
        du sie auch schiebst. Unter <strong>Was das Duell tut</strong> gibst du einer Zeile eine beliebige Wirkung oder
        keine. Hast du Zeilen ergänzt oder entfernt, schließt <strong>Nach Gewicht neu nummerieren</strong> die
        Lücken.</p>

        <h2>Dueling Lite</h2>
        <p>Wähle Waffen oder Magie, die Bedingungen und einen etwaigen Einsatz. Für einen NSC ohne Münzen kannst du
        bürgen. Um ein langes Duell abzukürzen, klicke auf <strong>Nächster Punkt gewinnt</strong> oder
        <strong>Unentschieden erklären</strong>. Sind <strong>Herausforderungen durch Spieler</strong> eingeschaltet,
        tragen Spieler diese Duelle unter sich aus.</p>

        <h2>Zauberkollision</h2>
        <ul>
        <li>Klicke in der Kampfübersicht auf <strong>Zauberkollisionen: aus</strong>, um sie für diesen Kampf
        einzuschalten. Für eine einzelne klickst du auf der Karte eines Zaubers auf
        <strong>Zauberkollision starten</strong> oder nutzt das Formular.</li>
        <li>Klicke auf eine Markierung in der Kampfübersicht, um zu ändern, wer gehandelt hat, oder eine Sperre
        aufzuheben. <strong>Zauber erlauben</strong> lässt einen einzelnen Zauber durch.</li>
        <li>Können die Regeln zwei Zauber nicht vergleichen, wählst du, was wirkt. Kreuze
        <strong>Als Entscheid für dieses Paar merken</strong> an, und du wirst nicht wieder gefragt.
        <strong>Buch öffnen</strong> in den Einstellungen zeigt deine Entscheide.</li>
        </ul>

        <h2>Wenn etwas schiefgeht</h2>
        <p>Das Folgende steht im Duellfenster, meist am unteren Rand. Alle können jederzeit neu laden: Das Duell geht
        weiter, wo es war.</p>
        <table>
        <thead><tr><th>Lage</th><th>Klick</th></tr></thead>
        <tbody>
        <tr><td>Jemand trödelt</td><td><strong>Anstupsen</strong></td></tr>
        <tr><td>Jemand ist gegangen</td><td><strong>Stellvertretend wählen</strong></td></tr>
        <tr><td>Jemand hat sich festgelegt und dann den Browser gewechselt</td><td><strong>Beide wählen
        neu</strong></td></tr>
        <tr><td>Ein Ergebnis, ein Effekt oder der Schaden soll anders sein</td><td><strong>Eingreifen</strong>. Was
        daraus folgt, wird mit denselben Würfeln neu berechnet.</td></tr>
        <tr><td>Das letzte Ergebnis hätte nicht passieren sollen</td><td><strong>Rückgängig</strong>. Späterer Schaden
        und spätere Heilung bleiben, und das Fenster nennt alles, was sich nicht zurücksetzen ließ.</td></tr>
        <tr><td>Die Geschichte geht weiter</td><td><strong>Duell beenden</strong></td></tr>
        </tbody>
        </table>
        <p>Um jedes Ergebnis zu sehen, bevor es einen Bogen erreicht, schalte in den Moduleinstellungen
        <strong>Ergebnisse vor dem Anwenden prüfen</strong> ein. Dort probiert <strong>Diese Welt prüfen</strong> das
        Modul an Wegwerf-Akteuren aus.</p>
        <p><strong>Gewähren</strong> gibt dem nächsten Wurf Vorteil, Nachteil oder einen Würfel, und
        <strong>Merkmal beibringen</strong> macht jeden Gegenstand einsetzbar. Trödelt jemand, kannst du
        <strong>Stellvertretend würfeln</strong>.</p>
        <p>Wenn du streamst, verbirgt <strong>Meine Wahl verdecken</strong>, das Auge in deinem Auswahlfeld, was du
        wählst. Umschalt+J bringt bei allen die Tastatur zum Duell.</p>

        <h2>Herkunft</h2>
        <p>Das Magierduell stammt aus dem Blogbeitrag „Dramatic Mage Duels in D&amp;D 5e“, der auf einem Wettstreit von
        Mage Hand Press aufbaut und Tabellen von SwordMeow abwandelt. Dueling Lite, Version 0.3, ist von Eric J. Earley.
        Die Zauberkollision ist eine Hausregel für das Old-School-Spiel Halberds and Helmets. Wortlaut und Auslegung
        stammen von diesem Modul. Die Übersetzung stammt von einem Sprachmodell und ist ungeprüft.</p>
