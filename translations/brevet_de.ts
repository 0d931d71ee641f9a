<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Brevet</source>
        <translation>Über Brevet</translation>
    </message>
    <message>
        <source>A referee’s assistant for miniature wargames</source>
        <translation>Ein Assistent für Spielleiter von Miniaturen-Wargames</translation>
    </message>
    <message>
        <source>Brevet is free software under the MIT licence, and is built with Qt. Its typeface is Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.</source>
        <translation>Brevet ist freie Software unter der MIT-Lizenz und mit Qt gebaut. Die Schrift ist Inter von den Inter Project Authors, unter der SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>BlocksPage</name>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Ent&amp;fernen</translation>
    </message>
</context>
<context>
    <name>CalculatorPage</name>
    <message>
        <source>Calculator</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Figurenmaßstab</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>What it changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Wer</translation>
    </message>
    <message>
        <source>Wha&amp;t</source>
        <translation>W&amp;as</translation>
    </message>
    <message>
        <source>&amp;How</source>
        <translation>W&amp;ie</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>&amp;Zahl</translation>
    </message>
    <message>
        <source>&amp;For how many turns</source>
        <translation>&amp;Für wie viele Spielzüge</translation>
    </message>
    <message>
        <source>Blank if it stays</source>
        <translation>Leer, wenn es so bleibt</translation>
    </message>
    <message>
        <source>&amp;Add this change</source>
        <translation>Änderung &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>ChartEditor</name>
    <message>
        <source>Your changes that are not in use</source>
        <translation>Ihre Änderungen, die nicht gelten</translation>
    </message>
    <message>
        <source>&amp;Forget these</source>
        <translation>Diese &amp;verwerfen</translation>
    </message>
    <message>
        <source>Charts and modifiers</source>
        <translation>Tabellen und Modifikatoren</translation>
    </message>
    <message>
        <source>Type over a cell, or paste a whole table from your book. Delete resets a cell. Changes are saved at once.</source>
        <translation>Überschreiben Sie eine Zelle oder fügen Sie eine ganze Tabelle aus Ihrem Buch ein. Entf setzt eine Zelle zurück. Änderungen werden sofort gespeichert.</translation>
    </message>
    <message>
        <source>Cells of the chart</source>
        <translation>Zellen der Tabelle</translation>
    </message>
    <message>
        <source>&amp;Starts with the values of:</source>
        <translation>&amp;Beginnt mit den Werten von:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>Applies &amp;when:</source>
        <translation>&amp;Gilt, wenn:</translation>
    </message>
    <message>
        <source>Choose a condition, or type a formula.</source>
        <translation>Wählen Sie eine Bedingung oder tippen Sie eine Formel.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Zeilen</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>Reset this char&amp;t</source>
        <translation>&amp;Tabelle zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy from my &amp;book…</source>
        <translation>Aus meinem &amp;Buch abschreiben…</translation>
    </message>
</context>
<context>
    <name>CoachStrip</name>
    <message>
        <source>Choose a real game</source>
        <translation>Echtes Spiel wählen</translation>
    </message>
    <message>
        <source>Leave the practice</source>
        <translation>Übung verlassen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>CopyGuide</name>
    <message>
        <source>Copy from my book</source>
        <translation>Aus meinem Buch abschreiben</translation>
    </message>
    <message>
        <source>Test shot</source>
        <translation>Probeschuss</translation>
    </message>
    <message>
        <source>Another s&amp;hot</source>
        <translation>Noch ein Sc&amp;huss</translation>
    </message>
    <message>
        <source>Same as my b&amp;ook</source>
        <translation>Wie in meinem B&amp;uch</translation>
    </message>
    <message>
        <source>B&amp;ack</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Ne&amp;xt chart</source>
        <translation>&amp;Nächste Tabelle</translation>
    </message>
    <message>
        <source>A&amp;ll charts</source>
        <translation>A&amp;lle Tabellen</translation>
    </message>
</context>
<context>
    <name>CorrectionPanel</name>
    <message>
        <source>Mended inputs</source>
        <translation>Berichtigte Eingaben</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>&amp;Keep that entry</source>
        <translation>Eintrag &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Drop that entry</source>
        <translation>Eintrag &amp;streichen</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Dice to roll</source>
        <translation>Zu werfende Würfel</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Geworfene Würfel</translation>
    </message>
    <message>
        <source>Each side’s dice in this game</source>
        <translation>Die Würfel jeder Seite in diesem Spiel</translation>
    </message>
    <message>
        <source>Dice tally</source>
        <translation>Würfelbilanz</translation>
    </message>
    <message>
        <source>Fair dice average within the expected range 19 times in 20.</source>
        <translation>Faire Würfel liegen im Mittel in 19 von 20 Fällen im erwarteten Bereich.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>2d6+1, 10d6&gt;=5, 4d6kh3 …</source>
        <translation>2W6+1, 10W6&gt;=5, 4W6kh3 …</translation>
    </message>
</context>
<context>
    <name>DuePanel</name>
    <message>
        <source>Due now (F6)</source>
        <translation>Jetzt fällig (F6)</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Alle würfeln</translation>
    </message>
</context>
<context>
    <name>EditorStartPage</name>
    <message>
        <source>Start blank</source>
        <translation>Leer beginnen</translation>
    </message>
    <message>
        <source>&amp;Rule set</source>
        <translation>&amp;Regelwerk</translation>
    </message>
    <message>
        <source>&amp;Sides</source>
        <translation>&amp;Seiten</translation>
    </message>
    <message>
        <source>The side that moves first</source>
        <translation>Die Seite, die zuerst zieht</translation>
    </message>
    <message>
        <source>First side</source>
        <translation>Erste Seite</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Die andere Seite</translation>
    </message>
    <message>
        <source>Second side</source>
        <translation>Zweite Seite</translation>
    </message>
    <message>
        <source>Start &amp;blank</source>
        <translation>Leer &amp;beginnen</translation>
    </message>
    <message>
        <source>Start from a copy</source>
        <translation>Mit Kopie beginnen</translation>
    </message>
    <message>
        <source>S&amp;cenario</source>
        <translation>S&amp;zenario</translation>
    </message>
    <message>
        <source>Start from a cop&amp;y</source>
        <translation>Mit Ko&amp;pie beginnen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>Open a &amp;file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a fol&amp;der…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Bac&amp;k to the open scenario</source>
        <translation>Zurüc&amp;k zum offenen Szenario</translation>
    </message>
    <message>
        <source>&amp;Name of the new scenario or rule set</source>
        <translation>&amp;Name des neuen Szenarios oder Regelwerks</translation>
    </message>
    <message>
        <source>Or a r&amp;ule set, to fill from your own book</source>
        <translation>Oder ein &amp;Regelwerk, das Sie aus Ihrem Buch füllen</translation>
    </message>
    <message>
        <source>&amp;Make it my own</source>
        <translation>Als &amp;eigenes kopieren</translation>
    </message>
    <message>
        <source>Your &amp;own scenarios, rule sets and unsaved work</source>
        <translation>&amp;Ihre Szenarien, Regelwerke und ungespeicherte Arbeit</translation>
    </message>
</context>
<context>
    <name>EndPage</name>
    <message>
        <source>The end of the game</source>
        <translation>Das Ende des Spiels</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>For the report</source>
        <translation>Für den Bericht</translation>
    </message>
</context>
<context>
    <name>ForecastPage</name>
    <message>
        <source>Diced events</source>
        <translation>Gewürfelte Ereignisse</translation>
    </message>
    <message>
        <source>Chance by turn</source>
        <translation>Chance je Spielzug</translation>
    </message>
</context>
<context>
    <name>HelpWindow</name>
    <message>
        <source>Brevet manual</source>
        <translation>Brevet-Handbuch</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Seiten des Handbuchs</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Pick a seat, and have its players scan the code with the phone’s camera. Show each side only its own code.</source>
        <translation>Wählen Sie einen Platz und lassen Sie dessen Spieler den Code mit der Handykamera scannen. Zeigen Sie jeder Seite nur ihren eigenen Code.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Revoke this seat</source>
        <translation>Diesen Platz sperren</translation>
    </message>
    <message>
        <source>All who have this code are shut out, and the seat gets a new one.</source>
        <translation>Wer diesen Code hat, wird ausgesperrt, und der Platz bekommt einen neuen.</translation>
    </message>
    <message>
        <source>The phones must be on this network:</source>
        <translation>Die Handys müssen in diesem Netz sein:</translation>
    </message>
    <message>
        <source>If the firewall asks, allow Brevet. The traffic is not encrypted, so use a network that you trust.</source>
        <translation>Wenn die Firewall fragt, lassen Sie Brevet zu. Der Verkehr ist nicht verschlüsselt: Nutzen Sie ein Netz, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Server beenden</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
</context>
<context>
    <name>MyBookPanel</name>
    <message>
        <source>My book says</source>
        <translation>Mein Buch sagt</translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation>Mein Buch sagt…</translation>
    </message>
    <message>
        <source>Cells that decided the result</source>
        <translation>Zellen, die das Ergebnis entschieden haben</translation>
    </message>
    <message>
        <source>Mend and keep</source>
        <translation>Berichtigen und merken</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>NewGameForm</name>
    <message>
        <source>Name of the game’s file</source>
        <translation>Name der Spieldatei</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel beginnen</translation>
    </message>
    <message>
        <source>Start from survivors…</source>
        <translation>Mit Überlebenden beginnen…</translation>
    </message>
    <message>
        <source>Units begin as an earlier game left them</source>
        <translation>Einheiten beginnen so, wie ein früheres Spiel sie hinterließ</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>Set-up options</source>
        <translation>Aufbauoptionen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>PasteRosterDialog</name>
    <message>
        <source>Paste an order of battle</source>
        <translation>Schlachtordnung einfügen</translation>
    </message>
    <message>
        <source>For the &amp;side</source>
        <translation>Für die &amp;Seite</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>({count}) d{sides}</source>
        <translation>({count}) W{sides}</translation>
    </message>
    <message>
        <source>({values}) rounded down</source>
        <translation>({values}) abgerundet</translation>
    </message>
    <message>
        <source>({values}) rounded up</source>
        <translation>({values}) aufgerundet</translation>
    </message>
    <message>
        <source>({values}) rounded</source>
        <translation>({values}) gerundet</translation>
    </message>
    <message>
        <source>({value}, cancelled)</source>
        <translation>({value}, aufgehoben)</translation>
    </message>
    <message>
        <source>--dice 3,4 gives real dice in the order in which they are rolled; those left out are rolled. --cm shows distances in centimetres, and --lang de chooses a language.</source>
        <translation>--dice 3,4 gibt echte Würfel in der Reihenfolge des Wurfs an; fehlende werden gewürfelt. --cm zeigt Entfernungen in Zentimetern, und --lang de wählt eine Sprache.</translation>
    </message>
    <message>
        <source>A briefing is for one side. Choose a side, or the umpire for all of them.</source>
        <translation>Eine Einweisung gilt für eine Seite. Wählen Sie eine Seite, oder den Spielleiter für alle.</translation>
    </message>
    <message>
        <source>A chart has no row or column “{id}”.</source>
        <translation>Eine Tabelle hat keine Zeile oder Spalte „{id}“.</translation>
    </message>
    <message>
        <source>A chart is looked up by a choice or by a number.</source>
        <translation>In einer Tabelle wird nach einer Auswahl oder einer Zahl nachgeschlagen.</translation>
    </message>
    <message>
        <source>A command cannot be under itself.</source>
        <translation>Ein Verband kann sich nicht selbst unterstehen.</translation>
    </message>
    <message>
        <source>A die has from 1 to {most} sides.</source>
        <translation>Ein Würfel hat 1 bis {most} Seiten.</translation>
    </message>
    <message>
        <source>A d{sides} cannot show {face}.</source>
        <translation>Ein W{sides} kann keine {face} zeigen.</translation>
    </message>
    <message>
        <source>A formula cannot contain “{text}”.</source>
        <translation>Eine Formel darf „{text}“ nicht enthalten.</translation>
    </message>
    <message>
        <source>A game can have at most {most} units, leaders and markers.</source>
        <translation>Ein Spiel kann höchstens {most} Einheiten, Anführer und Marker haben.</translation>
    </message>
    <message>
        <source>A game is already being played.</source>
        <translation>Es wird bereits ein Spiel gespielt.</translation>
    </message>
    <message>
        <source>A game or scenario to open.</source>
        <translation>Ein Spiel oder Szenario, das geöffnet werden soll.</translation>
    </message>
    <message>
        <source>A house value helped to decide this.</source>
        <translation>Ein Hauswert hat dies mitentschieden.</translation>
    </message>
    <message>
        <source>A list cannot hold lists. Join them with +.</source>
        <translation>Eine Liste kann keine Listen enthalten. Verbinden Sie sie mit +.</translation>
    </message>
    <message>
        <source>A list is needed here, not a value of type “{found}”.</source>
        <translation>Hier wird eine Liste gebraucht, kein Wert vom Typ „{found}“.</translation>
    </message>
    <message>
        <source>A list is too long.</source>
        <translation>Eine Liste ist zu lang.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A name with nothing beside it is taken to be a command</source>
        <translation>Ein Name ohne weitere Angaben gilt als Verband</translation>
    </message>
    <message>
        <source>A new unit for {name}</source>
        <translation>Eine neue Einheit für {name}</translation>
    </message>
    <message>
        <source>A note is corrected with note=TEXT.</source>
        <translation>Eine Notiz wird mit note=TEXT korrigiert.</translation>
    </message>
    <message>
        <source>A number is divided by zero.</source>
        <translation>Eine Zahl wird durch null geteilt.</translation>
    </message>
    <message>
        <source>A number is needed where there is none.</source>
        <translation>Eine Zahl wird gebraucht, wo keine ist.</translation>
    </message>
    <message>
        <source>A number is too large to work with.</source>
        <translation>Eine Zahl ist zu groß zum Rechnen.</translation>
    </message>
    <message>
        <source>A number without a word is taken as {what}</source>
        <translation>Eine Zahl ohne Wort gilt als {what}</translation>
    </message>
    <message>
        <source>A quote is not closed: {text}</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen: {text}</translation>
    </message>
    <message>
        <source>A result has either “when” or “up_to”.</source>
        <translation>Ein Ergebnis hat entweder „when“ oder „up_to“.</translation>
    </message>
    <message>
        <source>A roll can have at most {most} dice.</source>
        <translation>Ein Wurf kann höchstens {most} Würfel haben.</translation>
    </message>
    <message>
        <source>A roll needs dice, such as 2d6.</source>
        <translation>Ein Wurf braucht Würfel, etwa 2d6.</translation>
    </message>
    <message>
        <source>A roster can have at most 1 MB of text.</source>
        <translation>Eine Truppenliste darf höchstens 1 MB Text haben.</translation>
    </message>
    <message>
        <source>A roster can have at most {most} units, leaders and commands.</source>
        <translation>Eine Truppenliste kann höchstens {most} Einheiten, Anführer und Verbände haben.</translation>
    </message>
    <message>
        <source>A roster has no field “{id}”.</source>
        <translation>Eine Truppenliste hat kein Feld „{id}“.</translation>
    </message>
    <message>
        <source>A rule can create a marker, unit, leader, command or objective.</source>
        <translation>Eine Regel kann marker, unit, leader, command oder objective erzeugen.</translation>
    </message>
    <message>
        <source>A rule has either “phase” or “ending”.</source>
        <translation>Eine Regel hat entweder „phase“ oder „ending“.</translation>
    </message>
    <message>
        <source>A rule set and its scenario can have at most 100 files and 2 MB together.</source>
        <translation>Ein Regelwerk und sein Szenario dürfen zusammen höchstens 100 Dateien und 2 MB haben.</translation>
    </message>
    <message>
        <source>A rule with “on” takes no phase or time. Test those in its “when”.</source>
        <translation>Eine Regel mit „on“ nimmt keine Phase oder Zeit. Prüfen Sie diese in ihrem „when“.</translation>
    </message>
    <message>
        <source>A running game can take up changed charts, but not other fields, phases or units.</source>
        <translation>Ein laufendes Spiel kann geänderte Tabellen übernehmen, aber keine anderen Felder, Phasen oder Einheiten.</translation>
    </message>
    <message>
        <source>A single value is needed here, not a list or a table.</source>
        <translation>Hier wird ein einzelner Wert gebraucht, keine Liste oder Tabelle.</translation>
    </message>
    <message>
        <source>A step does only one of these: {choices}.</source>
        <translation>Ein Schritt tut nur eines hiervon: {choices}.</translation>
    </message>
    <message>
        <source>A strength must be a number.</source>
        <translation>Eine Stärke muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>A unit or leader is needed where there is none.</source>
        <translation>Eine Einheit oder ein Anführer wird gebraucht, wo keiner ist.</translation>
    </message>
    <message>
        <source>A value of type “{type}” has no fields, so it has no “{field}”.</source>
        <translation>Ein Wert vom Typ „{type}“ hat keine Felder, also auch kein „{field}“.</translation>
    </message>
    <message>
        <source>A value of type “{wanted}” is needed here, not “{found}”.</source>
        <translation>Hier wird ein Wert vom Typ „{wanted}“ gebraucht, nicht „{found}“.</translation>
    </message>
    <message>
        <source>A {{ is not closed. For a plain brace, write two.</source>
        <translation>Eine {{ wird nicht geschlossen. Für eine einfache Klammer schreiben Sie zwei.</translation>
    </message>
    <message>
        <source>A “total” needs one name in “let”, and “opposed” two totals and two names. Neither takes “for_each”.</source>
        <translation>„total“ braucht einen Namen in „let“, „opposed“ zwei Summen und zwei Namen. Keines nimmt „for_each“.</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Nicht dabei</translation>
    </message>
    <message>
        <source>Add --overrule to do it anyway.</source>
        <translation>Mit --overrule geschieht es trotzdem.</translation>
    </message>
    <message>
        <source>Add up “{total}” for each side; what both have cancels out</source>
        <translation>„{total}“ für jede Seite addieren; was beide haben, hebt sich auf</translation>
    </message>
    <message>
        <source>Add up “{total}”</source>
        <translation>„{total}“ addieren</translation>
    </message>
    <message>
        <source>Adds a remark to the log.</source>
        <translation>Fügt dem Protokoll eine Bemerkung hinzu.</translation>
    </message>
    <message>
        <source>Adds a unit, leader, command, marker or objective.</source>
        <translation>Fügt eine Einheit, einen Anführer, einen Verband, einen Marker oder ein Ziel hinzu.</translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation>Gefechtsbericht</translation>
    </message>
    <message>
        <source>An id is written in lower case with hyphens, such as “{example}”.</source>
        <translation>Eine Id wird klein und mit Bindestrichen geschrieben, etwa „{example}“.</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Angeschlossen an</translation>
    </message>
    <message>
        <source>Bands must rise, and only the last is without “up_to”.</source>
        <translation>Bereiche müssen ansteigen, und nur der letzte hat kein „up_to“.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>Brevet reads text, CSV and .xlsx files. Save this one as one of those, without a password, or paste its text.</source>
        <translation>Brevet liest Text-, CSV- und .xlsx-Dateien. Speichern Sie diese ohne Kennwort in einem dieser Formate, oder fügen Sie ihren Text ein.</translation>
    </message>
    <message>
        <source>Brevet, a referee’s assistant for miniature wargames. Usage: brevet-cli VERB … [--json]</source>
        <translation>Brevet, ein Assistent für Spielleiter von Miniaturen-Wargames. Aufruf: brevet-cli VERB … [--json]</translation>
    </message>
    <message>
        <source>Briefing and roster</source>
        <translation>Einweisung und Truppenliste</translation>
    </message>
    <message>
        <source>Calls the game and gives the verdict.</source>
        <translation>Beendet das Spiel und nennt das Ergebnis.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Changes fields of a unit, leader, command or objective.</source>
        <translation>Ändert Felder einer Einheit, eines Anführers, eines Verbands oder eines Ziels.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Checks every entry of a game file, and names a backup if it is damaged.</source>
        <translation>Prüft jeden Eintrag einer Spieldatei und nennt bei Schäden eine Sicherung.</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Ort wählen…</translation>
    </message>
    <message>
        <source>Choose from: {choices}.</source>
        <translation>Zur Wahl stehen: {choices}.</translation>
    </message>
    <message>
        <source>Clear weather</source>
        <translation>Klares Wetter</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Verband</translation>
    </message>
    <message>
        <source>Copies a game to a new file, where play goes on. It never overwrites.</source>
        <translation>Kopiert ein Spiel in eine neue Datei, in der es weitergeht. Überschreibt nie.</translation>
    </message>
    <message>
        <source>Dice belong in a “roll”, outside any “if”, “where” or count of other dice. Use a step of their own.</source>
        <translation>Würfel gehören in ein „roll“, außerhalb von „if“, „where“ oder der Anzahl anderer Würfel. Geben Sie ihnen einen eigenen Schritt.</translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation>Meinten Sie „{word}“?</translation>
    </message>
    <message>
        <source>Done: {what}.</source>
        <translation>Erledigt: {what}.</translation>
    </message>
    <message>
        <source>Dropped.</source>
        <translation>Gestrichen.</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>Jetzt fällig</translation>
    </message>
    <message>
        <source>Due: {what}</source>
        <translation>Fällig: {what}</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Attrappe</translation>
    </message>
    <message>
        <source>Each side needs a name of its own.</source>
        <translation>Jede Seite braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>End of {phase}</source>
        <translation>Ende von {phase}</translation>
    </message>
    <message>
        <source>Entry {number} has no inputs to correct.</source>
        <translation>Eintrag {number} hat keine Eingaben zum Korrigieren.</translation>
    </message>
    <message>
        <source>Entry {number} is corrected.</source>
        <translation>Eintrag {number} ist korrigiert.</translation>
    </message>
    <message>
        <source>Entry {number} is corrected: {changes}.</source>
        <translation>Eintrag {number} ist korrigiert: {changes}.</translation>
    </message>
    <message>
        <source>Entry {number} is dropped.</source>
        <translation>Eintrag {number} ist gestrichen.</translation>
    </message>
    <message>
        <source>Entry {number} is not played again, so it cannot be kept or dropped.</source>
        <translation>Eintrag {number} wird nicht erneut gespielt und kann daher weder behalten noch gestrichen werden.</translation>
    </message>
    <message>
        <source>Entry {number} would then be refused: {cause}</source>
        <translation>Eintrag {number} würde dann abgelehnt: {cause}</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Every result but the last needs “when” or “up_to”. The last has neither, so that no roll falls in a gap.</source>
        <translation>Jedes Ergebnis außer dem letzten braucht „when“ oder „up_to“. Das letzte hat keines, damit kein Wurf in eine Lücke fällt.</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Jeder Spielzug</translation>
    </message>
    <message>
        <source>Every verdict but the last needs “when”. The last has none, so that every game has a verdict.</source>
        <translation>Jedes Urteil außer dem letzten braucht „when“. Das letzte hat keines, damit jedes Spiel ein Urteil hat.</translation>
    </message>
    <message>
        <source>Export rosters</source>
        <translation>Truppenlisten exportieren</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Verbleib</translation>
    </message>
    <message>
        <source>Fields, for set and for role.field=value</source>
        <translation>Felder, für set und für role.field=value</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Figurenmaßstab</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Erster Spielzug</translation>
    </message>
    <message>
        <source>For all players</source>
        <translation>Für alle Spieler</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Formulas cannot use “{name}” as a name. Write it in lower case with underscores.</source>
        <translation>Formeln können „{name}“ nicht als Namen verwenden. Schreiben Sie ihn klein und mit Unterstrichen.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel beendet</translation>
    </message>
    <message>
        <source>Give either --roll or --skip.</source>
        <translation>Geben Sie entweder --roll oder --skip an.</translation>
    </message>
    <message>
        <source>Give it a side or a command (side=… or parent=…).</source>
        <translation>Geben Sie eine Seite oder einen Verband an (side=… oder parent=…).</translation>
    </message>
    <message>
        <source>Goes on to the next phase or turn, stopping at anything due.</source>
        <translation>Geht zur nächsten Phase oder zum nächsten Spielzug und hält bei allem Fälligen an.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>In Reserve</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>If it is an id, put it in single quotes.</source>
        <translation>Falls es eine Id ist, setzen Sie sie in einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>If it were called now: {verdict}</source>
        <translation>Bei Abbruch jetzt: {verdict}</translation>
    </message>
    <message>
        <source>If its conditions hold: {what}</source>
        <translation>Falls die Bedingungen gelten: {what}</translation>
    </message>
    <message>
        <source>If {condition}</source>
        <translation>Wenn {condition}</translation>
    </message>
    <message>
        <source>In place of entry {number}.</source>
        <translation>Anstelle von Eintrag {number}.</translation>
    </message>
    <message>
        <source>It cannot be kept, only dropped.</source>
        <translation>Er kann nicht behalten, nur gestrichen werden.</translation>
    </message>
    <message>
        <source>Keep it or drop it.</source>
        <translation>Behalten oder streichen Sie ihn.</translation>
    </message>
    <message>
        <source>Keys or brackets are nested too deeply.</source>
        <translation>Schlüssel oder Klammern sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Label number</source>
        <translation>Etikettnummer</translation>
    </message>
    <message>
        <source>Labels are for one side. Choose a side, or the umpire for all of them.</source>
        <translation>Etiketten gelten für eine Seite. Wählen Sie eine Seite, oder den Spielleiter für alle.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Spielzug</translation>
    </message>
    <message>
        <source>Line {line}, not read: {text}</source>
        <translation>Zeile {line}, nicht gelesen: {text}</translation>
    </message>
    <message>
        <source>Line {line}: {text}</source>
        <translation>Zeile {line}: {text}</translation>
    </message>
    <message>
        <source>Lists the rolls and answers that are owed now.</source>
        <translation>Listet die jetzt fälligen Würfe und Antworten auf.</translation>
    </message>
    <message>
        <source>Lists the rule sets and scenarios or, for one of them, its procedures and their inputs.</source>
        <translation>Listet die Regelwerke und Szenarien auf oder, für eines davon, seine Abläufe und deren Eingaben.</translation>
    </message>
    <message>
        <source>Losses by unit</source>
        <translation>Verluste nach Einheit</translation>
    </message>
    <message>
        <source>Losses in set-up</source>
        <translation>Verluste beim Aufbau</translation>
    </message>
    <message>
        <source>Losses in turn {turn}</source>
        <translation>Verluste in Spielzug {turn}</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>More dice are needed.</source>
        <translation>Es werden mehr Würfel gebraucht.</translation>
    </message>
    <message>
        <source>Name a column of the chart, as in {chart}(…).column.</source>
        <translation>Nennen Sie eine Spalte der Tabelle, wie in {chart}(…).column.</translation>
    </message>
    <message>
        <source>Name a subject for that role first.</source>
        <translation>Besetzen Sie zuerst diese Rolle.</translation>
    </message>
    <message>
        <source>Name each field, as in create marker(name = &apos;Dummy&apos;).</source>
        <translation>Benennen Sie jedes Feld, wie in create marker(name = &apos;Dummy&apos;).</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Never above {bound}</source>
        <translation>Nie über {bound}</translation>
    </message>
    <message>
        <source>Never below {bound}</source>
        <translation>Nie unter {bound}</translation>
    </message>
    <message>
        <source>Never less than</source>
        <translation>Nie weniger als</translation>
    </message>
    <message>
        <source>Never more than</source>
        <translation>Nie mehr als</translation>
    </message>
    <message>
        <source>No action can be recorded until that is mended or the game is saved elsewhere.</source>
        <translation>Bis das behoben oder das Spiel anderswo gespeichert ist, kann keine Aktion aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Keine Änderung.</translation>
    </message>
    <message>
        <source>No command is given, so the one in the row above is assumed</source>
        <translation>Kein Verband angegeben, daher gilt der aus der Zeile darüber</translation>
    </message>
    <message>
        <source>No losses seen.</source>
        <translation>Keine Verluste gesehen.</translation>
    </message>
    <message>
        <source>No losses.</source>
        <translation>Keine Verluste.</translation>
    </message>
    <message>
        <source>No name is given, so one was made up</source>
        <translation>Kein Name angegeben, daher wurde einer vergeben</translation>
    </message>
    <message>
        <source>No printer is set up.</source>
        <translation>Es ist kein Drucker eingerichtet.</translation>
    </message>
    <message>
        <source>No unit of {name} can do this now.</source>
        <translation>Keine Einheit von {name} kann das jetzt tun.</translation>
    </message>
    <message>
        <source>No unit was found in {file}. A unit needs a strength or other words of the rule set, or a row under column headings.</source>
        <translation>In {file} wurde keine Einheit gefunden. Eine Einheit braucht eine Stärke oder andere Wörter des Regelwerks, oder eine Zeile unter Spaltenköpfen.</translation>
    </message>
    <message>
        <source>No {type} has the id “{id}”.</source>
        <translation>Nichts vom Typ {type} hat die Id „{id}“.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Nothing in this scenario has the id “{id}”.</source>
        <translation>Nichts in diesem Szenario hat die Id „{id}“.</translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation>Nichts ist fällig.</translation>
    </message>
    <message>
        <source>Nothing that fits here is called “{text}”.</source>
        <translation>Nichts, was hier passt, heißt „{text}“.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>On no side</source>
        <translation>Auf keiner Seite</translation>
    </message>
    <message>
        <source>On table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Only a field can be changed, as in subject.presence = &apos;on-table&apos;.</source>
        <translation>Nur ein Feld kann geändert werden, wie in subject.presence = &apos;on-table&apos;.</translation>
    </message>
    <message>
        <source>Only a game has survivors.</source>
        <translation>Nur ein Spiel hat Überlebende.</translation>
    </message>
    <message>
        <source>Only numbers and lists can be added.</source>
        <translation>Nur Zahlen und Listen lassen sich addieren.</translation>
    </message>
    <message>
        <source>Opens the calculator.</source>
        <translation>Öffnet den Rechner.</translation>
    </message>
    <message>
        <source>Order of a turn</source>
        <translation>Ablauf eines Spielzugs</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Overruled by the umpire: {reason}</source>
        <translation>Vom Spielleiter übergangen: {reason}</translation>
    </message>
    <message>
        <source>Page {n} of {m}</source>
        <translation>Seite {n} von {m}</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Play on from the backup</source>
        <translation>Mit der Sicherung weiterspielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Anwesenheit</translation>
    </message>
    <message>
        <source>Prints a book’s catalogue for a language, with a blank for each text still to translate.</source>
        <translation>Gibt den Katalog eines Buchs für eine Sprache aus, mit einer Lücke für jeden noch zu übersetzenden Text.</translation>
    </message>
    <message>
        <source>Prints a sheet, or saves it as .pdf, .html or .txt. SHEET is status, timeline, briefing, labels, reference or report.</source>
        <translation>Gibt ein Blatt aus oder speichert es als .pdf, .html oder .txt. SHEET ist status, timeline, briefing, labels, reference oder report.</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Abläufe</translation>
    </message>
    <message>
        <source>Put this value in straight quotes: &quot;{value}&quot;.</source>
        <translation>Setzen Sie diesen Wert in gerade Anführungszeichen: &quot;{value}&quot;.</translation>
    </message>
    <message>
        <source>Puts back what was undone, with the same dice.</source>
        <translation>Stellt Rückgängiges mit denselben Würfeln wieder her.</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Kurzreferenz</translation>
    </message>
    <message>
        <source>Reads an order of battle from text, CSV or .xlsx, and lists what was not read or was assumed.</source>
        <translation>Liest eine Schlachtordnung aus Text, CSV oder .xlsx und nennt, was nicht gelesen oder angenommen wurde.</translation>
    </message>
    <message>
        <source>Reads verbs, without GAME, one a line from standard input. A refused line does not stop it.</source>
        <translation>Liest Verben ohne GAME zeilenweise von der Standardeingabe. Eine abgelehnte Zeile hält es nicht an.</translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation>Wiederhergestellt: {what}</translation>
    </message>
    <message>
        <source>Refused: {cause}</source>
        <translation>Abgelehnt: {cause}</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Verbleibend</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>Erinnerungen</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Resolve “{procedure}”</source>
        <translation>„{procedure}“ abwickeln</translation>
    </message>
    <message>
        <source>Resolves an entry again with mended inputs and the same dice, and then each later one.</source>
        <translation>Wickelt einen Eintrag mit berichtigten Eingaben und denselben Würfeln erneut ab, danach jeden späteren.</translation>
    </message>
    <message>
        <source>Resolves, applies and logs a procedure or a rule that is due.</source>
        <translation>Wickelt einen Ablauf oder eine fällige Regel ab, wendet das Ergebnis an und protokolliert es.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Roll {dice}</source>
        <translation>{dice} würfeln</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Rolled afresh after entry {number} was undone.</source>
        <translation>Neu gewürfelt, nachdem Eintrag {number} rückgängig gemacht wurde.</translation>
    </message>
    <message>
        <source>Rolls plain dice, such as 2d6+4 or d100.</source>
        <translation>Wirft einfache Würfel, etwa 2d6+4 oder d100.</translation>
    </message>
    <message>
        <source>Rolls what is due, up to the first choice of a player’s.</source>
        <translation>Würfelt das Fällige bis zur ersten Entscheidung eines Spielers.</translation>
    </message>
    <message>
        <source>Rosters as they stand, as CSV</source>
        <translation>Truppenlisten im jetzigen Stand, als CSV</translation>
    </message>
    <message>
        <source>Routed off</source>
        <translation>Geflohen</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Regelwerke</translation>
    </message>
    <message>
        <source>Rules keep setting one another off.</source>
        <translation>Regeln lösen einander endlos aus.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Save the recovered game</source>
        <translation>Wiederhergestelltes Spiel speichern</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>Say what to set, as in figures=4.</source>
        <translation>Geben Sie an, was gesetzt wird, etwa figures=4.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Set-up options</source>
        <translation>Aufbauoptionen</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Shows the clock and the rosters.</source>
        <translation>Zeigt die Uhr und die Truppenlisten.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Skipped: {what}.</source>
        <translation>Übersprungen: {what}.</translation>
    </message>
    <message>
        <source>Skips one thing that is due.</source>
        <translation>Überspringt etwas Fälliges.</translation>
    </message>
    <message>
        <source>Source: {source}</source>
        <translation>Quelle: {source}</translation>
    </message>
    <message>
        <source>Splits a new unit off, with half the strength unless you give its share.</source>
        <translation>Spaltet eine neue Einheit ab, mit der halben Stärke, wenn Sie keinen Anteil angeben.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgangswert</translation>
    </message>
    <message>
        <source>Starts a game file in its set-up phase. It never overwrites.</source>
        <translation>Legt eine Spieldatei in der Aufbauphase an. Überschreibt nie.</translation>
    </message>
    <message>
        <source>Starts a game from a rule set and two rosters. A game file gives its survivors.</source>
        <translation>Beginnt ein Spiel aus einem Regelwerk und zwei Truppenlisten. Eine Spieldatei liefert ihre Überlebenden.</translation>
    </message>
    <message>
        <source>Status sheet</source>
        <translation>Statusblatt</translation>
    </message>
    <message>
        <source>Still due: {what}. Roll or skip first.</source>
        <translation>Noch fällig: {what}. Erst würfeln oder überspringen.</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Kommt noch</translation>
    </message>
    <message>
        <source>Survivors for the next game, as CSV</source>
        <translation>Überlebende für das nächste Spiel, als CSV</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Takes back the last action, with all that it triggered.</source>
        <translation>Nimmt die letzte Aktion mit allen Folgen zurück.</translation>
    </message>
    <message>
        <source>The backup of turn {turn} failed.</source>
        <translation>Die Sicherung von Spielzug {turn} ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The calculator: resolves a procedure with no game, and saves nothing.</source>
        <translation>Der Rechner: wickelt einen Ablauf ohne Spiel ab und speichert nichts.</translation>
    </message>
    <message>
        <source>The chart has a gap above {number}. Leave “up_to” off its last band.</source>
        <translation>Die Tabelle hat eine Lücke über {number}. Lassen Sie „up_to“ im letzten Bereich weg.</translation>
    </message>
    <message>
        <source>The chart {chart} has a gap: nothing for “{id}”.</source>
        <translation>Die Tabelle {chart} hat eine Lücke: nichts für „{id}“.</translation>
    </message>
    <message>
        <source>The charts have too many cells.</source>
        <translation>Die Tabellen haben zu viele Zellen.</translation>
    </message>
    <message>
        <source>The column “{heading}” is taken to hold the names.</source>
        <translation>Die Spalte „{heading}“ gilt als die mit den Namen.</translation>
    </message>
    <message>
        <source>The copy can go to another folder or disk.</source>
        <translation>Die Kopie kann in einen anderen Ordner oder auf ein anderes Laufwerk.</translation>
    </message>
    <message>
        <source>The exit status is 0 when done, 1 when refused and 2 for a wrong call.</source>
        <translation>Der Rückgabewert ist 0 bei Erfolg, 1 bei Ablehnung und 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>The file is larger than 2 MB.</source>
        <translation>Die Datei ist größer als 2 MB.</translation>
    </message>
    <message>
        <source>The file must begin with the line: format = 1</source>
        <translation>Die Datei muss mit dieser Zeile beginnen: format = 1</translation>
    </message>
    <message>
        <source>The formula ends where it needs {wanted}.</source>
        <translation>Die Formel endet, wo Folgendes fehlt: {wanted}.</translation>
    </message>
    <message>
        <source>The formula has “{found}” where it needs {wanted}.</source>
        <translation>In der Formel steht „{found}“, wo Folgendes stehen müsste: {wanted}.</translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation>Die Formel ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The formula is too long. Give a part of it a name of its own.</source>
        <translation>Die Formel ist zu lang. Geben Sie einem Teil einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Das Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The game has not reached turn {turn}.</source>
        <translation>Das Spiel hat Spielzug {turn} nicht erreicht.</translation>
    </message>
    <message>
        <source>The game is not over</source>
        <translation>Das Spiel ist nicht beendet</translation>
    </message>
    <message>
        <source>The game is over. Undo its end to play on.</source>
        <translation>Das Spiel ist beendet. Machen Sie das Ende rückgängig, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist beendet.</translation>
    </message>
    <message>
        <source>The game takes up the changed charts.</source>
        <translation>Das Spiel übernimmt die geänderten Tabellen.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>The id “{id}” is used twice.</source>
        <translation>Die Id „{id}“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The key “{key}” is not known here.</source>
        <translation>Der Schlüssel „{key}“ ist hier unbekannt.</translation>
    </message>
    <message>
        <source>The label number {number} is already taken.</source>
        <translation>Die Etikettnummer {number} ist schon vergeben.</translation>
    </message>
    <message>
        <source>The name {file} must end in one of {extensions}.</source>
        <translation>Der Name {file} muss auf eines hiervon enden: {extensions}.</translation>
    </message>
    <message>
        <source>The name “{name}” is not known here.</source>
        <translation>Der Name „{name}“ ist hier unbekannt.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>Die Notiz ist leer.</translation>
    </message>
    <message>
        <source>The phase is ending: resolve what is due, then move on.</source>
        <translation>Die Phase endet: Wickeln Sie das Fällige ab, dann geht es weiter.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>The roster has several sides, and none is called “{name}”.</source>
        <translation>Die Truppenliste hat mehrere Seiten, und keine heißt „{name}“.</translation>
    </message>
    <message>
        <source>The roster of {side} has no units.</source>
        <translation>Die Truppenliste von {side} hat keine Einheiten.</translation>
    </message>
    <message>
        <source>The rules have no “{heading}”, so that column was not read.</source>
        <translation>Die Regeln kennen kein „{heading}“, daher wurde diese Spalte nicht gelesen.</translation>
    </message>
    <message>
        <source>The rules need too much work for one action.</source>
        <translation>Die Regeln brauchen zu viel Rechenarbeit für eine Aktion.</translation>
    </message>
    <message>
        <source>The type “{type}” has no field “{field}”.</source>
        <translation>Der Typ „{type}“ hat kein Feld „{field}“.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than {size} MB. Save the roster&apos;s sheet as CSV.</source>
        <translation>Die Arbeitsmappe ist entpackt größer als {size} MB. Speichern Sie das Blatt mit der Truppenliste als CSV.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>There are no entries.</source>
        <translation>Es gibt keine Einträge.</translation>
    </message>
    <message>
        <source>There are too many outcomes to work out the odds.</source>
        <translation>Es gibt zu viele Ausgänge, um die Chancen zu berechnen.</translation>
    </message>
    <message>
        <source>There is a sound backup ({game}). To play on from a copy of it:</source>
        <translation>Es gibt eine intakte Sicherung ({game}). So spielen Sie mit einer Kopie weiter:</translation>
    </message>
    <message>
        <source>There is a sound backup from {time} ({game}). You can play on from a copy of it, {file}. Whatever was played after the backup must be entered again. Your own file stays as it is.</source>
        <translation>Es gibt eine intakte Sicherung von {time} ({game}). Sie können mit einer Kopie davon weiterspielen, {file}. Was nach der Sicherung gespielt wurde, muss neu eingegeben werden. Ihre eigene Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>There is already a [{key}] heading.</source>
        <translation>Es gibt schon eine Überschrift [{key}].</translation>
    </message>
    <message>
        <source>There is more to deal than there are places for.</source>
        <translation>Es ist mehr zu verteilen, als es Plätze gibt.</translation>
    </message>
    <message>
        <source>There is no .toml file in {folder}.</source>
        <translation>In {folder} liegt keine .toml-Datei.</translation>
    </message>
    <message>
        <source>There is no [rules] heading, so this is no rule set.</source>
        <translation>Die Überschrift [rules] fehlt, also ist dies kein Regelwerk.</translation>
    </message>
    <message>
        <source>There is no action to repeat.</source>
        <translation>Es gibt keine Aktion zum Wiederholen.</translation>
    </message>
    <message>
        <source>There is no chart, definition or function “{name}”.</source>
        <translation>Es gibt keine Tabelle, Definition oder Funktion „{name}“.</translation>
    </message>
    <message>
        <source>There is no entry {number}.</source>
        <translation>Es gibt keinen Eintrag {number}.</translation>
    </message>
    <message>
        <source>There is no game file {file}.</source>
        <translation>Es gibt keine Spieldatei {file}.</translation>
    </message>
    <message>
        <source>There is no kind of subject “{name}”.</source>
        <translation>Es gibt keine Art „{name}“.</translation>
    </message>
    <message>
        <source>There is no paper size “{name}”. Choose a4 or letter.</source>
        <translation>Es gibt kein Papierformat „{name}“. Wählen Sie a4 oder letter.</translation>
    </message>
    <message>
        <source>There is no print-out “{id}”.</source>
        <translation>Es gibt keinen Ausdruck „{id}“.</translation>
    </message>
    <message>
        <source>There is no procedure or rule “{id}”.</source>
        <translation>Es gibt keinen Ablauf und keine Regel „{id}“.</translation>
    </message>
    <message>
        <source>There is no rule set “{id}”.</source>
        <translation>Es gibt kein Regelwerk „{id}“.</translation>
    </message>
    <message>
        <source>There is no rule set, scenario, folder or file “{id}”.</source>
        <translation>Es gibt kein Regelwerk, Szenario, keinen Ordner und keine Datei „{id}“.</translation>
    </message>
    <message>
        <source>There is no set-up option “{id}”.</source>
        <translation>Es gibt keine Aufbauoption „{id}“.</translation>
    </message>
    <message>
        <source>There is no total “{id}”.</source>
        <translation>Es gibt keine Summe „{id}“.</translation>
    </message>
    <message>
        <source>There is no type or choice “{name}”.</source>
        <translation>Es gibt keinen Typ und keine Auswahl „{name}“.</translation>
    </message>
    <message>
        <source>There is no verb “{verb}”.</source>
        <translation>Es gibt kein Verb „{verb}“.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There {n|is|are} only {n} {n|page|pages}.</source>
        <translation>Es gibt nur {n} {n|Seite|Seiten}.</translation>
    </message>
    <message>
        <source>This action rolls too many dice.</source>
        <translation>Diese Aktion wirft zu viele Würfel.</translation>
    </message>
    <message>
        <source>This does not apply now: {what}.</source>
        <translation>Das gilt jetzt nicht: {what}.</translation>
    </message>
    <message>
        <source>This file has format {format}, and this Brevet reads format 1. It may need a newer Brevet.</source>
        <translation>Diese Datei hat Format {format}, und dieses Brevet liest Format 1. Sie braucht vielleicht ein neueres Brevet.</translation>
    </message>
    <message>
        <source>This game already has your present charts.</source>
        <translation>Dieses Spiel hat Ihre jetzigen Tabellen schon.</translation>
    </message>
    <message>
        <source>This is no .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.</source>
        <translation>Dies ist keine .xlsx-Arbeitsmappe, oder sie ist beschädigt. Speichern Sie sie erneut als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as plain text.</source>
        <translation>Dies ist keine Textdatei. Speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
        <source>This is not due now: {what}.</source>
        <translation>Das ist jetzt nicht fällig: {what}.</translation>
    </message>
    <message>
        <source>This is not its usual phase.</source>
        <translation>Dies ist nicht die übliche Phase dafür.</translation>
    </message>
    <message>
        <source>This is not valid TOML. Check its quotes, commas and brackets. ({detail})</source>
        <translation>Dies ist kein gültiges TOML. Prüfen Sie Anführungszeichen, Kommas und Klammern. ({detail})</translation>
    </message>
    <message>
        <source>This is set twice. A second block of the same kind needs its own [[heading]].</source>
        <translation>Dies wird zweimal gesetzt. Ein zweiter Block derselben Art braucht eine eigene [[Überschrift]].</translation>
    </message>
    <message>
        <source>This line has curly quotes. Use straight ones: &quot;like this&quot;.</source>
        <translation>Diese Zeile hat typografische Anführungszeichen. Nehmen Sie gerade: &quot;so&quot;.</translation>
    </message>
    <message>
        <source>This needs a “basis”: printed, ruling, house or mine.</source>
        <translation>Hier fehlt „basis“: printed, ruling, house oder mine.</translation>
    </message>
    <message>
        <source>This needs an answer, so it is not rolled unasked: {what}.</source>
        <translation>Dies braucht eine Antwort und wird daher nicht ungefragt gewürfelt: {what}.</translation>
    </message>
    <message>
        <source>This needs dice that have not been rolled yet.</source>
        <translation>Dies braucht Würfel, die noch nicht geworfen sind.</translation>
    </message>
    <message>
        <source>This needs the key “{key}”.</source>
        <translation>Hier fehlt der Schlüssel „{key}“.</translation>
    </message>
    <message>
        <source>This print-out holds both sides’ secrets, so it is for the umpire only.</source>
        <translation>Dieser Ausdruck enthält die Geheimnisse beider Seiten und ist nur für den Spielleiter.</translation>
    </message>
    <message>
        <source>This row has {found} {found|cell|cells}, but the chart has {wanted} {wanted|column|columns}.</source>
        <translation>Diese Zeile hat {found} {found|Zelle|Zellen}, die Tabelle aber {wanted} {wanted|Spalte|Spalten}.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Too many dice: {given} given, but this takes {needed}.</source>
        <translation>Zu viele Würfel: {given} angegeben, gebraucht werden {needed}.</translation>
    </message>
    <message>
        <source>Turn log</source>
        <translation>Spielprotokoll</translation>
    </message>
    <message>
        <source>Turn {turn} of {last}</source>
        <translation>Spielzug {turn} von {last}</translation>
    </message>
    <message>
        <source>Turn {turn} was not printed. {cause}</source>
        <translation>Spielzug {turn} wurde nicht gedruckt. {cause}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Spielzug {turn}</translation>
    </message>
    <message>
        <source>Turn {turn}, {time}</source>
        <translation>Spielzug {turn}, {time}</translation>
    </message>
    <message>
        <source>Turn {turn}, {time}: {phase}.</source>
        <translation>Spielzug {turn}, {time}: {phase}.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Spielzug</translation>
    </message>
    <message>
        <source>Umpire’s copy</source>
        <translation>Exemplar des Spielleiters</translation>
    </message>
    <message>
        <source>Umpire’s modifier</source>
        <translation>Modifikator des Spielleiters</translation>
    </message>
    <message>
        <source>Undone: {what}</source>
        <translation>Rückgängig: {what}</translation>
    </message>
    <message>
        <source>Unit labels</source>
        <translation>Einheitenetiketten</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Use the step’s “when” or “for_each” here.</source>
        <translation>Verwenden Sie hier „when“ oder „for_each“ des Schritts.</translation>
    </message>
    <message>
        <source>Visibility {distance}</source>
        <translation>Sichtweite {distance}</translation>
    </message>
    <message>
        <source>What comes up</source>
        <translation>Was ansteht</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>With {name}</source>
        <translation>Bei {name}</translation>
    </message>
    <message>
        <source>Write == to compare two values.</source>
        <translation>Schreiben Sie ==, um zwei Werte zu vergleichen.</translation>
    </message>
    <message>
        <source>Write a modifier as +1:Uphill, or as ROLL:+1:Uphill to say which roll takes it.</source>
        <translation>Schreiben Sie einen Modifikator als +1:Bergauf, oder als ROLL:+1:Bergauf, um den Wurf zu nennen.</translation>
    </message>
    <message>
        <source>Write a parameter as “name: type” or “name: type = default”.</source>
        <translation>Schreiben Sie einen Parameter als „name: type“ oder „name: type = default“.</translation>
    </message>
    <message>
        <source>Write a plural as {{count|one|many}}.</source>
        <translation>Schreiben Sie einen Plural als {{count|one|many}}.</translation>
    </message>
    <message>
        <source>Writes the rosters of a game or scenario as CSV, which import reads back.</source>
        <translation>Schreibt die Truppenlisten eines Spiels oder Szenarios als CSV, das import wieder liest.</translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation>Im Anmarsch</translation>
    </message>
    <message>
        <source>You can add a unit, leader, command, marker or objective.</source>
        <translation>Sie können unit, leader, command, marker oder objective hinzufügen.</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Ihre Befehle</translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation>ein Name oder ein Wert</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>einen Wert</translation>
    </message>
    <message>
        <source>an operator or its end</source>
        <translation>ein Operator oder ihr Ende</translation>
    </message>
    <message>
        <source>an unseen unit</source>
        <translation>eine ungesehene Einheit</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>und {count} weitere</translation>
    </message>
    <message>
        <source>any of ({values})</source>
        <translation>eines von ({values})</translation>
    </message>
    <message>
        <source>ask the umpire</source>
        <translation>den Spielleiter fragen</translation>
    </message>
    <message>
        <source>chart “{chart}”</source>
        <translation>Tabelle „{chart}“</translation>
    </message>
    <message>
        <source>d{sides}</source>
        <translation>W{sides}</translation>
    </message>
    <message>
        <source>entry {number} fails its checksum</source>
        <translation>die Prüfsumme von Eintrag {number} stimmt nicht</translation>
    </message>
    <message>
        <source>entry {number} is missing</source>
        <translation>Eintrag {number} fehlt</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Hauswert</translation>
    </message>
    <message>
        <source>it has been cut short</source>
        <translation>sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>it holds data that makes no sense</source>
        <translation>sie enthält unsinnige Daten</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>its tables have been altered</source>
        <translation>ihre Tabellen wurden verändert</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not {condition}</source>
        <translation>nicht {condition}</translation>
    </message>
    <message>
        <source>over {bound}</source>
        <translation>über {bound}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>die Datei oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>the greatest of ({values})</source>
        <translation>das Größte von ({values})</translation>
    </message>
    <message>
        <source>the least of ({values})</source>
        <translation>das Kleinste von ({values})</translation>
    </message>
    <message>
        <source>the number of ({values})</source>
        <translation>die Anzahl von ({values})</translation>
    </message>
    <message>
        <source>the size of ({values})</source>
        <translation>der Betrag von ({values})</translation>
    </message>
    <message>
        <source>the sum of ({values})</source>
        <translation>die Summe von ({values})</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>es gibt diese Datei nicht</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>rückgängig</translation>
    </message>
    <message>
        <source>up to {most}</source>
        <translation>bis {most}</translation>
    </message>
    <message>
        <source>without {name}</source>
        <translation>ohne {name}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>eigen</translation>
    </message>
    <message>
        <source>{count} later {count|entry stays|entries stay} the same.</source>
        <translation>{count} {count|späterer Eintrag bleibt|spätere Einträge bleiben} gleich.</translation>
    </message>
    <message>
        <source>{count}d{sides}</source>
        <translation>{count}W{sides}</translation>
    </message>
    <message>
        <source>{field} does not apply, so it was left out</source>
        <translation>{field} trifft nicht zu und wurde weggelassen</translation>
    </message>
    <message>
        <source>{field} does not apply, so it was left out.</source>
        <translation>{field} trifft nicht zu und wurde weggelassen.</translation>
    </message>
    <message>
        <source>{field} is not given, so {value} is assumed</source>
        <translation>{field} ist nicht angegeben, daher gilt {value}</translation>
    </message>
    <message>
        <source>{field} is taken to be {value} from the name of the unit or its command</source>
        <translation>{field} gilt nach dem Namen der Einheit oder ihres Verbands als {value}</translation>
    </message>
    <message>
        <source>{field} worked out at {per} {counted} each, to the nearest</source>
        <translation>{field} berechnet zu je {per} {counted}, gerundet</translation>
    </message>
    <message>
        <source>{file} already exists. Choose another name.</source>
        <translation>{file} gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <translation>{file} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>{file} cannot be written: {cause}.</source>
        <translation>{file} lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted.</source>
        <translation>{file} wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>{file} has been replaced by another file.</source>
        <translation>{file} wurde durch eine andere Datei ersetzt.</translation>
    </message>
    <message>
        <source>{file} is a game file, and no print-out may replace it.</source>
        <translation>{file} ist eine Spieldatei, und kein Ausdruck darf sie ersetzen.</translation>
    </message>
    <message>
        <source>{file} is a game, so nothing is written over it.</source>
        <translation>{file} ist ein Spiel und wird nicht überschrieben.</translation>
    </message>
    <message>
        <source>{file} is a link that leads out of its folder.</source>
        <translation>{file} ist ein Link, der aus seinem Ordner hinausführt.</translation>
    </message>
    <message>
        <source>{file} is damaged: {cause}.</source>
        <translation>{file} ist beschädigt: {cause}.</translation>
    </message>
    <message>
        <source>{file} is in use by another program. Try again.</source>
        <translation>{file} wird von einem anderen Programm benutzt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>{file} is larger than {size} MB.</source>
        <translation>{file} ist größer als {size} MB.</translation>
    </message>
    <message>
        <source>{file} is not a Brevet game.</source>
        <translation>{file} ist kein Brevet-Spiel.</translation>
    </message>
    <message>
        <source>{file} is not an ordinary file. Choose another name.</source>
        <translation>{file} ist keine gewöhnliche Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{file} is sound: {game}.</source>
        <translation>{file} ist intakt: {game}.</translation>
    </message>
    <message>
        <source>{file} is the file being read, so nothing is written over it.</source>
        <translation>{file} wird gerade gelesen und daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>{file} was made by a newer Brevet (format {format}). Upgrade to open it.</source>
        <translation>{file} stammt von einem neueren Brevet (Format {format}). Aktualisieren Sie, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{heading} (continued)</source>
        <translation>{heading} (Fortsetzung)</translation>
    </message>
    <message>
        <source>{label} is needed ({input}).</source>
        <translation>{label} wird gebraucht ({input}).</translation>
    </message>
    <message>
        <source>{least} or more</source>
        <translation>{least} oder mehr</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least} bis {most}</translation>
    </message>
    <message>
        <source>{left} and {right}</source>
        <translation>{left} und {right}</translation>
    </message>
    <message>
        <source>{left} in order of {right}</source>
        <translation>{left} geordnet nach {right}</translation>
    </message>
    <message>
        <source>{left} is one of {right}</source>
        <translation>{left} ist eines von {right}</translation>
    </message>
    <message>
        <source>{left} or {right}</source>
        <translation>{left} oder {right}</translation>
    </message>
    <message>
        <source>{left} where {right}</source>
        <translation>{left}, wobei {right}</translation>
    </message>
    <message>
        <source>{name} cannot be chosen as “{label}”.</source>
        <translation>{name} kann nicht als „{label}“ gewählt werden.</translation>
    </message>
    <message>
        <source>{name} cannot take two parts in this.</source>
        <translation>{name} kann hier nicht zwei Rollen haben.</translation>
    </message>
    <message>
        <source>{name} has been removed from play.</source>
        <translation>{name} ist aus dem Spiel genommen.</translation>
    </message>
    <message>
        <source>{name} has not yet arrived.</source>
        <translation>{name} ist noch nicht eingetroffen.</translation>
    </message>
    <message>
        <source>{name} has routed off the table.</source>
        <translation>{name} ist vom Tisch geflohen.</translation>
    </message>
    <message>
        <source>{name} has {count} ({field}), and each part must keep some.</source>
        <translation>{name} hat {count} ({field}), und jeder Teil muss etwas behalten.</translation>
    </message>
    <message>
        <source>{name} is added to the game.</source>
        <translation>{name} kommt ins Spiel.</translation>
    </message>
    <message>
        <source>{name} is already on the table.</source>
        <translation>{name} ist schon auf dem Tisch.</translation>
    </message>
    <message>
        <source>{name} is held and has not been released.</source>
        <translation>{name} steht in Reserve und ist nicht freigegeben.</translation>
    </message>
    <message>
        <source>{name} is not in this game.</source>
        <translation>{name} ist in diesem Spiel nicht dabei.</translation>
    </message>
    <message>
        <source>{name}: set-up begins.</source>
        <translation>{name}: Der Aufbau beginnt.</translation>
    </message>
    <message>
        <source>{name}: {counted} would make {field} {result}, but the stated {stated} was kept.</source>
        <translation>{name}: {counted} ergäbe {field} {result}, doch die Angabe {stated} wurde behalten.</translation>
    </message>
    <message>
        <source>{name}: {doubt}</source>
        <translation>{name}: {doubt}</translation>
    </message>
    <message>
        <source>{name}: {field} is now {after} (was {before}).</source>
        <translation>{name}: {field} ist jetzt {after} (vorher {before}).</translation>
    </message>
    <message>
        <source>{n} units or leaders</source>
        <translation>{n} Einheiten oder Anführer</translation>
    </message>
    <message>
        <source>{n} {n|page|pages}</source>
        <translation>{n} {n|Seite|Seiten}</translation>
    </message>
    <message>
        <source>{owner}’s {field}</source>
        <translation>{field} von {owner}</translation>
    </message>
    <message>
        <source>{part} is split off from {name} ({shares}).</source>
        <translation>{part} wird von {name} abgespalten ({shares}).</translation>
    </message>
    <message>
        <source>{phase} (now)</source>
        <translation>{phase} (jetzt)</translation>
    </message>
    <message>
        <source>{remark}: {names} and {more} more.</source>
        <translation>{remark}: {names} und {more} weitere.</translation>
    </message>
    <message>
        <source>{remark}: {names}.</source>
        <translation>{remark}: {names}.</translation>
    </message>
    <message>
        <source>{rule} ({id}): {cause}</source>
        <translation>{rule} ({id}): {cause}</translation>
    </message>
    <message>
        <source>{scenario}, turn {turn}, {n} {n|entry|entries}</source>
        <translation>{scenario}, Spielzug {turn}, {n} {n|Eintrag|Einträge}</translation>
    </message>
    <message>
        <source>{side} copy</source>
        <translation>Exemplar für {side}</translation>
    </message>
    <message>
        <source>{side} markers</source>
        <translation>Marker: {side}</translation>
    </message>
    <message>
        <source>{then} if {condition}, otherwise {else}</source>
        <translation>{then}, wenn {condition}, sonst {else}</translation>
    </message>
    <message>
        <source>{total} of {name}</source>
        <translation>{total} von {name}</translation>
    </message>
    <message>
        <source>{units} {units|unit|units}, {leaders} {leaders|leader|leaders} and {commands} {commands|command|commands}.</source>
        <translation>{units} {units|Einheit|Einheiten}, {leaders} {leaders|Anführer|Anführer} und {commands} {commands|Verband|Verbände}.</translation>
    </message>
    <message>
        <source>{value} for each {item} of {list}</source>
        <translation>{value} für jedes {item} aus {list}</translation>
    </message>
    <message>
        <source>{verb} needs {what}.</source>
        <translation>{verb} braucht {what}.</translation>
    </message>
    <message>
        <source>{verb} takes no “{word}”.</source>
        <translation>{verb} nimmt kein „{word}“.</translation>
    </message>
    <message>
        <source>{what} (ask)</source>
        <translation>{what} (fragen)</translation>
    </message>
    <message>
        <source>{what} (one a turn)</source>
        <translation>{what} (eines je Spielzug)</translation>
    </message>
    <message>
        <source>{what} (roll)</source>
        <translation>{what} (würfeln)</translation>
    </message>
    <message>
        <source>{what} above 0</source>
        <translation>{what} über 0</translation>
    </message>
    <message>
        <source>{what} can be at most {bound}, not {text}.</source>
        <translation>{what} darf höchstens {bound} sein, nicht {text}.</translation>
    </message>
    <message>
        <source>{what} in view at the end of each turn</source>
        <translation>{what} in Sicht am Ende jedes Spielzugs</translation>
    </message>
    <message>
        <source>{what} lost</source>
        <translation>Verlust: {what}</translation>
    </message>
    <message>
        <source>{what} must be at least {bound}, not {text}.</source>
        <translation>{what} muss mindestens {bound} sein, nicht {text}.</translation>
    </message>
    <message>
        <source>{what} on the table at the end of each turn</source>
        <translation>{what} auf dem Tisch am Ende jedes Spielzugs</translation>
    </message>
    <message>
        <source>{what}, as the umpire rules</source>
        <translation>{what}, laut Spielleiter</translation>
    </message>
    <message>
        <source>{what}.</source>
        <translation>{what}.</translation>
    </message>
    <message>
        <source>{what}: perhaps {others}</source>
        <translation>{what}: vielleicht {others}</translation>
    </message>
    <message>
        <source>{what}: {names}</source>
        <translation>{what}: {names}</translation>
    </message>
    <message>
        <source>{what}: {names}; perhaps {others}</source>
        <translation>{what}: {names}; vielleicht {others}</translation>
    </message>
    <message>
        <source>{what}: {value}</source>
        <translation>{what}: {value}</translation>
    </message>
    <message>
        <source>{what}: {value}.</source>
        <translation>{what}: {value}.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is neither yes nor no.</source>
        <translation>{what}: „{text}“ ist weder yes noch no.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a distance, such as 4.5, 4 1/2 or 11cm.</source>
        <translation>{what}: „{text}“ ist keine Entfernung wie 4,5, 4 1/2 oder 11cm.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a number.</source>
        <translation>{what}: „{text}“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a time of day, such as 17:30.</source>
        <translation>{what}: „{text}“ ist keine Uhrzeit wie 17:30.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a whole number.</source>
        <translation>{what}: „{text}“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not one of {choices}.</source>
        <translation>{what}: „{text}“ ist keines von {choices}.</translation>
    </message>
    <message>
        <source>±% is what a tick, or one more, does to: {result}</source>
        <translation>±% ist die Wirkung eines Hakens oder von einem mehr auf: {result}</translation>
    </message>
    <message>
        <source>“all” needs a test of each item, as in all(u.hidden for u in units).</source>
        <translation>„all“ braucht eine Prüfung jedes Elements, wie in all(u.hidden for u in units).</translation>
    </message>
    <message>
        <source>“every” takes “turn”, or a length of time such as “60 min”.</source>
        <translation>„every“ nimmt „turn“ oder eine Dauer wie „60 min“.</translation>
    </message>
    <message>
        <source>“for” takes a list of ids, or a formula such as units where side == &apos;blue&apos;.</source>
        <translation>„for“ nimmt eine Liste von Ids oder eine Formel wie units where side == &apos;blue&apos;.</translation>
    </message>
    <message>
        <source>“per” must be more than 0.</source>
        <translation>„per“ muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>“turn” takes a length of time, such as “30 min”.</source>
        <translation>„turn“ nimmt eine Dauer wie „30 min“.</translation>
    </message>
    <message>
        <source>“{face}” is not the face of a die.</source>
        <translation>„{face}“ ist keine Augenzahl.</translation>
    </message>
    <message>
        <source>“{field}” is worked out, or holds for one roll only, so it cannot be set.</source>
        <translation>„{field}“ wird berechnet oder gilt nur für einen Wurf und lässt sich daher nicht setzen.</translation>
    </message>
    <message>
        <source>“{field}” is worked out, so it cannot be watched. Use phase = &quot;any&quot; with “when”.</source>
        <translation>„{field}“ wird berechnet und lässt sich daher nicht beobachten. Nehmen Sie phase = &quot;any&quot; mit „when“.</translation>
    </message>
    <message>
        <source>“{id}” is worked out from itself.</source>
        <translation>„{id}“ wird aus sich selbst berechnet.</translation>
    </message>
    <message>
        <source>“{id}” rests on too long a chain of other definitions.</source>
        <translation>„{id}“ beruht auf einer zu langen Kette anderer Definitionen.</translation>
    </message>
    <message>
        <source>“{key}” holds tables, written {{ … }} or under a [[heading]].</source>
        <translation>„{key}“ enthält Tabellen, geschrieben als {{ … }} oder unter einer [[Überschrift]].</translation>
    </message>
    <message>
        <source>“{name}” is a rule set, and has no roster.</source>
        <translation>„{name}“ ist ein Regelwerk und hat keine Truppenliste.</translation>
    </message>
    <message>
        <source>“{name}” is a rule set. A game needs a scenario.</source>
        <translation>„{name}“ ist ein Regelwerk. Ein Spiel braucht ein Szenario.</translation>
    </message>
    <message>
        <source>“{name}” is a scenario. A pick-up game needs a rule set.</source>
        <translation>„{name}“ ist ein Szenario. Ein freies Spiel braucht ein Regelwerk.</translation>
    </message>
    <message>
        <source>“{name}” needs a value for “{input}”.</source>
        <translation>„{name}“ braucht einen Wert für „{input}“.</translation>
    </message>
    <message>
        <source>“{name}” takes no “{input}”.</source>
        <translation>„{name}“ nimmt kein „{input}“.</translation>
    </message>
    <message>
        <source>“{name}” takes {count} {count|value|values}.</source>
        <translation>„{name}“ nimmt {count} {count|Wert|Werte}.</translation>
    </message>
    <message>
        <source>“{name}” works on numbers.</source>
        <translation>„{name}“ arbeitet mit Zahlen.</translation>
    </message>
    <message>
        <source>“{name}” works out no “{value}”.</source>
        <translation>„{name}“ berechnet kein „{value}“.</translation>
    </message>
    <message>
        <source>“{text}” could be any of {choices}.</source>
        <translation>„{text}“ könnte jedes hiervon sein: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” was not read.</source>
        <translation>„{text}“ wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>“{text}” was read as “{reading}”.</source>
        <translation>„{text}“ wurde als „{reading}“ gelesen.</translation>
    </message>
    <message>
        <source>“{word}” is not a number, a time or dice. An id needs single quotes.</source>
        <translation>„{word}“ ist weder Zahl noch Uhrzeit noch Würfel. Eine Id braucht einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>“{word}” is not an option of {choice}.</source>
        <translation>„{word}“ ist keine Option von {choice}.</translation>
    </message>
    <message>
        <source>“{word}” is not understood. Write name=value.</source>
        <translation>„{word}“ wird nicht verstanden. Schreiben Sie name=value.</translation>
    </message>
    <message>
        <source>A chart has from 1 to 300 rows and columns.</source>
        <translation>Eine Tabelle hat 1 bis 300 Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>A command with no units is left out, and only its leader kept</source>
        <translation>Ein Verband ohne Einheiten entfällt, nur sein Anführer bleibt</translation>
    </message>
    <message>
        <source>A modifier needs a value, such as -1.</source>
        <translation>Ein Modifikator braucht einen Wert, etwa -1.</translation>
    </message>
    <message>
        <source>A rule set and its scenario can have at most {most} values.</source>
        <translation>Ein Regelwerk und sein Szenario können höchstens {most} Werte haben.</translation>
    </message>
    <message>
        <source>All charts are as Brevet ships them.</source>
        <translation>Alle Tabellen sind wie mit Brevet geliefert.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Entry {number} will be overruled: {effect}</source>
        <translation>Bei Eintrag {number} wird die Ablehnung übergangen: {effect}</translation>
    </message>
    <message>
        <source>Entry {number}: {effect}</source>
        <translation>Eintrag {number}: {effect}</translation>
    </message>
    <message>
        <source>Line {line}: {remark}</source>
        <translation>Zeile {line}: {remark}</translation>
    </message>
    <message>
        <source>Mends a result with the value from your own rulebook and the same dice, and keeps the value.</source>
        <translation>Berichtigt ein Ergebnis mit dem Wert aus Ihrem Regelbuch und denselben Würfeln und merkt sich den Wert.</translation>
    </message>
    <message>
        <source>Modifiers have one value each.</source>
        <translation>Modifikatoren haben je einen Wert.</translation>
    </message>
    <message>
        <source>Modifiers: {total}</source>
        <translation>Modifikatoren: {total}</translation>
    </message>
    <message>
        <source>My charts: {book}</source>
        <translation>Meine Tabellen: {book}</translation>
    </message>
    <message>
        <source>No row of this chart was found in the text.</source>
        <translation>Im Text wurde keine Zeile dieser Tabelle gefunden.</translation>
    </message>
    <message>
        <source>Not read, as the chart has no column “{name}”.</source>
        <translation>Nicht gelesen, da die Tabelle keine Spalte „{name}“ hat.</translation>
    </message>
    <message>
        <source>Not read, as the chart has no row “{name}”.</source>
        <translation>Nicht gelesen, da die Tabelle keine Zeile „{name}“ hat.</translation>
    </message>
    <message>
        <source>Not read: {text}</source>
        <translation>Nicht gelesen: {text}</translation>
    </message>
    <message>
        <source>One band ends at {end}, but the next starts at {start}.</source>
        <translation>Ein Bereich endet bei {end}, der nächste beginnt aber bei {start}.</translation>
    </message>
    <message>
        <source>Only a band below the last has a limit.</source>
        <translation>Nur ein Bereich vor dem letzten hat eine Grenze.</translation>
    </message>
    <message>
        <source>Over {limit}</source>
        <translation>Über {limit}</translation>
    </message>
    <message>
        <source>Plays on with your charts as they are now.</source>
        <translation>Spielt mit Ihren jetzigen Tabellen weiter.</translation>
    </message>
    <message>
        <source>Shows the charts and modifiers, and puts the values of your own rulebook in their place.</source>
        <translation>Zeigt die Tabellen und Modifikatoren und setzt die Werte Ihres Regelbuchs an ihre Stelle.</translation>
    </message>
    <message>
        <source>The chart has no band “{name}”. Add it, or paste the whole chart.</source>
        <translation>Die Tabelle hat keinen Bereich „{name}“. Fügen Sie ihn hinzu oder fügen Sie die ganze Tabelle ein.</translation>
    </message>
    <message>
        <source>The chart has no more rows.</source>
        <translation>Die Tabelle hat keine weiteren Zeilen.</translation>
    </message>
    <message>
        <source>The chart now has the pasted bands, and the last also takes all above it.</source>
        <translation>Die Tabelle hat jetzt die eingefügten Bereiche, und der letzte gilt auch für alles darüber.</translation>
    </message>
    <message>
        <source>The chart now has the pasted bands.</source>
        <translation>Die Tabelle hat jetzt die eingefügten Bereiche.</translation>
    </message>
    <message>
        <source>The charts of {file} are now yours.</source>
        <translation>Die Tabellen aus {file} sind jetzt Ihre.</translation>
    </message>
    <message>
        <source>The commas could be decimal commas or could separate the cells. Write decimals with a point, or separate the cells with semicolons.</source>
        <translation>Die Kommas könnten Dezimalkommas sein oder die Zellen trennen. Schreiben Sie Dezimalzahlen mit Punkt oder trennen Sie die Zellen mit Semikolons.</translation>
    </message>
    <message>
        <source>The game already has your charts.</source>
        <translation>Das Spiel hat Ihre Tabellen schon.</translation>
    </message>
    <message>
        <source>The list “{id}” cannot be changed.</source>
        <translation>Die Liste „{id}“ lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>The result is mended, but your value is not kept for other games.</source>
        <translation>Das Ergebnis ist berichtigt, aber Ihr Wert ist für andere Spiele nicht gespeichert.</translation>
    </message>
    <message>
        <source>The rules would not work with this change. {cause}</source>
        <translation>Mit dieser Änderung würden die Regeln nicht funktionieren. {cause}</translation>
    </message>
    <message>
        <source>There is already a “{name}”.</source>
        <translation>„{name}“ gibt es schon.</translation>
    </message>
    <message>
        <source>There is no chart “{id}”.</source>
        <translation>Es gibt keine Tabelle „{id}“.</translation>
    </message>
    <message>
        <source>There is no modifier “{id}”.</source>
        <translation>Es gibt keinen Modifikator „{id}“.</translation>
    </message>
    <message>
        <source>This also changes {n} later {n|entry|entries}. Press Enter again to go ahead.</source>
        <translation>Dies ändert auch {n} {n|späteren Eintrag|spätere Einträge}. Drücken Sie zum Fortfahren erneut die Eingabetaste.</translation>
    </message>
    <message>
        <source>This chart follows the list “{id}”.</source>
        <translation>Diese Tabelle folgt der Liste „{id}“.</translation>
    </message>
    <message>
        <source>This needs a name.</source>
        <translation>Hier fehlt ein Name.</translation>
    </message>
    <message>
        <source>This result rests on no single cell. Correct the result itself, or change the modifiers in the chart editor.</source>
        <translation>Dieses Ergebnis beruht auf keiner einzelnen Zelle. Korrigieren Sie das Ergebnis selbst oder ändern Sie die Modifikatoren im Tabelleneditor.</translation>
    </message>
    <message>
        <source>This row or one of its columns comes twice.</source>
        <translation>Diese Zeile oder eine ihrer Spalten kommt zweimal vor.</translation>
    </message>
    <message>
        <source>This text is too long, or its quotes are not closed.</source>
        <translation>Dieser Text ist zu lang, oder seine Anführungszeichen sind nicht geschlossen.</translation>
    </message>
    <message>
        <source>Too many other changes do not fit.</source>
        <translation>Zu viele weitere Änderungen passen nicht.</translation>
    </message>
    <message>
        <source>Two bands cannot end at the same number.</source>
        <translation>Zwei Bereiche können nicht bei derselben Zahl enden.</translation>
    </message>
    <message>
        <source>Type at least one value.</source>
        <translation>Geben Sie mindestens einen Wert ein.</translation>
    </message>
    <message>
        <source>Undo brings yours back.</source>
        <translation>Rückgängig bringt Ihre zurück.</translation>
    </message>
    <message>
        <source>Up to {limit}</source>
        <translation>Bis {limit}</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Your change to {what} is not in use. {cause}</source>
        <translation>Ihre Änderung an {what} gilt nicht. {cause}</translation>
    </message>
    <message>
        <source>Your charts are in {file}.</source>
        <translation>Ihre Tabellen liegen in {file}.</translation>
    </message>
    <message>
        <source>{chart}: {row}</source>
        <translation>{chart}: {row}</translation>
    </message>
    <message>
        <source>{chart}: {row}, {column}</source>
        <translation>{chart}: {row}, {column}</translation>
    </message>
    <message>
        <source>{file} holds charts for “{other}”, not for “{rules}”.</source>
        <translation>{file} enthält Tabellen für „{other}“, nicht für „{rules}“.</translation>
    </message>
    <message>
        <source>{limit} or more</source>
        <translation>{limit} oder mehr</translation>
    </message>
    <message>
        <source>{name} has “{option}”, which the changed charts lack. Change that first.</source>
        <translation>{name} hat „{option}“, das den geänderten Tabellen fehlt. Ändern Sie das zuerst.</translation>
    </message>
    <message>
        <source>{n} {n|cell is|cells are} now yours.</source>
        <translation>{n} {n|Zelle ist|Zellen sind} jetzt Ihre.</translation>
    </message>
    <message>
        <source>“{name}” is dropped from every chart.</source>
        <translation>„{name}“ entfällt in jeder Tabelle.</translation>
    </message>
    <message>
        <source>“{name}” is dropped.</source>
        <translation>„{name}“ entfällt.</translation>
    </message>
    <message>
        <source>“{text}” is not understood.</source>
        <translation>„{text}“ wird nicht verstanden.</translation>
    </message>
    <message>
        <source>† house value   ✓ from your book</source>
        <translation>† Hauswert   ✓ aus Ihrem Buch</translation>
    </message>
    <message>
        <source>(as usual)</source>
        <translation>(wie üblich)</translation>
    </message>
    <message>
        <source>A forecast takes 1 to {most} trials.</source>
        <translation>Eine Prognose braucht 1 bis {most} Durchläufe.</translation>
    </message>
    <message>
        <source>A formula that holds when the game ends. The first term that is met decides.</source>
        <translation>Eine Formel, die bei Spielende gilt. Die erste erfüllte Bedingung entscheidet.</translation>
    </message>
    <message>
        <source>A formula, such as turn &gt;= 4</source>
        <translation>Eine Formel, etwa turn &gt;= 4</translation>
    </message>
    <message>
        <source>A note that comes up at a time, or in every turn between two times.</source>
        <translation>Ein Hinweis, der zu einer Uhrzeit erscheint oder in jedem Spielzug zwischen zwei Uhrzeiten.</translation>
    </message>
    <message>
        <source>A packed file holds 1 to 100 [[packed]] blocks and nothing else.</source>
        <translation>Eine gepackte Datei enthält 1 bis 100 [[packed]]-Blöcke und sonst nichts.</translation>
    </message>
    <message>
        <source>A plus or minus that applies for as long as its condition holds.</source>
        <translation>Ein Plus oder Minus, das gilt, solange seine Bedingung erfüllt ist.</translation>
    </message>
    <message>
        <source>A side has had enough units removed or routed off when the game ends.</source>
        <translation>Bei Spielende sind genug Einheiten einer Seite entfernt oder vom Tisch geflohen.</translation>
    </message>
    <message>
        <source>A side holds enough objectives when the game ends.</source>
        <translation>Bei Spielende hält eine Seite genug Ziele.</translation>
    </message>
    <message>
        <source>A time. Blank for set-up</source>
        <translation>Eine Uhrzeit. Leer für den Aufbau</translation>
    </message>
    <message>
        <source>A time. Blank for the end</source>
        <translation>Eine Uhrzeit. Leer für das Ende</translation>
    </message>
    <message>
        <source>Add the line {key} = &quot;…&quot; to this block.</source>
        <translation>Fügen Sie diesem Block die Zeile {key} = &quot;…&quot; hinzu.</translation>
    </message>
    <message>
        <source>Also follow</source>
        <translation>Auch verfolgen</translation>
    </message>
    <message>
        <source>Any other condition</source>
        <translation>Andere Bedingung</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Wie gedruckt</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Blank for that turn only</source>
        <translation>Leer für nur diesen Spielzug</translation>
    </message>
    <message>
        <source>Blank if you call the end yourself</source>
        <translation>Leer, wenn Sie das Ende selbst bestimmen</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Einweisung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Diced arrival</source>
        <translation>Gewürfelte Ankunft</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Jede Seite</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Fill in at least one row of the table.</source>
        <translation>Füllen Sie mindestens eine Tabellenzeile aus.</translation>
    </message>
    <message>
        <source>First pick the side or command that it belongs to.</source>
        <translation>Wählen Sie zuerst die zugehörige Seite oder den Verband.</translation>
    </message>
    <message>
        <source>First turn at</source>
        <translation>Erster Spielzug um</translation>
    </message>
    <message>
        <source>Fog, dusk or smoke that limits sight. After the last time, or where you leave it blank, sight is unlimited.</source>
        <translation>Nebel, Dämmerung oder Rauch, die die Sicht begrenzen. Nach der letzten Uhrzeit oder bei leerem Feld ist die Sicht unbegrenzt.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Geben Sie einen Namen an.</translation>
    </message>
    <message>
        <source>Give its value, such as +1 or -2.</source>
        <translation>Geben Sie den Wert an, etwa +1 oder -2.</translation>
    </message>
    <message>
        <source>Give one of the two another id or name.</source>
        <translation>Geben Sie einem der beiden eine andere id oder einen anderen Namen.</translation>
    </message>
    <message>
        <source>Give the condition.</source>
        <translation>Geben Sie die Bedingung an.</translation>
    </message>
    <message>
        <source>Give the number as a whole number from 1 up.</source>
        <translation>Geben Sie eine ganze Zahl ab 1 an.</translation>
    </message>
    <message>
        <source>Give the scores that succeed as 6, 1-2 or 5+.</source>
        <translation>Geben Sie die erfolgreichen Ergebnisse als 6, 1-2 oder 5+ an.</translation>
    </message>
    <message>
        <source>Give the time.</source>
        <translation>Geben Sie die Uhrzeit an.</translation>
    </message>
    <message>
        <source>Has lost at least</source>
        <translation>Verlor mindestens</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>Holds at least</source>
        <translation>Hält mindestens</translation>
    </message>
    <message>
        <source>How rules and scripts name it</source>
        <translation>Der Name in Regeln und Skripten</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Inches. For a change, add a weather schedule</source>
        <translation>Zoll. Für Wechsel einen Wetterplan hinzufügen</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Length of a turn</source>
        <translation>Dauer eines Spielzugs</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>Zeile {line}</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Mend these problems before passing the scenario on:</source>
        <translation>Beheben Sie diese Probleme, bevor Sie das Szenario weitergeben:</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Modifies</source>
        <translation>Modifiziert</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Meine eigenen</translation>
    </message>
    <message>
        <source>Name the result when no term is met.</source>
        <translation>Nennen Sie das Ergebnis für den Fall, dass keine Bedingung erfüllt ist.</translation>
    </message>
    <message>
        <source>Number of turns</source>
        <translation>Anzahl der Spielzüge</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Objectives held</source>
        <translation>Gehaltene Ziele</translation>
    </message>
    <message>
        <source>Only numbers, true and false stand without quotes.</source>
        <translation>Nur Zahlen, true und false stehen ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Packed as {file}.</source>
        <translation>Gepackt als {file}.</translation>
    </message>
    <message>
        <source>Packs a scenario as one .toml file to pass on, with its rule set unless that comes with Brevet.</source>
        <translation>Packt ein Szenario zum Weitergeben in eine .toml-Datei, samt Regelwerk, sofern es nicht zu Brevet gehört.</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Recurring check</source>
        <translation>Wiederkehrender Test</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Erinnerung</translation>
    </message>
    <message>
        <source>Row {row} needs a name for its result.</source>
        <translation>Zeile {row} braucht einen Namen für ihr Ergebnis.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>Änderungen an {name} speichern?</translation>
    </message>
    <message>
        <source>Saved in {file}.</source>
        <translation>Gespeichert in {file}.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Score line</source>
        <translation>Spielstandzeile</translation>
    </message>
    <message>
        <source>Skipped, since a player decides: {rules}.</source>
        <translation>Übersprungen, da ein Spieler entscheidet: {rules}.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Succeeds on</source>
        <translation>Erfolg bei</translation>
    </message>
    <message>
        <source>Such as +1 or -2</source>
        <translation>Etwa +1 oder -2</translation>
    </message>
    <message>
        <source>Such as 05:30 or 2 p.m.</source>
        <translation>Etwa 05:30 oder 14:00</translation>
    </message>
    <message>
        <source>Such as 20 min. Blank for the rule set’s own</source>
        <translation>Etwa 20 min. Leer für den Wert des Regelwerks</translation>
    </message>
    <message>
        <source>Such as 6, 1-2 or 5+</source>
        <translation>Etwa 6, 1-2 oder 5+</translation>
    </message>
    <message>
        <source>Such as 60 min. Blank for every turn</source>
        <translation>Etwa 60 min. Leer für jeden Spielzug</translation>
    </message>
    <message>
        <source>Such as Decisive victory</source>
        <translation>Etwa Entscheidender Sieg</translation>
    </message>
    <message>
        <source>Such as Morning fog</source>
        <translation>Etwa Morgennebel</translation>
    </message>
    <message>
        <source>Such as: Bring it on by the north road.</source>
        <translation>Etwa: Über die Nordstraße ins Spiel bringen.</translation>
    </message>
    <message>
        <source>The chance that each diced event, or a condition of your own, has happened by each turn.</source>
        <translation>Die Chance, dass jedes gewürfelte Ereignis oder eine eigene Bedingung bis zum jeweiligen Spielzug eingetreten ist.</translation>
    </message>
    <message>
        <source>The chance that each event has happened by each turn.</source>
        <translation>Die Chance, dass jedes Ereignis bis zum jeweiligen Spielzug eingetreten ist.</translation>
    </message>
    <message>
        <source>The chance that it has happened by each turn ({method}).</source>
        <translation>Die Chance, dass es bis zum jeweiligen Spielzug eingetreten ist ({method}).</translation>
    </message>
    <message>
        <source>The figures are</source>
        <translation>Die Zahlen sind</translation>
    </message>
    <message>
        <source>The forecast was stopped.</source>
        <translation>Die Prognose wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The forms cannot make this change here. Make it in the text.</source>
        <translation>Die Formulare können diese Änderung hier nicht vornehmen. Ändern Sie den Text.</translation>
    </message>
    <message>
        <source>The forms wait until the text is valid TOML again. See the list of problems.</source>
        <translation>Die Formulare warten, bis der Text wieder gültiges TOML ist. Siehe die Problemliste.</translation>
    </message>
    <message>
        <source>The magazine or book that it comes from</source>
        <translation>Die Zeitschrift oder das Buch, aus dem es stammt</translation>
    </message>
    <message>
        <source>The manual’s page on the file format shows what fits here.</source>
        <translation>Die Handbuchseite zum Dateiformat zeigt, was hier passt.</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Die Geschichte</translation>
    </message>
    <message>
        <source>Then say</source>
        <translation>Dann sagen</translation>
    </message>
    <message>
        <source>There is nothing to add. It takes a side and at least one unit.</source>
        <translation>Es gibt nichts hinzuzufügen. Nötig sind eine Seite und mindestens eine Einheit.</translation>
    </message>
    <message>
        <source>They start off the table and come on at a set time.</source>
        <translation>Sie beginnen außerhalb des Tisches und erscheinen zu einer festen Uhrzeit.</translation>
    </message>
    <message>
        <source>They start off the table, and each rolls every turn to come on.</source>
        <translation>Sie beginnen außerhalb des Tisches und würfeln einzeln in jedem Spielzug um ihr Eintreffen.</translation>
    </message>
    <message>
        <source>They start on the table but held, and each rolls every turn. With no dice, they are released at the time.</source>
        <translation>Sie beginnen zurückgehalten auf dem Tisch und würfeln einzeln in jedem Spielzug. Ohne Würfel werden sie zur Uhrzeit freigegeben.</translation>
    </message>
    <message>
        <source>This happens in play. Guard the formula with “when” or “if”.</source>
        <translation>Das passiert im Spiel. Sichern Sie die Formel mit „when“ oder „if“ ab.</translation>
    </message>
    <message>
        <source>This packed file is damaged. Each part needs a layer, a text and a plain file name of its own.</source>
        <translation>Diese gepackte Datei ist beschädigt. Jeder Teil braucht eine Ebene, einen Text und einen eigenen einfachen Dateinamen.</translation>
    </message>
    <message>
        <source>This rule set has no total that takes modifiers.</source>
        <translation>Dieses Regelwerk hat keine Summe, die Modifikatoren annimmt.</translation>
    </message>
    <message>
        <source>This scenario cannot be saved in the folder {folder}. Give a name that ends in .toml.</source>
        <translation>Dieses Szenario kann nicht im Ordner {folder} gespeichert werden. Geben Sie einen Namen an, der auf .toml endet.</translation>
    </message>
    <message>
        <source>This scenario has no diced events.</source>
        <translation>Dieses Szenario hat keine gewürfelten Ereignisse.</translation>
    </message>
    <message>
        <source>This total belongs to no unit, so it cannot be limited to a side.</source>
        <translation>Diese Summe gehört zu keiner Einheit und lässt sich daher nicht auf eine Seite beschränken.</translation>
    </message>
    <message>
        <source>Tick at least one command, unit or leader.</source>
        <translation>Haken Sie mindestens einen Verband, eine Einheit oder einen Anführer an.</translation>
    </message>
    <message>
        <source>Timed arrival</source>
        <translation>Feste Ankunft</translation>
    </message>
    <message>
        <source>Type what you want to be reminded of.</source>
        <translation>Geben Sie ein, woran Sie erinnert werden möchten.</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Up to and including</source>
        <translation>Bis einschließlich</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Visibility, inches</source>
        <translation>Sichtweite, Zoll</translation>
    </message>
    <message>
        <source>Weather schedule</source>
        <translation>Wetterplan</translation>
    </message>
    <message>
        <source>What is said</source>
        <translation>Was gesagt wird</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>all {count} of {command}</source>
        <translation>alle {count} von {command}</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>{count} {count|problem|problems}.</source>
        <translation>{count} {count|Problem|Probleme}.</translation>
    </message>
    <message>
        <source>{count} {count|trial|trials}</source>
        <translation>{count} {count|Durchlauf|Durchläufe}</translation>
    </message>
    <message>
        <source>{file} has been changed by another program. Use Save as, so that neither version is lost.</source>
        <translation>{file} wurde von einem anderen Programm geändert. Nutzen Sie „Speichern unter“, damit keine Fassung verloren geht.</translation>
    </message>
    <message>
        <source>{file} has no [scenario] heading that can be read.</source>
        <translation>{file} hat keine lesbare Überschrift [scenario].</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (Kopie)</translation>
    </message>
    <message>
        <source>{name} – Scenario editor</source>
        <translation>{name} – Szenario-Editor</translation>
    </message>
    <message>
        <source>{name}, unsaved since {time}</source>
        <translation>{name}, ungespeichert seit {time}</translation>
    </message>
    <message>
        <source>{name}: no problems.</source>
        <translation>{name}: keine Probleme.</translation>
    </message>
    <message>
        <source>{rule}, {who}: {result}</source>
        <translation>{rule}, {who}: {result}</translation>
    </message>
    <message>
        <source>{who} arrives.</source>
        <translation>{who} trifft ein.</translation>
    </message>
    <message>
        <source>{who} has not come up yet.</source>
        <translation>{who} ist noch nicht heran.</translation>
    </message>
    <message>
        <source>{who} is released.</source>
        <translation>{who} ist freigegeben.</translation>
    </message>
    <message>
        <source>{who} is still held.</source>
        <translation>{who} wird noch zurückgehalten.</translation>
    </message>
    <message>
        <source>A roster can have at most {most} lines.</source>
        <translation>Eine Truppenliste darf höchstens {most} Zeilen haben.</translation>
    </message>
    <message>
        <source>From this turn on, while it applies: {what}</source>
        <translation>Ab diesem Spielzug, solange es gilt: {what}</translation>
    </message>
    <message>
        <source>Line {line} is too long.</source>
        <translation>Zeile {line} ist zu lang.</translation>
    </message>
    <message>
        <source>Roll {dice}. Result: {reading}</source>
        <translation>{dice} würfeln. Ergebnis: {reading}</translation>
    </message>
    <message>
        <source>Terms used above</source>
        <translation>Oben verwendete Begriffe</translation>
    </message>
    <message>
        <source>This is as things stand now. “Perhaps” marks what depends on how play goes.</source>
        <translation>Dies ist der jetzige Stand. „Vielleicht“ kennzeichnet, was vom Spielverlauf abhängt.</translation>
    </message>
    <message>
        <source>chart “{chart}” under {column}</source>
        <translation>Tabelle „{chart}“ unter {column}</translation>
    </message>
    <message>
        <source>A roster is written to a .csv file or, with --for SIDE, to a new .toml file for a scenario&apos;s folder.</source>
        <translation>Eine Truppenliste wird in eine .csv-Datei oder, mit --for SIDE, in eine neue .toml-Datei für den Ordner eines Szenarios geschrieben.</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Betroffener</translation>
    </message>
    <message>
        <source>The comma in “{text}” could mark thousands or decimals. Leave it out, or write a point.</source>
        <translation>Das Komma in „{text}“ könnte Tausender oder Dezimalen trennen. Lassen Sie es weg oder schreiben Sie einen Punkt.</translation>
    </message>
    <message>
        <source>{file} is a scenario or rule set, so nothing is written over it.</source>
        <translation>{file} ist ein Szenario oder Regelwerk und wird daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>† A house value, not a published one. ✓ The umpire’s own.</source>
        <translation>† Ein Hauswert, kein veröffentlichter. ✓ Eigener Wert des Spielleiters.</translation>
    </message>
    <message>
        <source>A face is missing in “{text}”. Write _ for a die that is to be rolled.</source>
        <translation>In „{text}“ fehlt eine Augenzahl. Schreiben Sie _ für einen Würfel, den Brevet werfen soll.</translation>
    </message>
    <message>
        <source>As the dice fall</source>
        <translation>Wie die Würfel fallen</translation>
    </message>
    <message>
        <source>As worked out</source>
        <translation>Wie berechnet</translation>
    </message>
    <message>
        <source>Label numbers or parts of names</source>
        <translation>Etikettnummern oder Teile von Namen</translation>
    </message>
    <message>
        <source>One-off modifier</source>
        <translation>Einmaliger Modifikator</translation>
    </message>
    <message>
        <source>The command was carried out, but its answer could not be written.</source>
        <translation>Der Befehl wurde ausgeführt, aber seine Antwort konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The game’s file needs a name, such as sunday.brevet.</source>
        <translation>Die Spieldatei braucht einen Namen, etwa sonntag.brevet.</translation>
    </message>
    <message>
        <source>This Brevet was built without Windows-1252. Save the file as UTF-8.</source>
        <translation>Dieses Brevet wurde ohne Windows-1252 gebaut. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Too many formulas rest on too many definitions.</source>
        <translation>Zu viele Formeln beruhen auf zu vielen Definitionen.</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Wofür</translation>
    </message>
    <message>
        <source>What the modifier is added to</source>
        <translation>Wozu der Modifikator addiert wird</translation>
    </message>
    <message>
        <source>What the modifier is for</source>
        <translation>Wofür der Modifikator ist</translation>
    </message>
    <message>
        <source>With the definitions that it rests on, the formula is nested too deeply.</source>
        <translation>Mit den Definitionen, auf denen sie beruht, ist die Formel zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>You have no permission to read {file}.</source>
        <translation>Sie dürfen {file} nicht lesen.</translation>
    </message>
    <message>
        <source>its copy of the rules is incomplete or altered</source>
        <translation>ihre Kopie der Regeln ist unvollständig oder verändert</translation>
    </message>
    <message>
        <source>{command} is not on the side of {side}.</source>
        <translation>{command} gehört nicht zur Seite {side}.</translation>
    </message>
    <message>
        <source>{file} is a game, not a text.</source>
        <translation>{file} ist ein Spiel, kein Text.</translation>
    </message>
    <message>
        <source>{standing} (as far as is known)</source>
        <translation>{standing} (soweit bekannt)</translation>
    </message>
    <message>
        <source>{what} has no roll or total that a modifier could be added to.</source>
        <translation>{what} hat keinen Wurf und keine Summe, zu der ein Modifikator addiert werden könnte.</translation>
    </message>
    <message>
        <source>{what} is due for {names}. Say for which.</source>
        <translation>{what} ist fällig für {names}. Geben Sie an, für wen.</translation>
    </message>
    <message>
        <source>A counter can only take the role of a single unit.</source>
        <translation>Ein Marker kann nur die Rolle einer einzelnen Einheit übernehmen.</translation>
    </message>
    <message>
        <source>A total does not settle this throw of {dice}. Give its faces.</source>
        <translation>Für diesen Wurf mit {dice} genügt keine Summe. Geben Sie die Augenzahlen an.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>As it fell: {dice}</source>
        <translation>Wie gefallen: {dice}</translation>
    </message>
    <message>
        <source>Because of entry {number}.</source>
        <translation>Wegen Eintrag {number}.</translation>
    </message>
    <message>
        <source>Brevet rolled {dice}</source>
        <translation>Brevet würfelte {dice}</translation>
    </message>
    <message>
        <source>Changes set-up options, until set-up ends.</source>
        <translation>Ändert Aufbauoptionen, solange der Aufbau dauert.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Entry {number} cannot be struck: only an action after the game’s start can.</source>
        <translation>Eintrag {number} lässt sich nicht streichen: Das geht nur bei Aktionen nach dem Anlegen des Spiels.</translation>
    </message>
    <message>
        <source>Entry {number} goes with it.</source>
        <translation>Eintrag {number} entfällt mit.</translation>
    </message>
    <message>
        <source>Entry {number} has been undone or struck.</source>
        <translation>Eintrag {number} wurde rückgängig gemacht oder gestrichen.</translation>
    </message>
    <message>
        <source>Entry {number} is struck.</source>
        <translation>Eintrag {number} ist gestrichen.</translation>
    </message>
    <message>
        <source>Entry {number} no longer applies, and is dropped: {what}</source>
        <translation>Eintrag {number} trifft nicht mehr zu und entfällt: {what}</translation>
    </message>
    <message>
        <source>Give either --dice or --totals.</source>
        <translation>Geben Sie entweder --dice oder --totals an.</translation>
    </message>
    <message>
        <source>Give option=value, for any of: {options}.</source>
        <translation>Geben Sie Option=Wert an. Zur Wahl stehen: {options}.</translation>
    </message>
    <message>
        <source>It is no longer due.</source>
        <translation>Das ist nicht mehr fällig.</translation>
    </message>
    <message>
        <source>It is now turn {turn}, {time}: {phase}.</source>
        <translation>Jetzt ist Spielzug {turn}, {time}: {phase}.</translation>
    </message>
    <message>
        <source>New in set-up: {what}</source>
        <translation>Neu im Aufbau: {what}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No longer so: {what}</source>
        <translation>Gilt nicht mehr: {what}</translation>
    </message>
    <message>
        <source>No option before this one is called “{id}”.</source>
        <translation>Keine Option vor dieser heißt „{id}“.</translation>
    </message>
    <message>
        <source>Not thrown, as things stand.</source>
        <translation>Wird nach jetzigem Stand nicht gewürfelt.</translation>
    </message>
    <message>
        <source>Not to be read aloud: {secret}</source>
        <translation>Nicht vorlesen: {secret}</translation>
    </message>
    <message>
        <source>Not to be read aloud: {what}</source>
        <translation>Nicht vorlesen: {what}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Nothing changes on the table.</source>
        <translation>Auf dem Tisch ändert sich nichts.</translation>
    </message>
    <message>
        <source>Of {dice}, {called} {called|die was|dice were} called. Brevet rolled the rest.</source>
        <translation>Von {dice} {called|wurde|wurden} {called} angesagt. Den Rest würfelte Brevet.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Alle würfeln</translation>
    </message>
    <message>
        <source>Roll what is now due for it out of sight.</source>
        <translation>Würfeln Sie verdeckt, was dafür jetzt fällig ist.</translation>
    </message>
    <message>
        <source>Say where {name} belongs: {choices}.</source>
        <translation>Geben Sie an, wohin {name} gehört: {choices}.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Set-up is over. Undo back to it to change its options.</source>
        <translation>Der Aufbau ist vorbei. Gehen Sie mit Rückgängig dorthin zurück, um seine Optionen zu ändern.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Still to be resolved: {what}.</source>
        <translation>Noch abzuwickeln: {what}.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Taken as {dice}</source>
        <translation>Verstanden als {dice}</translation>
    </message>
    <message>
        <source>Takes one entry out of force, with all that it caused.</source>
        <translation>Setzt einen Eintrag mit all seinen Folgen außer Kraft.</translation>
    </message>
    <message>
        <source>The clock has already moved on.</source>
        <translation>Die Uhr ist schon weitergerückt.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>The game is ending: the verdict follows once what is due is answered.</source>
        <translation>Das Spiel endet: Das Ergebnis folgt, sobald das Fällige beantwortet ist.</translation>
    </message>
    <message>
        <source>The option “{label}” is now {value}.</source>
        <translation>Die Option „{label}“ steht jetzt auf {value}.</translation>
    </message>
    <message>
        <source>The options are already so.</source>
        <translation>Die Optionen sind schon so eingestellt.</translation>
    </message>
    <message>
        <source>The {total} that was called is for other dice, so Brevet rolled {dice}.</source>
        <translation>Die angesagte {total} gilt für andere Würfel, daher würfelte Brevet {dice}.</translation>
    </message>
    <message>
        <source>There is no procedure “{id}”.</source>
        <translation>Es gibt keinen Ablauf „{id}“.</translation>
    </message>
    <message>
        <source>This ends the game.</source>
        <translation>Damit endet das Spiel.</translation>
    </message>
    <message>
        <source>This game has no set-up options.</source>
        <translation>Dieses Spiel hat keine Aufbauoptionen.</translation>
    </message>
    <message>
        <source>This skips: {phases}.</source>
        <translation>Übersprungen wird: {phases}.</translation>
    </message>
    <message>
        <source>This throw is {dice}, so it needs {needed} faces, not {given}.</source>
        <translation>Dieser Wurf ist {dice} und braucht daher {needed} Augenzahlen, nicht {given}.</translation>
    </message>
    <message>
        <source>This throw is {dice}: type its total or {needed} {needed|face|faces}, not {given}.</source>
        <translation>Dieser Wurf ist {dice}: Geben Sie seine Summe oder {needed} {needed|Augenzahl|Augenzahlen} ein, nicht {given}.</translation>
    </message>
    <message>
        <source>This throws no dice.</source>
        <translation>Hier wird nicht gewürfelt.</translation>
    </message>
    <message>
        <source>This was not answered: {what}.</source>
        <translation>Unbeantwortet blieb: {what}.</translation>
    </message>
    <message>
        <source>To put the table right, go only by this:</source>
        <translation>Um den Tisch zu berichtigen, gilt nur dies:</translation>
    </message>
    <message>
        <source>Too many totals: {given} given, but this takes {needed}.</source>
        <translation>Zu viele Summen: {given} angegeben, gebraucht werden {needed}.</translation>
    </message>
    <message>
        <source>Type how many count, or the faces.</source>
        <translation>Geben Sie die Zahl der Erfolge oder die Augenzahlen ein.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Which? Such as 4 6</source>
        <translation>Welche? Etwa 4 6</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>[called]</source>
        <translation>[angesagt]</translation>
    </message>
    <message>
        <source>[house] rests on a house value, not a published one. [yours] is the umpire’s own. [called] dice were thrown at the table.</source>
        <translation>[Hauswert] beruht auf einem Hauswert, keinem veröffentlichten. [eigen] stammt vom Spielleiter. [angesagt] wurde am Tisch gewürfelt.</translation>
    </message>
    <message>
        <source>cannot fail</source>
        <translation>gelingt immer</translation>
    </message>
    <message>
        <source>cannot succeed</source>
        <translation>kann nicht gelingen</translation>
    </message>
    <message>
        <source>each {score}+ counts</source>
        <translation>jede {score}+ zählt</translation>
    </message>
    <message>
        <source>faces {faces}, {total}</source>
        <translation>Augen {faces}, {total}</translation>
    </message>
    <message>
        <source>mark it “{marker}” in place of “{old}”</source>
        <translation>mit „{marker}“ statt „{old}“ markieren</translation>
    </message>
    <message>
        <source>mark it “{marker}”</source>
        <translation>mit „{marker}“ markieren</translation>
    </message>
    <message>
        <source>needs {scores}</source>
        <translation>braucht {scores}</translation>
    </message>
    <message>
        <source>needs {score} or less</source>
        <translation>braucht höchstens {score}</translation>
    </message>
    <message>
        <source>needs {score}+</source>
        <translation>braucht {score}+</translation>
    </message>
    <message>
        <source>put back {amount} to make {count}</source>
        <translation>{amount} zurückstellen (dann {count})</translation>
    </message>
    <message>
        <source>put it on the table</source>
        <translation>auf den Tisch stellen</translation>
    </message>
    <message>
        <source>take it off the table</source>
        <translation>vom Tisch nehmen</translation>
    </message>
    <message>
        <source>take off its “{marker}” marker</source>
        <translation>die Markierung „{marker}“ entfernen</translation>
    </message>
    <message>
        <source>take off {amount} to leave {count}</source>
        <translation>{amount} entfernen (Rest: {count})</translation>
    </message>
    <message>
        <source>the hidden unit with that label</source>
        <translation>die verdeckte Einheit mit diesem Etikett</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>Summe {total}</translation>
    </message>
    <message>
        <source>{counter} cannot take this part. Spot it first, or give the unit that it stands for.</source>
        <translation>{counter} kann diese Rolle nicht übernehmen. Sichten Sie den Marker zuerst, oder geben Sie die Einheit an, für die er steht.</translation>
    </message>
    <message>
        <source>{counter} is a dummy, so it cannot do this.</source>
        <translation>{counter} ist eine Attrappe und kann das nicht.</translation>
    </message>
    <message>
        <source>{counter} is a dummy.</source>
        <translation>{counter} ist eine Attrappe.</translation>
    </message>
    <message>
        <source>{counter} is a dummy: remove it.</source>
        <translation>{counter} ist eine Attrappe: Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>{count} ({field})</source>
        <translation>{count} ({field})</translation>
    </message>
    <message>
        <source>{count} more {count|entry changes|entries change}.</source>
        <translation>{count} {count|weiterer Eintrag ändert|weitere Einträge ändern} sich.</translation>
    </message>
    <message>
        <source>{count} {count|counts|count}</source>
        <translation>{count} {count|Erfolg|Erfolge}</translation>
    </message>
    <message>
        <source>{dice} can come to {least} to {most}, not {text}.</source>
        <translation>{dice} kann {least} bis {most} ergeben, nicht {text}.</translation>
    </message>
    <message>
        <source>{dice} can score {least} to {most} hits, not {text}.</source>
        <translation>{dice} kann {least} bis {most} Treffer erzielen, nicht {text}.</translation>
    </message>
    <message>
        <source>{field} is now {value}</source>
        <translation>{field} ist jetzt {value}</translation>
    </message>
    <message>
        <source>{from}–{to}</source>
        <translation>{from}–{to}</translation>
    </message>
    <message>
        <source>{label} (how many)</source>
        <translation>{label} (Anzahl)</translation>
    </message>
    <message>
        <source>{label} cannot be both “{first}” and “{second}”. Which is it?</source>
        <translation>{label} kann nicht zugleich „{first}“ und „{second}“ sein. Was gilt?</translation>
    </message>
    <message>
        <source>{label} is given twice: “{second}” is taken, and not “{first}”.</source>
        <translation>{label} ist zweimal angegeben: Es gilt „{second}“, nicht „{first}“.</translation>
    </message>
    <message>
        <source>{label} is needed.</source>
        <translation>{label} wird gebraucht.</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>{name} is no longer in the game.</source>
        <translation>{name} ist nicht mehr im Spiel.</translation>
    </message>
    <message>
        <source>{name}: {steps}.</source>
        <translation>{name}: {steps}.</translation>
    </message>
    <message>
        <source>{what} (called)</source>
        <translation>{what} (angesagt)</translation>
    </message>
    <message>
        <source>{what} (partly called)</source>
        <translation>{what} (teils angesagt)</translation>
    </message>
    <message>
        <source>{what}. “{label}” was not given, and is taken as {value}.</source>
        <translation>{what}. „{label}“ wurde nicht angegeben; angenommen wird {value}.</translation>
    </message>
    <message>
        <source>“wants” goes with a “roll”, and names results of its procedure: “{id}” is none.</source>
        <translation>„wants“ gehört zu einem „roll“ und nennt Ergebnisse seines Ablaufs: „{id}“ ist keines.</translation>
    </message>
    <message>
        <source>“{text}” could be {counter} or {unit}. Spot the first before you do this, or type {forUnit} for the second.</source>
        <translation>„{text}“ kann {counter} oder {unit} sein. Sichten Sie Ersteres vorher, oder geben Sie {forUnit} für Letzteres ein.</translation>
    </message>
    <message>
        <source>“{text}” could be {counter} or {unit}. Type {forCounter} for the first or {forUnit} for the second.</source>
        <translation>„{text}“ kann {counter} oder {unit} sein. Geben Sie {forCounter} für Ersteres oder {forUnit} für Letzteres ein.</translation>
    </message>
    <message>
        <source>“{text}” does not fit the throws: {dice}. Give all the faces, or one total for each.</source>
        <translation>„{text}“ passt nicht zu den Würfen: {dice}. Geben Sie alle Augenzahlen an, oder eine Summe je Wurf.</translation>
    </message>
    <message>
        <source>“{text}” is taken for {unit}. For {counter}, type {forCounter}.</source>
        <translation>„{text}“ wird als {unit} verstanden. Für {counter} geben Sie {forCounter} ein.</translation>
    </message>
    <message>
        <source>“{text}” was not used: that throw did not come up.</source>
        <translation>„{text}“ wurde nicht verwendet: Zu diesem Wurf kam es nicht.</translation>
    </message>
    <message>
        <source>“{word}” is taken for “{label}”. Otherwise write {choices}.</source>
        <translation>„{word}“ wird als „{label}“ verstanden. Schreiben Sie sonst {choices}.</translation>
    </message>
    <message>
        <source>“better” is “more”, “less” or “neither”.</source>
        <translation>„better“ ist „more“, „less“ oder „neither“.</translation>
    </message>
    <message>
        <source>“{label}” is a count: write it as {name}=2.</source>
        <translation>„{label}“ ist eine Anzahl: Schreiben Sie etwa {name}=2.</translation>
    </message>
    <message>
        <source>“{word}” is one number too many. If it is a throw, write {dice}. Otherwise write name=value.</source>
        <translation>„{word}“ ist eine Zahl zu viel. Ist es ein Wurf, schreiben Sie {dice}. Sonst schreiben Sie name=value.</translation>
    </message>
    <message>
        <source>“{word}” would add a unit to a list, and there is no list here.</source>
        <translation>„{word}“ würde eine Einheit in eine Liste aufnehmen, doch hier gibt es keine Liste.</translation>
    </message>
    <message>
        <source>No throw is due. Say first what it is for, and put it after a “/”.</source>
        <translation>Kein Wurf ist fällig. Sagen Sie zuerst, wofür er ist, und setzen Sie ihn hinter ein „/“.</translation>
    </message>
    <message>
        <source>The end of this phase (F7) would still bring up: {what}.</source>
        <translation>Am Ende dieser Phase (F7) würde noch fällig: {what}.</translation>
    </message>
    <message>
        <source>This throw is {dice}: type how many count, or {needed} {needed|face|faces}, not {given}.</source>
        <translation>Dieser Wurf ist {dice}: Tippen Sie, wie viele zählen, oder {needed} {needed|Augenzahl|Augenzahlen}, nicht {given}.</translation>
    </message>
    <message>
        <source>“{text}” could be one percentile throw or two. Write each with two digits, as in 47, or 04 07.</source>
        <translation>„{text}“ kann ein Prozentwurf sein oder zwei. Schreiben Sie jeden zweistellig, etwa 47 oder 04 07.</translation>
    </message>
    <message>
        <source>“{text}” is neither yes nor no.</source>
        <translation>„{text}“ ist weder ja noch nein.</translation>
    </message>
    <message>
        <source>“{word}” could be a fraction or a throw. Write “{spaced}” for a throw, and a distance as a decimal.</source>
        <translation>„{word}“ kann ein Bruch oder ein Wurf sein. Schreiben Sie „{spaced}“ für einen Wurf und eine Entfernung als Dezimalzahl.</translation>
    </message>
    <message>
        <source>A throw for {what}</source>
        <translation>Ein Wurf für {what}</translation>
    </message>
    <message>
        <source>This did not get all its dice, so it has not happened: {what}.</source>
        <translation>Hier fehlten Würfel, es ist also nicht geschehen: {what}.</translation>
    </message>
    <message>
        <source>“{text}” is not taken here. Enter does this; Skip, in the due list, declines it.</source>
        <translation>„{text}“ gilt hier nicht. Die Eingabetaste führt es aus; Auslassen in der Liste des Fälligen lehnt es ab.</translation>
    </message>
    <message>
        <source>A turn is {n} {n|minute|minutes}</source>
        <translation>Ein Spielzug dauert {n} {n|Minute|Minuten}</translation>
    </message>
    <message>
        <source>Ask the umpire how this works here.</source>
        <translation>Fragen Sie den Spielleiter, wie das hier geht.</translation>
    </message>
    <message>
        <source>Begin turn 1</source>
        <translation>Zug 1 beginnen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was printed.</source>
        <translation>Abgebrochen. Nichts wurde gedruckt.</translation>
    </message>
    <message>
        <source>Cancelled. Pages that {printer} already has may still come out.</source>
        <translation>Abgebrochen. Seiten, die {printer} schon hat, können noch herauskommen.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Click the faces, with commas between.</source>
        <translation>Augenzahlen anklicken, mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>Correct entry {number}</source>
        <translation>Eintrag {number} korrigieren</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>End {side} phase</source>
        <translation>Phase beenden: {side}</translation>
    </message>
    <message>
        <source>Entry {number} is redone.</source>
        <translation>Eintrag {number} ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Entry {number} is undone.</source>
        <translation>Eintrag {number} ist rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Finest regiment</source>
        <translation>Bestes Regiment</translation>
    </message>
    <message>
        <source>Finest unit</source>
        <translation>Beste Einheit</translation>
    </message>
    <message>
        <source>Give the date as year, month and day, such as 2026-10-31.</source>
        <translation>Geben Sie das Datum als Jahr, Monat und Tag an, etwa 2026-10-31.</translation>
    </message>
    <message>
        <source>Give {names} {amount}, making {count}.</source>
        <translation>{names}: {amount} dazustellen (dann {count}).</translation>
    </message>
    <message>
        <source>Hardest hit: {unit}.</source>
        <translation>Am schwersten getroffen: {unit}.</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Der Verlauf</translation>
    </message>
    <message>
        <source>How many count?</source>
        <translation>Wie viele Erfolge?</translation>
    </message>
    <message>
        <source>How the game is won</source>
        <translation>Wie man gewinnt</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>In Reserve</translation>
    </message>
    <message>
        <source>It cost the enemy {dealt} {dealt|man|men}, and lost none.</source>
        <translation>Kostete den Feind {dealt} {dealt|Mann|Mann}, ohne eigene Verluste.</translation>
    </message>
    <message>
        <source>It cost the enemy {dealt} {dealt|man|men}, and lost {own}.</source>
        <translation>Kostete den Feind {dealt} {dealt|Mann|Mann} und verlor selbst {own}.</translation>
    </message>
    <message>
        <source>It now reads: {what}</source>
        <translation>Jetzt heißt es: {what}</translation>
    </message>
    <message>
        <source>Keep each line of names to {n} letters.</source>
        <translation>Jede Namenszeile darf höchstens {n} Zeichen haben.</translation>
    </message>
    <message>
        <source>Leaders out of action</source>
        <translation>Ausgefallene Anführer</translation>
    </message>
    <message>
        <source>Mark {names} “{marker}”.</source>
        <translation>{names} mit „{marker}“ markieren.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>No losses</source>
        <translation>Keine Verluste</translation>
    </message>
    <message>
        <source>No turn limit</source>
        <translation>Ohne Zuglimit</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Only a strength stands for men.</source>
        <translation>Nur eine Stärke steht für Soldaten.</translation>
    </message>
    <message>
        <source>Only a yes-or-no field has a badge. For a choice, give it to an option.</source>
        <translation>Nur ein Ja-Nein-Feld hat ein Abzeichen. Bei einer Auswahl geben Sie es einer Option.</translation>
    </message>
    <message>
        <source>Out of action</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>Played on {date}.</source>
        <translation>Gespielt am {date}.</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Gespielt am</translation>
    </message>
    <message>
        <source>Playsheet</source>
        <translation>Spielhilfe</translation>
    </message>
    <message>
        <source>Prints the turn log, or saves it as .pdf, .html, .txt, .csv or .json. --trail adds what was undone.</source>
        <translation>Druckt das Spielprotokoll oder speichert es als .pdf, .html, .txt, .csv oder .json. --trail ergänzt, was rückgängig gemacht wurde.</translation>
    </message>
    <message>
        <source>Put back: {what}</source>
        <translation>Wiederhergestellt: {what}</translation>
    </message>
    <message>
        <source>Put {names} on the table.</source>
        <translation>{names} auf den Tisch stellen.</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Replace {counter} with {names}.</source>
        <translation>{counter} durch {names} ersetzen.</translation>
    </message>
    <message>
        <source>Results: {names}.</source>
        <translation>Ergebnisse: {names}.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Secret: {what}</source>
        <translation>Geheim: {what}</translation>
    </message>
    <message>
        <source>Show {names} as “{state}”.</source>
        <translation>{names} als „{state}“ darstellen.</translation>
    </message>
    <message>
        <source>Shows or sets who played and when, for the report.</source>
        <translation>Zeigt oder setzt für den Bericht, wer wann gespielt hat.</translation>
    </message>
    <message>
        <source>Some results rest on house values. The turn log marks them.</source>
        <translation>Manche Ergebnisse beruhen auf Hauswerten. Das Spielprotokoll kennzeichnet sie.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Schritt {step} von {steps}</translation>
    </message>
    <message>
        <source>Strike entry {number}</source>
        <translation>Eintrag {number} streichen</translation>
    </message>
    <message>
        <source>Take the “{marker}” marker off {names}.</source>
        <translation>{names}: Markierung „{marker}“ entfernen.</translation>
    </message>
    <message>
        <source>Take {amount} off {names}, leaving {count}.</source>
        <translation>{names}: {amount} entfernen (Rest: {count}).</translation>
    </message>
    <message>
        <source>Take {names} off the table.</source>
        <translation>{names} vom Tisch nehmen.</translation>
    </message>
    <message>
        <source>Taken back: {what}</source>
        <translation>Zurückgenommen: {what}</translation>
    </message>
    <message>
        <source>The correction is redone.</source>
        <translation>Die Korrektur ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The correction is undone.</source>
        <translation>Die Korrektur ist rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The job could not be taken back. Stop it at {printer} itself.</source>
        <translation>Der Auftrag ließ sich nicht zurückholen. Stoppen Sie ihn direkt an {printer}.</translation>
    </message>
    <message>
        <source>The job is in the queue of {printer}.</source>
        <translation>Der Auftrag steht in der Warteschlange von {printer}.</translation>
    </message>
    <message>
        <source>The job is on hold in the queue of {printer}.</source>
        <translation>Der Auftrag ist in der Warteschlange von {printer} angehalten.</translation>
    </message>
    <message>
        <source>The practice turn needs a temporary folder, and none can be made.</source>
        <translation>Der Übungszug braucht einen temporären Ordner, doch es lässt sich keiner anlegen.</translation>
    </message>
    <message>
        <source>The print service does not answer, so nothing was sent.</source>
        <translation>Der Druckdienst antwortet nicht, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The printer {printer} is no longer there.</source>
        <translation>Den Drucker {printer} gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The scenario’s own rolls and arrivals are on the umpire’s copy only.</source>
        <translation>Die Würfe und Ankünfte des Szenarios stehen nur im Exemplar des Spielleiters.</translation>
    </message>
    <message>
        <source>The situation</source>
        <translation>Die Lage</translation>
    </message>
    <message>
        <source>The umpire has this scenario’s own special rules.</source>
        <translation>Die Sonderregeln dieses Szenarios hat der Spielleiter.</translation>
    </message>
    <message>
        <source>The weather no longer limits sight.</source>
        <translation>Das Wetter begrenzt die Sicht nicht mehr.</translation>
    </message>
    <message>
        <source>This is the last turn.</source>
        <translation>Dies ist der letzte Spielzug.</translation>
    </message>
    <message>
        <source>Throw {dice}</source>
        <translation>{dice} würfeln</translation>
    </message>
    <message>
        <source>Total thrown?</source>
        <translation>Geworfene Summe?</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Spielleiter</translation>
    </message>
    <message>
        <source>Umpired by {name}.</source>
        <translation>Spielleitung: {name}.</translation>
    </message>
    <message>
        <source>Units out of action</source>
        <translation>Ausgefallene Einheiten</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Visibility falls to {distance}.</source>
        <translation>Die Sichtweite sinkt auf {distance}.</translation>
    </message>
    <message>
        <source>Visibility rises to {distance}.</source>
        <translation>Die Sichtweite steigt auf {distance}.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>What it cost</source>
        <translation>Die Verluste</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>both have it</source>
        <translation>haben beide</translation>
    </message>
    <message>
        <source>called {total}</source>
        <translation>{total} angesagt</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>with {unit}</source>
        <translation>bei {unit}</translation>
    </message>
    <message>
        <source>{amounts} lost</source>
        <translation>{amounts} verloren</translation>
    </message>
    <message>
        <source>{count} on the table</source>
        <translation>{count} auf dem Tisch</translation>
    </message>
    <message>
        <source>{count} {count|unit|units}</source>
        <translation>{count} {count|Einheit|Einheiten}</translation>
    </message>
    <message>
        <source>{count} {count|unit|units}, fresh</source>
        <translation>{count} {count|Einheit|Einheiten}, frisch</translation>
    </message>
    <message>
        <source>{distance}</source>
        <translation>{distance}</translation>
    </message>
    <message>
        <source>{done} of {all} done</source>
        <translation>{done} von {all} erledigt</translation>
    </message>
    <message>
        <source>{left} of {all}</source>
        <translation>{left} von {all}</translation>
    </message>
    <message>
        <source>{left} of {full}</source>
        <translation>{left} von {full}</translation>
    </message>
    <message>
        <source>{printer} did not finish the job.</source>
        <translation>{printer} hat den Auftrag nicht beendet.</translation>
    </message>
    <message>
        <source>{printer} has taken all the pages.</source>
        <translation>{printer} hat alle Seiten angenommen.</translation>
    </message>
    <message>
        <source>{printer} is stopped. The job waits in its queue.</source>
        <translation>{printer} ist angehalten. Der Auftrag bleibt in der Warteschlange.</translation>
    </message>
    <message>
        <source>{printer} refused the job.</source>
        <translation>{printer} hat den Auftrag abgelehnt.</translation>
    </message>
    <message>
        <source>{side} only</source>
        <translation>nur {side}</translation>
    </message>
    <message>
        <source>{side} players</source>
        <translation>Spieler ({side})</translation>
    </message>
    <message>
        <source>{side} throws {dice}</source>
        <translation>{side} würfelt {dice}</translation>
    </message>
    <message>
        <source>{turns} {turns|turn|turns}</source>
        <translation>{turns} {turns|Spielzug|Spielzüge}</translation>
    </message>
    <message>
        <source>{value}†</source>
        <translation>{value}†</translation>
    </message>
    <message>
        <source>{what} lost, added up turn by turn</source>
        <translation>Verluste ({what}), Zug um Zug summiert</translation>
    </message>
    <message>
        <source>{what} lost: {totals}.</source>
        <translation>Verluste ({what}): {totals}.</translation>
    </message>
    <message>
        <source>{what} needed:</source>
        <translation>{what} nötig:</translation>
    </message>
    <message>
        <source>{what}: click each in its army.</source>
        <translation>{what}: jeweils in der Armee anklicken.</translation>
    </message>
    <message>
        <source>{what}: click each.</source>
        <translation>{what}: jeweils anklicken.</translation>
    </message>
    <message>
        <source>{what}: click it in its army.</source>
        <translation>{what}: in der Armee anklicken.</translation>
    </message>
    <message>
        <source>{what}: click one.</source>
        <translation>{what}: per Klick wählen.</translation>
    </message>
    <message>
        <source>{what}: click the number, then cm.</source>
        <translation>{what}: Zahl anklicken, dann cm.</translation>
    </message>
    <message>
        <source>{what}: click the number.</source>
        <translation>{what}: Zahl anklicken.</translation>
    </message>
    <message>
        <source>“needed_by” is for a procedure whose first input is a unit or another subject.</source>
        <translation>„needed_by“ ist für einen Ablauf, dessen erste Eingabe eine Einheit oder ein anderer Betroffener ist.</translation>
    </message>
    <message>
        <source>Ask: {what}</source>
        <translation>Fragen: {what}</translation>
    </message>
    <message>
        <source>Called throw</source>
        <translation>Angesagter Wurf</translation>
    </message>
    <message>
        <source>Changed: {changes}.</source>
        <translation>Geändert: {changes}.</translation>
    </message>
    <message>
        <source>Dice {sum}</source>
        <translation>Würfel {sum}</translation>
    </message>
    <message>
        <source>Planned in secret: {plans}.</source>
        <translation>Geheim geplant: {plans}.</translation>
    </message>
    <message>
        <source>Please answer “{what}”, or press Resolve if this is right: {answer}.</source>
        <translation>Bitte „{what}“ beantworten oder Abwickeln drücken, wenn dies stimmt: {answer}.</translation>
    </message>
    <message>
        <source>Please answer: click, or type yes or no, then Enter.</source>
        <translation>Bitte antworten: klicken, oder ja oder nein tippen und die Eingabetaste drücken.</translation>
    </message>
    <message>
        <source>Roll: {what}</source>
        <translation>Würfeln: {what}</translation>
    </message>
    <message>
        <source>Rules: {name}.</source>
        <translation>Regeln: {name}.</translation>
    </message>
    <message>
        <source>Take back any move made by {names}.</source>
        <translation>Jede Bewegung von {names} zurücknehmen.</translation>
    </message>
    <message>
        <source>That is {count} men.</source>
        <translation>Das sind {count} Mann.</translation>
    </message>
    <message>
        <source>The same goes for {names} and {last}.</source>
        <translation>Dasselbe gilt für {names} und {last}.</translation>
    </message>
    <message>
        <source>{what} that it cost the enemy: {dealt}.</source>
        <translation>Verluste des Gegners durch diese Einheit ({what}): {dealt}.</translation>
    </message>
    <message>
        <source>{name} ({amount} left after this loss)</source>
        <translation>{name} (nach diesem Verlust noch {amount})</translation>
    </message>
    <message>
        <source>Other dice were called than in entry {number}, which was undone.</source>
        <translation>Es wurden andere Würfel angesagt als im rückgängig gemachten Eintrag {number}.</translation>
    </message>
    <message>
        <source>This row and an earlier one count as the same, so give them the same values.</source>
        <translation>Diese Zeile und eine frühere gelten als dieselbe; geben Sie beiden dieselben Werte.</translation>
    </message>
    <message>
        <source>it is released</source>
        <translation>ist freigegeben</translation>
    </message>
    <message>
        <source>it must wait to be released</source>
        <translation>muss auf die Freigabe warten</translation>
    </message>
    <message>
        <source>{count} in play, {waiting} to come</source>
        <translation>{count} im Spiel, {waiting} folgen</translation>
    </message>
    <message>
        <source>{field} is now {after} (was {before}): {names}.</source>
        <translation>{field} ist jetzt {after} (vorher {before}): {names}.</translation>
    </message>
    <message>
        <source>{field} is now {after}: {names}.</source>
        <translation>{field} ist jetzt {after}: {names}.</translation>
    </message>
    <message>
        <source>{name} ({amount})</source>
        <translation>{name} ({amount})</translation>
    </message>
    <message>
        <source>{name} was not taken: first click × beside the one that it is to replace.</source>
        <translation>{name} wurde nicht übernommen: Klicken Sie erst auf × neben der Einheit, die ersetzt werden soll.</translation>
    </message>
    <message>
        <source>{name} was not taken: this card has no place for it.</source>
        <translation>{name} wurde nicht übernommen: Diese Karte hat dafür keinen Platz.</translation>
    </message>
    <message>
        <source>{name} was not taken: this card is for what is due. Click Later to do something else first.</source>
        <translation>{name} wurde nicht übernommen: Diese Karte ist für Fälliges. Klicken Sie auf Später, um erst etwas anderes zu tun.</translation>
    </message>
    <message>
        <source>{row} (as {other})</source>
        <translation>{row} (wie {other})</translation>
    </message>
    <message>
        <source>{unit} loses {count} men.</source>
        <translation>{unit} verliert {count} Mann.</translation>
    </message>
    <message>
        <source>{what} ({names})</source>
        <translation>{what} ({names})</translation>
    </message>
    <message>
        <source>{what}, if it applies by then</source>
        <translation>{what}, falls es dann zutrifft</translation>
    </message>
    <message>
        <source>{what}: click the number. These keys are not for the dice.</source>
        <translation>{what}: Zahl anklicken. Diese Tasten sind nicht für die Würfel.</translation>
    </message>
    <message>
        <source>“{what}” is taken as {count}. If that was a throw, it belongs in a dice box.</source>
        <translation>„{what}“ gilt als {count}. War das ein Wurf, gehört er in ein Würfelfeld.</translation>
    </message>
    <message>
        <source>No further throw is needed. To change one, click its box.</source>
        <translation>Kein weiterer Wurf nötig. Zum Ändern eines Wurfs sein Feld anklicken.</translation>
    </message>
    <message>
        <source>{field} is now “{state}” for {names}: move the figures to match.</source>
        <translation>{field} ist für {names} jetzt „{state}“: die Figuren entsprechend stellen.</translation>
    </message>
    <message>
        <source>{name} was not taken: first click the box that it belongs in, or × beside the one that it is to replace.</source>
        <translation>{name} wurde nicht übernommen: zuerst das passende Feld anklicken, oder × neben dem, was ersetzt werden soll.</translation>
    </message>
    <message>
        <source>“{call}” was called for {before}, but the throw is now {after}.</source>
        <translation>„{call}“ wurde für {before} angesagt, aber geworfen wird jetzt {after}.</translation>
    </message>
    <message>
        <source>{dice} cannot come to {text}, so that was taken as the faces.</source>
        <translation>Mit {dice} ist {text} nicht zu erreichen; es wurde daher als Einzelwürfel gelesen.</translation>
    </message>
    <message>
        <source>A d66 is read as a number, not counted.</source>
        <translation>Ein W66 wird als Zahl gelesen, nicht gezählt.</translation>
    </message>
    <message>
        <source>A deck can have at most {most} cards.</source>
        <translation>Ein Stapel kann höchstens {most} Karten haben.</translation>
    </message>
    <message>
        <source>A die takes its number of sides, or a list of faces. For symbols, give the step a type such as “list of symbol”, where symbol is a choice.</source>
        <translation>Ein Würfel nimmt die Zahl seiner Seiten oder eine Liste von Augenzahlen. Geben Sie dem Schritt für Symbole einen Typ wie „list of symbol“, wobei symbol eine Auswahl ist.</translation>
    </message>
    <message>
        <source>A mark in this chart cannot do “{id}”.</source>
        <translation>Ein Zeichen in dieser Tabelle kann „{id}“ nicht bewirken.</translation>
    </message>
    <message>
        <source>A pool is dice of one kind, such as 6d6 or dice(figures, 6). Count them in a later step.</source>
        <translation>Ein Pool besteht aus gleichen Würfeln, etwa 6d6 oder dice(figures, 6). Zählen Sie sie in einem späteren Schritt.</translation>
    </message>
    <message>
        <source>A pool takes no “for_each”. Call a procedure that throws it.</source>
        <translation>Ein Pool nimmt kein „for_each“. Rufen Sie einen Ablauf auf, der ihn wirft.</translation>
    </message>
    <message>
        <source>A scenario has either “turns” or “ends”.</source>
        <translation>Ein Szenario hat entweder „turns“ oder „ends“.</translation>
    </message>
    <message>
        <source>A total cannot be at least {least} and also at most {most}.</source>
        <translation>Eine Summe kann nicht mindestens {least} und zugleich höchstens {most} sein.</translation>
    </message>
    <message>
        <source>A turn lasts a whole number of minutes, from 1 to {most}.</source>
        <translation>Ein Spielzug dauert eine ganze Zahl von Minuten, von 1 bis {most}.</translation>
    </message>
    <message>
        <source>An effect wears off. {name}: {field} is now {after} (was {before}).</source>
        <translation>Eine Wirkung endet. {name}: {field} ist jetzt {after} (war {before}).</translation>
    </message>
    <message>
        <source>An id goes in single quotes, as in &apos;{id}&apos;.</source>
        <translation>Eine Kennung steht in einfachen Anführungszeichen, etwa &apos;{id}&apos;.</translation>
    </message>
    <message>
        <source>Brevet drew {dice}</source>
        <translation>Brevet zog {dice}</translation>
    </message>
    <message>
        <source>Card of a unit or leader</source>
        <translation>Karte einer Einheit oder eines Anführers</translation>
    </message>
    <message>
        <source>Click what each die shows.</source>
        <translation>Klicken Sie an, was jeder Würfel zeigt.</translation>
    </message>
    <message>
        <source>Draw from “{deck}”</source>
        <translation>Aus „{deck}“ ziehen</translation>
    </message>
    <message>
        <source>Due in turn {turn}: {what}.</source>
        <translation>Fällig in Zug {turn}: {what}.</translation>
    </message>
    <message>
        <source>Give the card in place of the dice, so that it leaves the deck.</source>
        <translation>Geben Sie die Karte anstelle der Würfel an, damit sie den Stapel verlässt.</translation>
    </message>
    <message>
        <source>How many reach {score} was not called, so Brevet rolled for that.</source>
        <translation>Wie viele {score} erreichen, wurde nicht angesagt, also hat Brevet dafür gewürfelt.</translation>
    </message>
    <message>
        <source>Look up {mark} in your book. Brevet has not been told what it does.</source>
        <translation>Schlagen Sie {mark} in Ihrem Buch nach. Brevet weiß nicht, was es bewirkt.</translation>
    </message>
    <message>
        <source>Next to act</source>
        <translation>Wer ist dran?</translation>
    </message>
    <message>
        <source>Nothing can wait for more than {most} turns.</source>
        <translation>Nichts kann länger als {most} Spielzüge warten.</translation>
    </message>
    <message>
        <source>Numbered dice can be rolled again, and after that either explode or be kept.</source>
        <translation>Würfel mit Zahlen können neu geworfen werden und danach entweder explodieren oder behalten werden.</translation>
    </message>
    <message>
        <source>One die adds at most {most} more.</source>
        <translation>Ein Würfel bringt höchstens {most} weitere.</translation>
    </message>
    <message>
        <source>Only numbered dice that one earlier “pool” has thrown can be rolled again.</source>
        <translation>Nur Würfel mit Zahlen, die ein einziger früherer „pool“ geworfen hat, können neu geworfen werden.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>The chart “{chart}” remarks: {remark}</source>
        <translation>Die Tabelle „{chart}“ bemerkt: {remark}</translation>
    </message>
    <message>
        <source>The rows {one} and {other} overlap. Give each score to one result.</source>
        <translation>Die Zeilen {one} und {other} überschneiden sich. Geben Sie jeden Wert nur einem Ergebnis.</translation>
    </message>
    <message>
        <source>The scores must rise from row to row. Or write each as a range, such as 5-6.</source>
        <translation>Die Werte müssen von Zeile zu Zeile steigen. Oder schreiben Sie jeden als Bereich, etwa 5-6.</translation>
    </message>
    <message>
        <source>The table has a gap: no result is given for {scores}. Widen a row, or add one.</source>
        <translation>Die Tabelle hat eine Lücke: Für {scores} gibt es kein Ergebnis. Erweitern Sie eine Zeile oder fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>The table has a gap: {scores} falls to its last result. Widen a row, or add one.</source>
        <translation>Die Tabelle hat eine Lücke: {scores} fällt an ihr letztes Ergebnis. Erweitern Sie eine Zeile oder fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>There is no deck “{id}”.</source>
        <translation>Es gibt keinen Stapel „{id}“.</translation>
    </message>
    <message>
        <source>There is no list “{id}”.</source>
        <translation>Es gibt keine Liste „{id}“.</translation>
    </message>
    <message>
        <source>There is nothing left to draw from {deck}.</source>
        <translation>Aus {deck} ist nichts mehr zu ziehen.</translation>
    </message>
    <message>
        <source>To look at these dice, throw them in a step with “pool” in place of “roll”.</source>
        <translation>Um diese Würfel anzusehen, werfen Sie sie in einem Schritt mit „pool“ statt „roll“.</translation>
    </message>
    <message>
        <source>To roll only so many dice again, throw the pool first and do it in a step of its own.</source>
        <translation>Um nur einige Würfel neu zu werfen, werfen Sie erst den Pool und tun Sie es in einem eigenen Schritt.</translation>
    </message>
    <message>
        <source>Type how many count in the end, or the first faces.</source>
        <translation>Geben Sie die Erfolge am Ende oder die ersten Augenzahlen ein.</translation>
    </message>
    <message>
        <source>Type or click the card that was drawn.</source>
        <translation>Tippen oder klicken Sie die gezogene Karte.</translation>
    </message>
    <message>
        <source>Type or click what each die shows.</source>
        <translation>Tippen oder klicken Sie, was jeder Würfel zeigt.</translation>
    </message>
    <message>
        <source>Type the faces.</source>
        <translation>Geben Sie die Augenzahlen ein.</translation>
    </message>
    <message>
        <source>Type the total in the end, or the first faces.</source>
        <translation>Geben Sie die Summe am Ende oder die ersten Augenzahlen ein.</translation>
    </message>
    <message>
        <source>What was drawn before is no longer there to draw, so Brevet drew again.</source>
        <translation>Was zuvor gezogen wurde, ist nicht mehr im Stapel, also hat Brevet neu gezogen.</translation>
    </message>
    <message>
        <source>Which was drawn?</source>
        <translation>Welche wurde gezogen?</translation>
    </message>
    <message>
        <source>Write dice like 2d6+1, d100, d66, 2dAv, 4d6kh3 (keep the highest three), 10d6&gt;=5 (how many reach 5), 2d6r1 (roll ones again) or 3d6! (each six adds a die).</source>
        <translation>Schreiben Sie Würfel wie 2W6+1, W100, W66, 2dAv, 4W6kh3 (die höchsten drei behalten), 10W6&gt;=5 (wie viele 5 erreichen), 2W6r1 (Einsen neu werfen) oder 3W6! (jede Sechs bringt einen Würfel).</translation>
    </message>
    <message>
        <source>Write every = &quot;turn&quot; and when = &quot;turn {sign} {turn}&quot;, or give a time with “at”.</source>
        <translation>Schreiben Sie every = &quot;turn&quot; und when = &quot;turn {sign} {turn}&quot;, oder geben Sie mit „at“ eine Uhrzeit an.</translation>
    </message>
    <message>
        <source>Write when = &quot;turn {sign} {turn}&quot;.</source>
        <translation>Schreiben Sie when = &quot;turn {sign} {turn}&quot;.</translation>
    </message>
    <message>
        <source>again</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>each {face} adds a die</source>
        <translation>jede {face} bringt einen Würfel</translation>
    </message>
    <message>
        <source>each {face} rolled again</source>
        <translation>jede {face} neu geworfen</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>zusätzlich</translation>
    </message>
    <message>
        <source>faces {faces}</source>
        <translation>Augen {faces}</translation>
    </message>
    <message>
        <source>how many of {dice} reach {number}</source>
        <translation>wie viele von {dice} {number} erreichen</translation>
    </message>
    <message>
        <source>how many of {dice} show {number}</source>
        <translation>wie viele von {dice} {number} zeigen</translation>
    </message>
    <message>
        <source>keeping</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>of the {count} at {score}+</source>
        <translation>von den {count} mit {score}+</translation>
    </message>
    <message>
        <source>read as tens and units</source>
        <translation>als Zehner und Einer gelesen</translation>
    </message>
    <message>
        <source>takes effect</source>
        <translation>tritt ein</translation>
    </message>
    <message>
        <source>the highest {count} kept</source>
        <translation>die höchsten {count} behalten</translation>
    </message>
    <message>
        <source>the highest {number} of {dice}</source>
        <translation>die höchsten {number} von {dice}</translation>
    </message>
    <message>
        <source>the lowest {count} kept</source>
        <translation>die niedrigsten {count} behalten</translation>
    </message>
    <message>
        <source>the lowest {number} of {dice}</source>
        <translation>die niedrigsten {number} von {dice}</translation>
    </message>
    <message>
        <source>the most dice alike in {dice}</source>
        <translation>die meisten gleichen Würfel in {dice}</translation>
    </message>
    <message>
        <source>up to {number} of the low dice of {dice} again</source>
        <translation>bis zu {number} der niedrigen Würfel von {dice} neu</translation>
    </message>
    <message>
        <source>{card} is not among the cards that are left.</source>
        <translation>{card} ist nicht unter den übrigen Karten.</translation>
    </message>
    <message>
        <source>{cell} on the chart “{chart}”: {meaning}</source>
        <translation>{cell} in der Tabelle „{chart}“: {meaning}</translation>
    </message>
    <message>
        <source>{count} at {score}+</source>
        <translation>{count} mit {score}+</translation>
    </message>
    <message>
        <source>{count} {count|die|dice}</source>
        <translation>{count} {count|Würfel|Würfel}</translation>
    </message>
    <message>
        <source>{count} × a die of {faces}</source>
        <translation>{count} × ein Würfel mit {faces}</translation>
    </message>
    <message>
        <source>{deck} has run out, and is shuffled.</source>
        <translation>{deck} ist aufgebraucht und wird gemischt.</translation>
    </message>
    <message>
        <source>{dice} cannot come to {text}.</source>
        <translation>{dice} kann nicht {text} ergeben.</translation>
    </message>
    <message>
        <source>{dice} shows doubles</source>
        <translation>{dice} zeigt einen Pasch</translation>
    </message>
    <message>
        <source>{dice}, each top face adding a die</source>
        <translation>{dice}, jede höchste Zahl bringt einen Würfel</translation>
    </message>
    <message>
        <source>{dice}, rolling {number} or less again</source>
        <translation>{dice}, {number} oder weniger neu geworfen</translation>
    </message>
    <message>
        <source>{face} or less rolled again</source>
        <translation>{face} oder weniger neu geworfen</translation>
    </message>
    <message>
        <source>{from} to {to}</source>
        <translation>{from} bis {to}</translation>
    </message>
    <message>
        <source>{name}: {field} is {value} until the end of turn {turn}.</source>
        <translation>{name}: {field} ist {value} bis zum Ende von Zug {turn}.</translation>
    </message>
    <message>
        <source>{number}d66</source>
        <translation>{number}W66</translation>
    </message>
    <message>
        <source>{what}, {count} times</source>
        <translation>{what}, {count}-mal</translation>
    </message>
    <message>
        <source>“&gt;=” counts the dice that reach a score, and none of these can reach {score}. For their total, leave it out.</source>
        <translation>„&gt;=“ zählt die Würfel, die einen Wert erreichen, und keiner von diesen kann {score} erreichen. Lassen Sie es für die Summe weg.</translation>
    </message>
    <message>
        <source>“column_from” is for a chart with numbered columns, and names another that gives one number for each band of points.</source>
        <translation>„column_from“ gilt für eine Tabelle mit nummerierten Spalten und nennt eine andere, die für jede Punktespanne eine Zahl gibt.</translation>
    </message>
    <message>
        <source>“effects” names a choice.</source>
        <translation>„effects“ nennt eine Auswahl.</translation>
    </message>
    <message>
        <source>“held_in” names a field of the type “list of {deck}”.</source>
        <translation>„held_in“ nennt ein Feld vom Typ „list of {deck}“.</translation>
    </message>
    <message>
        <source>“marks” goes with a “value” or a “read”, and not with “for_each”.</source>
        <translation>„marks“ gehört zu „value“ oder „read“, nicht zu „for_each“.</translation>
    </message>
    <message>
        <source>“{name}” throws dice, so it belongs in a “roll” or a “pool”.</source>
        <translation>„{name}“ wirft Würfel und gehört daher in „roll“ oder „pool“.</translation>
    </message>
    <message>
        <source>“{text}” could be a card or a command. Write “/ {text}” for the card.</source>
        <translation>„{text}“ könnte eine Karte oder ein Befehl sein. Schreiben Sie „/ {text}“ für die Karte.</translation>
    </message>
    <message>
        <source>“{text}” is more than this throw takes.</source>
        <translation>„{text}“ ist mehr, als dieser Wurf nimmt.</translation>
    </message>
    <message>
        <source>“{text}” is none of these: {choices}.</source>
        <translation>„{text}“ ist nichts davon: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” is not understood as dice.</source>
        <translation>„{text}“ wird nicht als Würfel verstanden.</translation>
    </message>
    <message>
        <source>(no change)</source>
        <translation>(keine Änderung)</translation>
    </message>
    <message>
        <source>A choice that is made when a game is set up. Special rules that you add after it can depend on it.</source>
        <translation>Eine Wahl beim Aufbau des Spiels. Sonderregeln, die Sie danach hinzufügen, können von ihr abhängen.</translation>
    </message>
    <message>
        <source>A dash has no meaning in this chart: every cell needs a value.</source>
        <translation>Ein Strich bedeutet in dieser Tabelle nichts: Jede Zelle braucht einen Wert.</translation>
    </message>
    <message>
        <source>A dash is taken as no value: there is none, or it never happens.</source>
        <translation>Ein Strich gilt als kein Wert: Es gibt keinen, oder es geschieht nie.</translation>
    </message>
    <message>
        <source>A dash is taken as {value}.</source>
        <translation>Ein Strich gilt als {value}.</translation>
    </message>
    <message>
        <source>A formula can use one, and a scenario can replace it.</source>
        <translation>Eine Formel kann sie verwenden, und ein Szenario kann sie ersetzen.</translation>
    </message>
    <message>
        <source>A modifier adds to one, and its condition sees the total’s inputs.</source>
        <translation>Ein Modifikator zählt dazu, und seine Bedingung sieht die Eingaben der Summe.</translation>
    </message>
    <message>
        <source>A module cannot have “{key}”.</source>
        <translation>Ein Modul darf „{key}“ nicht enthalten.</translation>
    </message>
    <message>
        <source>A module is passed on as it is, or inside a packed scenario that uses it.</source>
        <translation>Ein Modul wird so weitergegeben, wie es ist, oder in einem gepackten Szenario, das es verwendet.</translation>
    </message>
    <message>
        <source>A module needs a [module] heading, with id = &quot;{id}&quot;.</source>
        <translation>Ein Modul braucht die Überschrift [module], mit id = &quot;{id}&quot;.</translation>
    </message>
    <message>
        <source>A number of turns, or an end time. Blank for no change</source>
        <translation>Eine Zahl von Spielzügen oder eine Endzeit. Leer für keine Änderung</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A remark is shown with each result from its row. For one that Brevet should act on, put a mark after the value, as in 2*.</source>
        <translation>Eine Bemerkung erscheint bei jedem Ergebnis aus ihrer Zeile. Soll Brevet danach handeln, setzen Sie ein Zeichen hinter den Wert, wie in 2*.</translation>
    </message>
    <message>
        <source>A roll on a table, in every turn or at set times.</source>
        <translation>Ein Wurf auf einer Tabelle, in jedem Spielzug oder zu festen Zeiten.</translation>
    </message>
    <message>
        <source>A rule can come up in one, or as it ends.</source>
        <translation>Eine Regel kann darin oder an ihrem Ende fällig werden.</translation>
    </message>
    <message>
        <source>A rule can depend on one.</source>
        <translation>Eine Regel kann davon abhängen.</translation>
    </message>
    <message>
        <source>A rule can draw from one, or shuffle it.</source>
        <translation>Eine Regel kann davon ziehen oder ihn mischen.</translation>
    </message>
    <message>
        <source>A rule can run before one and see its inputs, run after it and see its values and outcome too, or make it due.</source>
        <translation>Eine Regel kann davor laufen und seine Eingaben sehen, danach laufen und auch Werte und Ausgang sehen, oder ihn fällig machen.</translation>
    </message>
    <message>
        <source>Add a release to the special rules, or start it on the table.</source>
        <translation>Fügen Sie den Sonderregeln eine Freigabe hinzu, oder lassen Sie es auf dem Tisch beginnen.</translation>
    </message>
    <message>
        <source>Add an arrival to the special rules, or start it on the table.</source>
        <translation>Fügen Sie den Sonderregeln eine Ankunft hinzu, oder lassen Sie es auf dem Tisch beginnen.</translation>
    </message>
    <message>
        <source>Add nothing</source>
        <translation>Nichts hinzufügen</translation>
    </message>
    <message>
        <source>Add phase = &quot;any&quot; to try it after every action, every = &quot;turn&quot; to try it each turn, or offered = true if you start it yourself.</source>
        <translation>Ergänzen Sie phase = &quot;any&quot;, um sie nach jeder Aktion zu prüfen, every = &quot;turn&quot; für jeden Spielzug, oder offered = true, wenn Sie sie selbst starten.</translation>
    </message>
    <message>
        <source>Add: {field}</source>
        <translation>Hinzufügen: {field}</translation>
    </message>
    <message>
        <source>All count</source>
        <translation>Alle zählen</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>Jede Seite</translation>
    </message>
    <message>
        <source>Applies when</source>
        <translation>Gilt, wenn</translation>
    </message>
    <message>
        <source>As each arrives</source>
        <translation>Bei jeder Ankunft</translation>
    </message>
    <message>
        <source>As soon as it</source>
        <translation>Sobald sie</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>Zu einer Uhrzeit</translation>
    </message>
    <message>
        <source>At its start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Brevet comes with no rule set “{id}” to copy.</source>
        <translation>Brevet enthält kein Regelwerk „{id}“ zum Kopieren.</translation>
    </message>
    <message>
        <source>By the chart “{chart}”</source>
        <translation>Nach der Tabelle „{chart}“</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Change the dice, or the scores.</source>
        <translation>Ändern Sie die Würfel oder die Augenzahlen.</translation>
    </message>
    <message>
        <source>Change this time, or the scenario’s clock.</source>
        <translation>Ändern Sie diese Uhrzeit oder die Uhr des Szenarios.</translation>
    </message>
    <message>
        <source>Chart {step} of {steps}</source>
        <translation>Tabelle {step} von {steps}</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Click to pick</source>
        <translation>Zum Wählen klicken</translation>
    </message>
    <message>
        <source>Compare its times, phase and condition with the scenario’s clock.</source>
        <translation>Vergleichen Sie Zeiten, Phase und Bedingung mit der Uhr des Szenarios.</translation>
    </message>
    <message>
        <source>Copies a rule set that comes with Brevet, and a scenario for it, into your own folder to fill from your book.</source>
        <translation>Kopiert ein mitgeliefertes Regelwerk und ein Szenario dafür in Ihren Ordner, damit Sie es aus Ihrem Buch füllen.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Does nothing</source>
        <translation>Bewirkt nichts</translation>
    </message>
    <message>
        <source>Does your book give the same?</source>
        <translation>Ergibt Ihr Buch dasselbe?</translation>
    </message>
    <message>
        <source>Each heading is taken as the least points that its column needs.</source>
        <translation>Jede Überschrift gilt als die Punkte, die ihre Spalte mindestens braucht.</translation>
    </message>
    <message>
        <source>Each heading is taken as the most points that its column holds.</source>
        <translation>Jede Überschrift gilt als die Punkte, die ihre Spalte höchstens fasst.</translation>
    </message>
    <message>
        <source>Each heading is the least points</source>
        <translation>Jede Überschrift ist das Minimum</translation>
    </message>
    <message>
        <source>Each heading is the most points</source>
        <translation>Jede Überschrift ist das Maximum</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Every leader</source>
        <translation>Jeder Anführer</translation>
    </message>
    <message>
        <source>Every unit</source>
        <translation>Jede Einheit</translation>
    </message>
    <message>
        <source>Everyone under it</source>
        <translation>Alle darunter</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Fewer than {least} points are read in the first column too.</source>
        <translation>Weniger als {least} Punkte werden auch in der ersten Spalte gelesen.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Fill in what is to change.</source>
        <translation>Tragen Sie ein, was sich ändern soll.</translation>
    </message>
    <message>
        <source>First give the scenario its usual number of turns, or its end time.</source>
        <translation>Geben Sie dem Szenario zuerst seine übliche Zahl von Spielzügen oder seine Endzeit.</translation>
    </message>
    <message>
        <source>For a turn, write every = &quot;turn&quot; and a condition such as when = &quot;turn == 3&quot;.</source>
        <translation>Für einen Spielzug schreiben Sie every = &quot;turn&quot; und eine Bedingung wie when = &quot;turn == 3&quot;.</translation>
    </message>
    <message>
        <source>For an end time, write ends = &quot;{time}&quot; in its place.</source>
        <translation>Für eine Endzeit schreiben Sie stattdessen ends = &quot;{time}&quot;.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jeden</translation>
    </message>
    <message>
        <source>For the number of turns write “turns”, or else add “min”.</source>
        <translation>Für die Zahl der Spielzüge schreiben Sie „turns“, sonst ergänzen Sie „min“.</translation>
    </message>
    <message>
        <source>For “{reading}”, paste it again with --other-reading.</source>
        <translation>Für „{reading}“ fügen Sie sie mit --other-reading noch einmal ein.</translation>
    </message>
    <message>
        <source>From the turn chosen as: {option}</source>
        <translation>Ab dem Spielzug, gewählt als: {option}</translation>
    </message>
    <message>
        <source>Further condition</source>
        <translation>Weitere Bedingung</translation>
    </message>
    <message>
        <source>Give a number, such as 1.</source>
        <translation>Geben Sie eine Zahl an, etwa 1.</translation>
    </message>
    <message>
        <source>Give at least two choices, one on each line.</source>
        <translation>Geben Sie mindestens zwei Möglichkeiten an, eine je Zeile.</translation>
    </message>
    <message>
        <source>Give it a time or a phase, or have another rule make it due.</source>
        <translation>Geben Sie ihr eine Uhrzeit oder Phase, oder lassen Sie sie von einer anderen Regel fällig machen.</translation>
    </message>
    <message>
        <source>Give the usual number, between the least and the most.</source>
        <translation>Geben Sie die übliche Zahl an, zwischen der kleinsten und der größten.</translation>
    </message>
    <message>
        <source>He is asked in each turn until they come</source>
        <translation>Er wird in jedem Spielzug gefragt, bis sie kommen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>In set-up</source>
        <translation>Beim Aufbau</translation>
    </message>
    <message>
        <source>In the turn</source>
        <translation>Im Spielzug</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>It comes up for each who is ticked, or else once for the game</source>
        <translation>Sie gilt für jeden Angehakten, sonst einmal für das Spiel</translation>
    </message>
    <message>
        <source>It is the number of turns</source>
        <translation>Es ist die Zahl der Spielzüge</translation>
    </message>
    <message>
        <source>Its id is {id}, and that of its first scenario {scenario}.</source>
        <translation>Seine Kennung ist {id}, die seines ersten Szenarios {scenario}.</translation>
    </message>
    <message>
        <source>Kept secret by</source>
        <translation>Geheimnis von</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Lists every problem and likely slip in a scenario or rule set, with its file and line.</source>
        <translation>Listet jedes Problem und jedes wahrscheinliche Versehen in einem Szenario oder Regelwerk auf, mit Datei und Zeile.</translation>
    </message>
    <message>
        <source>Lists what a scenario can hook into: procedures with their inputs and values, totals, fields and phases.</source>
        <translation>Listet auf, woran ein Szenario anknüpfen kann: Abläufe mit Eingaben und Werten, Summen, Felder und Phasen.</translation>
    </message>
    <message>
        <source>Marker or tally</source>
        <translation>Marker oder Zähler</translation>
    </message>
    <message>
        <source>Marks found: {marks}. Until you say what one does, Brevet only reminds you of it.</source>
        <translation>Gefundene Zeichen: {marks}. Bis Sie sagen, was eines bewirkt, erinnert Brevet Sie nur daran.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>No cell of this chart has the mark “{mark}”.</source>
        <translation>Keine Zelle dieser Tabelle hat das Zeichen „{mark}“.</translation>
    </message>
    <message>
        <source>No cell of this chart was found in the text.</source>
        <translation>Im Text wurde keine Zelle dieser Tabelle gefunden.</translation>
    </message>
    <message>
        <source>No chart has a house value left.</source>
        <translation>Keine Tabelle hat noch einen Hauswert.</translation>
    </message>
    <message>
        <source>No rule reads the column “{name}”. It counts only once a modifier does.</source>
        <translation>Keine Regel liest die Spalte „{name}“. Sie zählt erst, wenn ein Modifikator es tut.</translation>
    </message>
    <message>
        <source>No simple throw reads this chart, so compare it with your book by eye.</source>
        <translation>Kein einfacher Wurf liest diese Tabelle; vergleichen Sie sie also selbst mit Ihrem Buch.</translation>
    </message>
    <message>
        <source>No: {reading}</source>
        <translation>Nein: {reading}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Not counting</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Nothing brings up “{id}”, so it can never fire.</source>
        <translation>Nichts löst „{id}“ aus, also kann die Regel nie greifen.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>Eines aus einer Liste</translation>
    </message>
    <message>
        <source>One on each line, the usual one first</source>
        <translation>Eine je Zeile, die übliche zuerst</translation>
    </message>
    <message>
        <source>One roll on a table, such as whether a battery is in the game or the bridge is blown.</source>
        <translation>Ein einziger Wurf auf einer Tabelle, etwa ob eine Batterie mitspielt oder die Brücke gesprengt ist.</translation>
    </message>
    <message>
        <source>One-off roll</source>
        <translation>Einmaliger Wurf</translation>
    </message>
    <message>
        <source>Only if {option} is {value}</source>
        <translation>Nur wenn {option} {value} ist</translation>
    </message>
    <message>
        <source>Only reminds me</source>
        <translation>Erinnert mich nur</translation>
    </message>
    <message>
        <source>Only with: {option}</source>
        <translation>Nur mit: {option}</translation>
    </message>
    <message>
        <source>Only without: {option}</source>
        <translation>Nur ohne: {option}</translation>
    </message>
    <message>
        <source>Or ends at</source>
        <translation>Oder endet um</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Pick at least one change.</source>
        <translation>Wählen Sie mindestens eine Änderung.</translation>
    </message>
    <message>
        <source>Pick changes…</source>
        <translation>Änderungen wählen…</translation>
    </message>
    <message>
        <source>Pick whom it changes.</source>
        <translation>Wählen Sie, wen es betrifft.</translation>
    </message>
    <message>
        <source>Points between two columns, such as {points}, go to the higher, unless they are rounded first.</source>
        <translation>Punkte zwischen zwei Spalten, etwa {points}, kommen in die höhere, wenn sie nicht vorher gerundet werden.</translation>
    </message>
    <message>
        <source>Read here in row {row}, column {column}: {value}</source>
        <translation>Hier abgelesen in Zeile {row}, Spalte {column}: {value}</translation>
    </message>
    <message>
        <source>Read here in row {row}: {value}</source>
        <translation>Hier abgelesen in Zeile {row}: {value}</translation>
    </message>
    <message>
        <source>Replaces the rule set’s</source>
        <translation>Ersetzt die des Regelwerks</translation>
    </message>
    <message>
        <source>Routed off counts as lost</source>
        <translation>Geflohene zählen als verloren</translation>
    </message>
    <message>
        <source>Row {row} needs its scores, such as 1-2.</source>
        <translation>Zeile {row} braucht ihre Augenzahlen, etwa 1-2.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Augenzahlen</translation>
    </message>
    <message>
        <source>Seldom needed. A formula, as the manual describes</source>
        <translation>Selten nötig. Eine Formel, wie im Handbuch beschrieben</translation>
    </message>
    <message>
        <source>Set their presence among the forces, or remove the rule.</source>
        <translation>Stellen Sie ihre Anwesenheit bei den Streitkräften ein, oder entfernen Sie die Regel.</translation>
    </message>
    <message>
        <source>Set-up option</source>
        <translation>Aufbauoption</translation>
    </message>
    <message>
        <source>Several units</source>
        <translation>Mehrere Einheiten</translation>
    </message>
    <message>
        <source>Something changes without a roll, such as the army’s morale when its general falls.</source>
        <translation>Etwas ändert sich ohne Wurf, etwa die Moral der Armee, wenn ihr General fällt.</translation>
    </message>
    <message>
        <source>Something more to record, which results can then change and modifiers can depend on.</source>
        <translation>Etwas Weiteres zum Festhalten, das Ergebnisse ändern und von dem Modifikatoren abhängen können.</translation>
    </message>
    <message>
        <source>Spell it alike and write replaces = true, or write replaces = false.</source>
        <translation>Schreiben Sie es gleich und dazu replaces = true, oder schreiben Sie replaces = false.</translation>
    </message>
    <message>
        <source>Such as 1-2 or 5+, or the highest that gives it</source>
        <translation>Etwa 1-2 oder 5+, oder die höchste Zahl dafür</translation>
    </message>
    <message>
        <source>Such as 14:30 or turn 3</source>
        <translation>Etwa 14:30 oder Spielzug 3</translation>
    </message>
    <message>
        <source>Such as 14:30 or turn 3. Blank for the start</source>
        <translation>Etwa 14:30 oder Spielzug 3. Leer für den Beginn</translation>
    </message>
    <message>
        <source>Such as 19:45. The last turn is the last that begins before it</source>
        <translation>Etwa 19:45. Der letzte Spielzug ist der letzte, der davor beginnt</translation>
    </message>
    <message>
        <source>Such as Decisive victory. Blank if the victory terms decide</source>
        <translation>Etwa Entscheidender Sieg. Leer, wenn die Siegbedingungen entscheiden</translation>
    </message>
    <message>
        <source>Such as Exhausted</source>
        <translation>Etwa Erschöpft</translation>
    </message>
    <message>
        <source>Such as Longer game</source>
        <translation>Etwa Längeres Spiel</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Sofortiges Ende</translation>
    </message>
    <message>
        <source>Table, with scores such as 1-2, 3 or 5+</source>
        <translation>Tabelle, mit Augenzahlen wie 1-2, 3 oder 5+</translation>
    </message>
    <message>
        <source>Take off: {field}</source>
        <translation>Entfernen: {field}</translation>
    </message>
    <message>
        <source>Test shot: {procedure}</source>
        <translation>Probeschuss: {procedure}</translation>
    </message>
    <message>
        <source>That is: {condition}</source>
        <translation>Das heißt: {condition}</translation>
    </message>
    <message>
        <source>The game ends early when something befalls a side.</source>
        <translation>Das Spiel endet vorzeitig, wenn einer Seite etwas zustößt.</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Das Spiel endet</translation>
    </message>
    <message>
        <source>The heading “{name}” is neither a column’s number nor points, such as 7-9 or 46+.</source>
        <translation>Die Überschrift „{name}“ ist weder eine Spaltennummer noch eine Punktzahl wie 7-9 oder 46+.</translation>
    </message>
    <message>
        <source>The headings are column numbers</source>
        <translation>Die Überschriften sind Spaltennummern</translation>
    </message>
    <message>
        <source>The headings are points</source>
        <translation>Die Überschriften sind Punkte</translation>
    </message>
    <message>
        <source>The headings “{first}” to “{last}” are taken as column numbers. The chart “{picker}” gives the points for each.</source>
        <translation>Die Überschriften „{first}“ bis „{last}“ gelten als Spaltennummern. Die Tabelle „{picker}“ nennt die Punkte für jede.</translation>
    </message>
    <message>
        <source>The headings “{first}” to “{last}” are taken as points, and the chart “{picker}” now follows them.</source>
        <translation>Die Überschriften „{first}“ bis „{last}“ gelten als Punkte, und die Tabelle „{picker}“ folgt ihnen nun.</translation>
    </message>
    <message>
        <source>The headings “{first}” to “{last}” are taken as points.</source>
        <translation>Die Überschriften „{first}“ bis „{last}“ gelten als Punkte.</translation>
    </message>
    <message>
        <source>The module “{id}” needs a [[{kind}]] “{need}”, which this book does not have.</source>
        <translation>Das Modul „{id}“ braucht ein [[{kind}]] „{need}“, das diesem Buch fehlt.</translation>
    </message>
    <message>
        <source>The player may wait</source>
        <translation>Der Spieler darf warten</translation>
    </message>
    <message>
        <source>The result “{id}” can never come up, since {dice} shows {most} at most.</source>
        <translation>Das Ergebnis „{id}“ kann nie eintreten, da {dice} höchstens {most} zeigt.</translation>
    </message>
    <message>
        <source>The rows are read by a throw of {dice}.</source>
        <translation>Die Zeilen werden mit einem Wurf von {dice} gelesen.</translation>
    </message>
    <message>
        <source>The rule set has its own “{id}”, which this replaces.</source>
        <translation>Das Regelwerk hat ein eigenes „{id}“, das hierdurch ersetzt wird.</translation>
    </message>
    <message>
        <source>The rule set has no “{id}” of this kind to replace.</source>
        <translation>Das Regelwerk hat kein „{id}“ dieser Art, das ersetzt werden könnte.</translation>
    </message>
    <message>
        <source>The rule set’s: {option}</source>
        <translation>Wie im Regelwerk: {option}</translation>
    </message>
    <message>
        <source>The rules themselves choose among these, so one that you add would never be used.</source>
        <translation>Die Regeln wählen selbst unter diesen; ein hinzugefügter Eintrag würde nie verwendet.</translation>
    </message>
    <message>
        <source>The table has this chart’s rows across its top, so it was turned.</source>
        <translation>Die Zeilen dieser Tabelle standen oben quer, darum wurde sie gedreht.</translation>
    </message>
    <message>
        <source>The table now has {n} columns, and shifts stop at the last.</source>
        <translation>Die Tabelle hat nun {n} Spalten, und Verschiebungen enden bei der letzten.</translation>
    </message>
    <message>
        <source>The total is never above</source>
        <translation>Die Summe ist nie über</translation>
    </message>
    <message>
        <source>The total is never below</source>
        <translation>Die Summe ist nie unter</translation>
    </message>
    <message>
        <source>There is no module “{id}”.</source>
        <translation>Es gibt kein Modul „{id}“.</translation>
    </message>
    <message>
        <source>These are the headings of “{chart}”. Paste the table there.</source>
        <translation>Das sind die Überschriften von „{chart}“. Fügen Sie die Tabelle dort ein.</translation>
    </message>
    <message>
        <source>These columns are looked up by their number, not by points. If your book heads them with points, paste the table again.</source>
        <translation>Diese Spalten werden nach ihrer Nummer gelesen, nicht nach Punkten. Stehen in Ihrem Buch Punkte darüber, fügen Sie die Tabelle noch einmal ein.</translation>
    </message>
    <message>
        <source>These headings are not known, so the columns are taken as: {columns}.</source>
        <translation>Diese Überschriften sind unbekannt, darum gelten die Spalten als: {columns}.</translation>
    </message>
    <message>
        <source>These modules use each other in a circle: {modules}.</source>
        <translation>Diese Module verwenden einander im Kreis: {modules}.</translation>
    </message>
    <message>
        <source>These no longer wait for it: {who}.</source>
        <translation>Diese warten nicht mehr darauf: {who}.</translation>
    </message>
    <message>
        <source>This game was set up without the option that this belongs to: {what}.</source>
        <translation>Dieses Spiel wurde ohne die Option aufgebaut, zu der dies gehört: {what}.</translation>
    </message>
    <message>
        <source>This one is done.</source>
        <translation>Diese ist fertig.</translation>
    </message>
    <message>
        <source>This table has {n} columns, but the chart “{picker}” gives points for {highest}.</source>
        <translation>Diese Tabelle hat {n} Spalten, aber die Tabelle „{picker}“ nennt Punkte für {highest}.</translation>
    </message>
    <message>
        <source>Those that are ticked have no units.</source>
        <translation>Die Angehakten haben keine Einheiten.</translation>
    </message>
    <message>
        <source>Tick nobody if it is for all</source>
        <translation>Nichts anhaken, wenn es für alle gilt</translation>
    </message>
    <message>
        <source>Tick the units, and fill in only what is to change for all of them.</source>
        <translation>Haken Sie die Einheiten an, und tragen Sie nur ein, was sich für alle ändern soll.</translation>
    </message>
    <message>
        <source>Ticked at first</source>
        <translation>Anfangs angehakt</translation>
    </message>
    <message>
        <source>To the dice</source>
        <translation>Zu den Würfeln</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>Warnung:</translation>
    </message>
    <message>
        <source>What is recorded about troops. A rule can read one, change it, or come up when it changes.</source>
        <translation>Was über Truppen festgehalten wird. Eine Regel kann es lesen, ändern oder bei einer Änderung fällig werden.</translation>
    </message>
    <message>
        <source>What {rules} offers a scenario</source>
        <translation>Was {rules} einem Szenario bietet</translation>
    </message>
    <message>
        <source>Whatever is chosen</source>
        <translation>Bei jeder Wahl</translation>
    </message>
    <message>
        <source>When each is lost</source>
        <translation>Bei jedem Verlust</translation>
    </message>
    <message>
        <source>When the phase ends</source>
        <translation>Am Ende der Phase</translation>
    </message>
    <message>
        <source>When the turn ends</source>
        <translation>Am Ende des Spielzugs</translation>
    </message>
    <message>
        <source>Whoever it is for</source>
        <translation>Für wen es gilt</translation>
    </message>
    <message>
        <source>With it, the game lasts</source>
        <translation>Damit dauert das Spiel</translation>
    </message>
    <message>
        <source>Write replaces = true if you mean that, or else give it another id.</source>
        <translation>Schreiben Sie replaces = true, wenn Sie das meinen, oder geben Sie ihm eine andere Kennung.</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Your values for “{row}” are not used, since it counts as “{other}”.</source>
        <translation>Ihre Werte für „{row}“ werden nicht verwendet, da es als „{other}“ zählt.</translation>
    </message>
    <message>
        <source>becomes {value}</source>
        <translation>wird {value}</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>wird</translation>
    </message>
    <message>
        <source>ends at once</source>
        <translation>endet sofort</translation>
    </message>
    <message>
        <source>goes down by</source>
        <translation>sinkt um</translation>
    </message>
    <message>
        <source>goes on to the next turn</source>
        <translation>geht zum nächsten Spielzug</translation>
    </message>
    <message>
        <source>goes up by</source>
        <translation>steigt um</translation>
    </message>
    <message>
        <source>has lost a number of units</source>
        <translation>eine Zahl von Einheiten verloren hat</translation>
    </message>
    <message>
        <source>has no units left</source>
        <translation>keine Einheiten mehr hat</translation>
    </message>
    <message>
        <source>holds a number of objectives</source>
        <translation>eine Zahl von Zielen hält</translation>
    </message>
    <message>
        <source>loses one of those ticked</source>
        <translation>einen der Angehakten verliert</translation>
    </message>
    <message>
        <source>meets the rules’ test: {what}</source>
        <translation>die Bedingung der Regeln erfüllt: {what}</translation>
    </message>
    <message>
        <source>must roll: {what}</source>
        <translation>muss würfeln: {what}</translation>
    </message>
    <message>
        <source>{change}, for {count} {count|turn|turns}</source>
        <translation>{change}, für {count} {count|Spielzug|Spielzüge}</translation>
    </message>
    <message>
        <source>{count} {count|warning|warnings}.</source>
        <translation>{count} {count|Warnung|Warnungen}.</translation>
    </message>
    <message>
        <source>{field} (can only be read)</source>
        <translation>{field} (nur lesbar)</translation>
    </message>
    <message>
        <source>{label} – {id}</source>
        <translation>{label} – {id}</translation>
    </message>
    <message>
        <source>{module} (left out of this scenario)</source>
        <translation>{module} (in diesem Szenario weggelassen)</translation>
    </message>
    <message>
        <source>{module} (with the option {option})</source>
        <translation>{module} (mit der Option {option})</translation>
    </message>
    <message>
        <source>{name} (rule set)</source>
        <translation>{name} (Regelwerk)</translation>
    </message>
    <message>
        <source>{name} is now your own rule set, in {folder}. Fill in its values under My charts, or edit its text in the scenario editor.</source>
        <translation>{name} ist nun Ihr eigenes Regelwerk, in {folder}. Tragen Sie seine Werte unter Meine Tabellen ein, oder bearbeiten Sie seinen Text im Szenario-Editor.</translation>
    </message>
    <message>
        <source>{n} empty {n|cell changes|cells change} nothing. For no effect, put a dash.</source>
        <translation>{n} leere {n|Zelle ändert|Zellen ändern} nichts. Für keine Wirkung setzen Sie einen Strich.</translation>
    </message>
    <message>
        <source>{n} empty {n|cell is|cells are} taken as a dash.</source>
        <translation>{n} leere {n|Zelle gilt|Zellen gelten} als Strich.</translation>
    </message>
    <message>
        <source>{n} house {n|value is|values are} left, in {charts} {charts|chart|charts}.</source>
        <translation>Noch {n} {n|Hauswert|Hauswerte} in {charts} {charts|Tabelle|Tabellen}.</translation>
    </message>
    <message>
        <source>{n} of them {n|is|are} in this chart.</source>
        <translation>{n} davon {n|steht|stehen} in dieser Tabelle.</translation>
    </message>
    <message>
        <source>{time} is before the game, which starts at {start}.</source>
        <translation>{time} liegt vor dem Spiel, das um {start} beginnt.</translation>
    </message>
    <message>
        <source>{time} is outside the game, which runs from {start} to {end}.</source>
        <translation>{time} liegt außerhalb des Spiels, das von {start} bis {end} dauert.</translation>
    </message>
    <message>
        <source>{time} is taken for the morning after the game starts at {start}.</source>
        <translation>{time} gilt als der Morgen nach dem Spielbeginn um {start}.</translation>
    </message>
    <message>
        <source>{who} is held, and no rule releases it.</source>
        <translation>{who} wird zurückgehalten, und keine Regel gibt die Truppe frei.</translation>
    </message>
    <message>
        <source>{who} is yet to arrive, and no rule brings it on.</source>
        <translation>{who} soll noch eintreffen, und keine Regel bringt die Truppe ins Spiel.</translation>
    </message>
    <message>
        <source>{who}: every leader</source>
        <translation>{who}: jeder Anführer</translation>
    </message>
    <message>
        <source>{who}: every unit</source>
        <translation>{who}: jede Einheit</translation>
    </message>
    <message>
        <source>“turns” is the number of turns, so {text} makes a game of {count} turns.</source>
        <translation>„turns“ ist die Zahl der Spielzüge; {text} ergibt also ein Spiel von {count} Spielzügen.</translation>
    </message>
    <message>
        <source>“turn” is the length of a turn, so each lasts {count} minutes.</source>
        <translation>„turn“ ist die Länge eines Spielzugs; jeder dauert also {count} Minuten.</translation>
    </message>
    <message>
        <source>“{id}” can never apply: no turn of the game fits it.</source>
        <translation>„{id}“ kann nie gelten: Kein Spielzug passt dazu.</translation>
    </message>
    <message>
        <source>“{id}” can never fire, since none of those it is for starts as {presence}.</source>
        <translation>„{id}“ kann nie greifen, da keiner der Betroffenen als {presence} beginnt.</translation>
    </message>
    <message>
        <source>“{id}” has no trigger, so it never comes up by itself.</source>
        <translation>„{id}“ hat keinen Auslöser und wird daher nie von selbst fällig.</translation>
    </message>
    <message>
        <source>“{id}” is nearly the rule set’s “{other}”, but does not replace it.</source>
        <translation>„{id}“ gleicht fast „{other}“ aus dem Regelwerk, ersetzt es aber nicht.</translation>
    </message>
    <message>
        <source>“{name}” is new, and counts where you give it a distance. Its other values start as house copies of “{like}”: see {charts}.</source>
        <translation>„{name}“ ist neu und zählt, wo Sie eine Entfernung angeben. Die übrigen Werte beginnen als Hauskopien von „{like}“: siehe {charts}.</translation>
    </message>
    <message>
        <source>“{name}” is not used until it has distances of its own in the chart “{chart}”.</source>
        <translation>„{name}“ wird erst verwendet, wenn es in der Tabelle „{chart}“ eigene Entfernungen hat.</translation>
    </message>
    <message>
        <source>“{name}” is taken for “{row}”, which then comes twice. Leave it out, or first add it as a row of its own.</source>
        <translation>„{name}“ gilt als „{row}“, das dann doppelt vorkommt. Lassen Sie es weg, oder fügen Sie es zuerst als eigene Zeile hinzu.</translation>
    </message>
    <message>
        <source>“{name}” is taken for “{row}”.</source>
        <translation>„{name}“ gilt als „{row}“.</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>„{name}“</translation>
    </message>
    <message>
        <source>“{text}” is below 0, and a distance cannot be.</source>
        <translation>„{text}“ ist unter 0, was eine Entfernung nicht sein kann.</translation>
    </message>
    <message>
        <source>“{text}” is neither a time, such as 17:30, nor a turn, such as turn 3.</source>
        <translation>„{text}“ ist weder eine Uhrzeit wie 17:30 noch ein Spielzug wie Spielzug 3.</translation>
    </message>
    <message>
        <source>“{total}” is never above {cap}, so it reaches no later column.</source>
        <translation>„{total}“ ist nie über {cap} und erreicht daher keine spätere Spalte.</translation>
    </message>
    <message>
        <source>How many show {score} or more?</source>
        <translation>Wie viele zeigen {score} oder mehr?</translation>
    </message>
    <message>
        <source>How many show {score}?</source>
        <translation>Wie viele zeigen {score}?</translation>
    </message>
    <message>
        <source>This throw is new: {what}.</source>
        <translation>Dieser Wurf ist neu: {what}.</translation>
    </message>
    <message>
        <source>Type what was thrown. Enter in an empty box has Brevet roll the rest.</source>
        <translation>Tippen Sie, was geworfen wurde. Mit Enter in einem leeren Feld würfelt Brevet den Rest.</translation>
    </message>
    <message>
        <source>“{text}” may be a total, but each die counts here. Give the faces apart, as in 5, 6.</source>
        <translation>„{text}“ kann eine Summe sein, aber hier zählt jeder Würfel. Geben Sie die Augen getrennt an, etwa 5, 6.</translation>
    </message>
    <message>
        <source>The game ends because {side} {fate}.</source>
        <translation>Das Spiel endet, weil {side} {fate}.</translation>
    </message>
    <message>
        <source>The number of turns depends on a set-up option. Change it there, or clear it first.</source>
        <translation>Die Zahl der Spielzüge hängt von einer Aufbauoption ab. Ändern Sie sie dort, oder löschen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>has lost one that it could not spare</source>
        <translation>jemand Unentbehrlichen verloren hat</translation>
    </message>
    <message>
        <source>{what} ({words})</source>
        <translation>{what} ({words})</translation>
    </message>
    <message>
        <source>“{text}” could be morning or evening. Add am or pm.</source>
        <translation>„{text}“ kann morgens oder abends sein. Ergänzen Sie am oder pm.</translation>
    </message>
    <message>
        <source>A later line says otherwise, and the first was kept.</source>
        <translation>Eine spätere Zeile sagt etwas anderes; die erste gilt.</translation>
    </message>
    <message>
        <source>A name with no strength is taken to be a unit</source>
        <translation>Ein Name ohne Stärke wird als Einheit gelesen</translation>
    </message>
    <message>
        <source>A second command of the same name may begin another side or a larger command</source>
        <translation>Mit einem zweiten Verband gleichen Namens beginnt vielleicht eine andere Seite oder ein größerer Verband</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Wie aufgeführt</translation>
    </message>
    <message>
        <source>Brevet cannot read this kind of file. Open it in its own program, copy the list and paste it here, or save it as .xlsx, CSV or text.</source>
        <translation>Brevet kann diese Dateiart nicht lesen. Öffnen Sie die Datei in ihrem Programm, kopieren Sie die Liste und fügen Sie sie hier ein, oder speichern Sie sie als .xlsx, CSV oder Text.</translation>
    </message>
    <message>
        <source>Brevet had to guess. Look at the {count} {count|note|notes}, mend what is wrong, and click “I have checked these”.</source>
        <translation>Brevet musste raten. Sehen Sie sich {count} {count|Hinweis|Hinweise} an, berichtigen Sie Falsches und klicken Sie auf „Alles geprüft“.</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Überschriften</translation>
    </message>
    <message>
        <source>It is kept as “{name}”.</source>
        <translation>Unter „{name}“ aufbewahrt.</translation>
    </message>
    <message>
        <source>Lists the rosters that are kept by name, and the words that have been taught.</source>
        <translation>Listet die unter einem Namen aufbewahrten Armeelisten und die gelernten Wörter auf.</translation>
    </message>
    <message>
        <source>No heading says so, but a side is taken to begin here: {name}.</source>
        <translation>Keine Überschrift sagt es, aber hier wird der Beginn einer Seite angenommen: {name}.</translation>
    </message>
    <message>
        <source>No unit of the scenario has the name of one in that game. Say which follows which.</source>
        <translation>Keine Einheit des Szenarios heißt wie eine in jenem Spiel. Geben Sie an, welche auf welche folgt.</translation>
    </message>
    <message>
        <source>None of those that are selected has {field}.</source>
        <translation>Nichts in der Auswahl hat {field}.</translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Says what a word means in an order of battle, and keeps that.</source>
        <translation>Legt fest, was ein Wort in einer Schlachtordnung bedeutet, und merkt es sich.</translation>
    </message>
    <message>
        <source>That game was played with {earlier}, and this scenario is for {rules}.</source>
        <translation>Jenes Spiel wurde mit {earlier} gespielt, dieses Szenario ist für {rules}.</translation>
    </message>
    <message>
        <source>The earlier game has no “{id}” of that kind.</source>
        <translation>Das frühere Spiel hat kein „{id}“ dieser Art.</translation>
    </message>
    <message>
        <source>The officer of a single unit is left out</source>
        <translation>Der Offizier einer einzelnen Einheit wird weggelassen</translation>
    </message>
    <message>
        <source>The scenario has no unit or leader “{id}”.</source>
        <translation>Das Szenario hat keine Einheit und keinen Anführer „{id}“.</translation>
    </message>
    <message>
        <source>The share of losses that return is from 0 to 100 per cent.</source>
        <translation>Der Anteil der zurückkehrenden Verluste liegt zwischen 0 und 100 Prozent.</translation>
    </message>
    <message>
        <source>The spreadsheet has turned this name into a date.</source>
        <translation>Die Tabellenkalkulation hat aus diesem Namen ein Datum gemacht.</translation>
    </message>
    <message>
        <source>These rules give units no strength, so losses cannot decide the game.</source>
        <translation>Diese Regeln geben Einheiten keine Stärke, daher können Verluste das Spiel nicht entscheiden.</translation>
    </message>
    <message>
        <source>This is as you left it. Clear starts afresh.</source>
        <translation>So haben Sie es verlassen. „Leeren“ beginnt von vorn.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>{count} surviving {count|unit has|units have} no place in this scenario.</source>
        <translation>{count} überlebende {count|Einheit hat|Einheiten haben} keinen Platz in diesem Szenario.</translation>
    </message>
    <message>
        <source>{count} {count|line is|lines are} now taken as: {role}.</source>
        <translation>{count} {count|Zeile gilt|Zeilen gelten} jetzt als: {role}.</translation>
    </message>
    <message>
        <source>{count} {count|note|notes} to check</source>
        <translation>{count} {count|Hinweis|Hinweise} zu prüfen</translation>
    </message>
    <message>
        <source>{field} can be at most {most}, so that is taken in place of {value}.</source>
        <translation>{field}: höchstens {most} ist möglich und gilt daher statt {value}.</translation>
    </message>
    <message>
        <source>{field} is changed for {count}.</source>
        <translation>{field} wurde bei {count} geändert.</translation>
    </message>
    <message>
        <source>{field} is rounded to the nearest</source>
        <translation>{field} wird gerundet</translation>
    </message>
    <message>
        <source>{field} worked out from {counted}, at {per} each</source>
        <translation>{field} aus {counted} errechnet, zu je {per}</translation>
    </message>
    <message>
        <source>{file} is given for several sides, but has no heading “{side}”. Put each side’s name on a line above its army. For two equal armies, give a copy of the file.</source>
        <translation>{file} ist für mehrere Seiten angegeben, hat aber keine Überschrift „{side}“. Schreiben Sie den Namen jeder Seite in eine Zeile über ihre Armee. Für zwei gleiche Armeen geben Sie eine Kopie der Datei an.</translation>
    </message>
    <message>
        <source>{one} and {other} do not go together.</source>
        <translation>{one} und {other} passen nicht zusammen.</translation>
    </message>
    <message>
        <source>{side} has lost the smallest share of its strength.</source>
        <translation>{side} hat den kleinsten Anteil der Stärke verloren.</translation>
    </message>
    <message>
        <source>{side} has no units. Paste its list under its own tab. If this list holds both armies, click the line at which the second begins, and choose This line is → Side.</source>
        <translation>{side} hat keine Einheiten. Fügen Sie die Liste unter dem eigenen Reiter ein. Enthält diese Liste beide Armeen, klicken Sie auf die Zeile, mit der die zweite beginnt, und wählen Sie „Zeile ist → Seite“.</translation>
    </message>
    <message>
        <source>{side} wins</source>
        <translation>{side} gewinnt</translation>
    </message>
    <message>
        <source>{units} {units|unit|units}</source>
        <translation>{units} {units|Einheit|Einheiten}</translation>
    </message>
    <message>
        <source>“{id}” has no options.</source>
        <translation>„{id}“ hat keine Optionen.</translation>
    </message>
    <message>
        <source>“{word}” has not been taught.</source>
        <translation>„{word}“ wurde nicht gelernt.</translation>
    </message>
    <message>
        <source>“{word}” is kept for all rosters of these rules.</source>
        <translation>„{word}“ gilt nun für alle Armeelisten dieser Regeln.</translation>
    </message>
    <message>
        <source>One line is taken as several units, and each is given all that it states</source>
        <translation>Eine Zeile wird als mehrere Einheiten gelesen, und jede erhält alles, was dort steht</translation>
    </message>
    <message>
        <source>Same unit</source>
        <translation>Dieselbe Einheit</translation>
    </message>
    <message>
        <source>These are the survivors of {game}, with {share}% of the losses back.</source>
        <translation>Dies sind die Überlebenden aus {game}; {share} % der Verluste sind zurück.</translation>
    </message>
    <message>
        <source>Undo brings back the list that was here.</source>
        <translation>„Rückgängig“ holt die vorige Liste zurück.</translation>
    </message>
    <message>
        <source>{side} has lost {lost} of {full}</source>
        <translation>{side} hat {lost} von {full} verloren</translation>
    </message>
    <message>
        <source>The name of the file is too long.</source>
        <translation>Der Name der Datei ist zu lang.</translation>
    </message>
    <message>
        <source>Windows does not allow “{part}” in this name: {file}</source>
        <translation>Windows erlaubt „{part}“ in diesem Namen nicht: {file}</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 0 bis 65535.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accepted, and waiting for dice</source>
        <translation>Angenommen, wartet auf Würfel</translation>
    </message>
    <message>
        <source>After a restart the phones will need new codes.</source>
        <translation>Nach einem Neustart brauchen die Handys neue Codes.</translation>
    </message>
    <message>
        <source>All who have this code are shut out, and the seat gets a new one.</source>
        <translation>Wer diesen Code hat, wird ausgesperrt, und der Platz bekommt einen neuen.</translation>
    </message>
    <message>
        <source>An order may have {count} letters at most.</source>
        <translation>Ein Befehl darf höchstens {count} Zeichen haben.</translation>
    </message>
    <message>
        <source>Another site may not send this.</source>
        <translation>Eine andere Website darf das nicht senden.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>As far as your side knows</source>
        <translation>Soweit Ihre Seite weiß</translation>
    </message>
    <message>
        <source>Ask the player</source>
        <translation>Spieler fragen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Brevet could not do that. Tell the umpire.</source>
        <translation>Brevet konnte das nicht ausführen. Sagen Sie es dem Spielleiter.</translation>
    </message>
    <message>
        <source>Brevet rolls</source>
        <translation>Brevet würfelt</translation>
    </message>
    <message>
        <source>Catching up…</source>
        <translation>Wird aktualisiert …</translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation>Einzelheiten ändern</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Declared by phone: {side}.</source>
        <translation>Per Handy angesagt: {side}.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Dice by phone: {sides}.</source>
        <translation>Würfel per Handy: {sides}.</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Jeder Spielzug</translation>
    </message>
    <message>
        <source>Enter the throw first.</source>
        <translation>Geben Sie zuerst den Wurf ein.</translation>
    </message>
    <message>
        <source>Enter the throw</source>
        <translation>Wurf eingeben</translation>
    </message>
    <message>
        <source>Entered on the umpire’s phone.</source>
        <translation>Am Handy des Spielleiters eingegeben.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>If left empty:</source>
        <translation>Wenn leer:</translation>
    </message>
    <message>
        <source>It leaves a question open: {what}. Mend it.</source>
        <translation>Eine Frage ist noch offen: {what}. Bitte ändern.</translation>
    </message>
    <message>
        <source>Its throws count at once</source>
        <translation>Ihre Würfe zählen sofort</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>No answer came. Tap again once you are connected: it will not count twice.</source>
        <translation>Es kam keine Antwort. Tippen Sie erneut, sobald Sie verbunden sind: Es zählt nicht doppelt.</translation>
    </message>
    <message>
        <source>No connection. This may be out of date. Trying again…</source>
        <translation>Keine Verbindung. Die Anzeige kann veraltet sein. Neuer Versuch …</translation>
    </message>
    <message>
        <source>Nobody is connected</source>
        <translation>Niemand ist verbunden</translation>
    </message>
    <message>
        <source>Not used: it was no longer due</source>
        <translation>Nicht verwendet: Es war nicht mehr fällig</translation>
    </message>
    <message>
        <source>Only the umpire and your own side can read it.</source>
        <translation>Nur der Spielleiter und Ihre eigene Seite können ihn lesen.</translation>
    </message>
    <message>
        <source>Only the umpire may overrule, or add to what the rules give.</source>
        <translation>Nur der Spielleiter darf sich über die Regeln hinwegsetzen oder sie ergänzen.</translation>
    </message>
    <message>
        <source>Only the umpire may skip this.</source>
        <translation>Nur der Spielleiter darf das überspringen.</translation>
    </message>
    <message>
        <source>Only this computer can open these: add --lan for phones. Ctrl+C stops the server.</source>
        <translation>Nur dieser Computer kann diese öffnen: Für Handys --lan angeben. Strg+C beendet den Server.</translation>
    </message>
    <message>
        <source>Overrule and roll</source>
        <translation>Trotzdem würfeln</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Trotzdem</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Port {port} cannot be opened. Another program may be using it.</source>
        <translation>Port {port} lässt sich nicht öffnen. Vielleicht nutzt ihn ein anderes Programm.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Abwickeln</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Sealed order from {side}: “{order}”</source>
        <translation>Versiegelter Befehl von {side}: „{order}“</translation>
    </message>
    <message>
        <source>Sealed order</source>
        <translation>Versiegelter Befehl</translation>
    </message>
    <message>
        <source>Sealed order: “{order}”</source>
        <translation>Versiegelter Befehl: „{order}“</translation>
    </message>
    <message>
        <source>Send the throw</source>
        <translation>Wurf senden</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Serves the game to the phones around the table, until it is stopped.</source>
        <translation>Stellt das Spiel den Handys am Tisch bereit, bis es beendet wird.</translation>
    </message>
    <message>
        <source>Show each side only its own code. Ctrl+C stops the server.</source>
        <translation>Zeigen Sie jeder Seite nur ihren eigenen Code. Strg+C beendet den Server.</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Still to be thrown by {side}: {dice}.</source>
        <translation>Noch zu würfeln von {side}: {dice}.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>That can be done only at the desk.</source>
        <translation>Das geht nur am Computer.</translation>
    </message>
    <message>
        <source>That can no longer be taken back. Ask the umpire.</source>
        <translation>Das lässt sich nicht mehr zurücknehmen. Fragen Sie den Spielleiter.</translation>
    </message>
    <message>
        <source>That declaration is no longer waiting.</source>
        <translation>Diese Ansage wartet nicht mehr.</translation>
    </message>
    <message>
        <source>That is no longer due.</source>
        <translation>Das ist nicht mehr fällig.</translation>
    </message>
    <message>
        <source>That is not for your side to answer.</source>
        <translation>Das hat nicht Ihre Seite zu beantworten.</translation>
    </message>
    <message>
        <source>That is not something that your side can declare now.</source>
        <translation>Das kann Ihre Seite jetzt nicht ansagen.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Das stimmt</translation>
    </message>
    <message>
        <source>That throw is no longer wanted.</source>
        <translation>Dieser Wurf wird nicht mehr gebraucht.</translation>
    </message>
    <message>
        <source>That throw is not yours to enter.</source>
        <translation>Diesen Wurf dürfen Sie nicht eingeben.</translation>
    </message>
    <message>
        <source>The body must be sent as application/json.</source>
        <translation>Der Inhalt muss als application/json gesendet werden.</translation>
    </message>
    <message>
        <source>The game has moved on in the meantime. Look at the latest result, then try again.</source>
        <translation>Das Spiel ist inzwischen weitergegangen. Sehen Sie sich das letzte Ergebnis an und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The order is empty.</source>
        <translation>Der Befehl ist leer.</translation>
    </message>
    <message>
        <source>The port that the phones had is in use, so they need the new codes.</source>
        <translation>Der bisherige Port ist belegt, daher brauchen die Handys die neuen Codes.</translation>
    </message>
    <message>
        <source>The request is not understood.</source>
        <translation>Die Anfrage ist unverständlich.</translation>
    </message>
    <message>
        <source>The table’s screen</source>
        <translation>Bildschirm am Tisch</translation>
    </message>
    <message>
        <source>The umpire declined it</source>
        <translation>Der Spielleiter hat abgelehnt</translation>
    </message>
    <message>
        <source>The umpire took it over.</source>
        <translation>Der Spielleiter hat übernommen.</translation>
    </message>
    <message>
        <source>There is no seat “{id}”.</source>
        <translation>Es gibt keinen Platz „{id}“.</translation>
    </message>
    <message>
        <source>This address leads to no seat. Ask the umpire for a new code.</source>
        <translation>Diese Adresse führt zu keinem Platz. Bitten Sie den Spielleiter um einen neuen Code.</translation>
    </message>
    <message>
        <source>This came from a phone, but was not used, since it is no longer due: {what}.</source>
        <translation>Dies kam von einem Handy, wurde aber nicht verwendet, da es nicht mehr fällig ist: {what}.</translation>
    </message>
    <message>
        <source>This can only be accepted or declined.</source>
        <translation>Das lässt sich nur annehmen oder ablehnen.</translation>
    </message>
    <message>
        <source>This computer is on no network. Join the Wi-Fi or a phone’s hotspot first.</source>
        <translation>Dieser Computer ist in keinem Netz. Verbinden Sie ihn zuerst mit dem WLAN oder dem Hotspot eines Handys.</translation>
    </message>
    <message>
        <source>This seat may not do that.</source>
        <translation>Dieser Platz darf das nicht.</translation>
    </message>
    <message>
        <source>Ticked, you may throw now or once the umpire has accepted. Otherwise Brevet rolls for you.</source>
        <translation>Mit Haken würfeln Sie jetzt oder nachdem der Spielleiter angenommen hat. Sonst würfelt Brevet für Sie.</translation>
    </message>
    <message>
        <source>Too many declarations are waiting. Let the umpire catch up.</source>
        <translation>Zu viele Ansagen warten. Lassen Sie den Spielleiter aufholen.</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Dies zurücknehmen</translation>
    </message>
    <message>
        <source>Waiting for the umpire</source>
        <translation>Wartet auf den Spielleiter</translation>
    </message>
    <message>
        <source>We throw our own dice</source>
        <translation>Wir würfeln selbst</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>You can declare only for your own side’s units.</source>
        <translation>Sie können nur für Einheiten Ihrer Seite ansagen.</translation>
    </message>
    <message>
        <source>Your throw</source>
        <translation>Ihr Wurf</translation>
    </message>
    <message>
        <source>{count} connected</source>
        <translation>Verbunden: {count}</translation>
    </message>
    <message>
        <source>{side} declares</source>
        <translation>{side} sagt an</translation>
    </message>
    <message>
        <source>“{name}” is not on this form. Only the umpire may change that.</source>
        <translation>„{name}“ steht nicht auf diesem Formular. Das darf nur der Spielleiter ändern.</translation>
    </message>
    <message>
        <source>A phone has already answered this: {what}. Accept, mend or decline that first.</source>
        <translation>Ein Handy hat das schon beantwortet: {what}. Nehmen Sie das zuerst an, ändern Sie es oder lehnen Sie es ab.</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>Trotzdem annehmen</translation>
    </message>
    <message>
        <source>If you accept, Brevet rolls {dice}.</source>
        <translation>Wenn Sie annehmen, würfelt Brevet {dice}.</translation>
    </message>
    <message>
        <source>No phone can be asked for it without telling a secret.</source>
        <translation>Kein Handy kann danach gefragt werden, ohne ein Geheimnis zu verraten.</translation>
    </message>
    <message>
        <source>Or type it</source>
        <translation>Oder eintippen</translation>
    </message>
    <message>
        <source>Still to answer:</source>
        <translation>Noch zu beantworten:</translation>
    </message>
    <message>
        <source>Still waiting from the phones ({count}): {what}.</source>
        <translation>Von den Handys wartet noch ({count}): {what}.</translation>
    </message>
    <message>
        <source>Suggested:</source>
        <translation>Vorschlag:</translation>
    </message>
    <message>
        <source>The umpire has put back an action.</source>
        <translation>Der Spielleiter hat eine Aktion wiederhergestellt.</translation>
    </message>
    <message>
        <source>The umpire has taken back an action.</source>
        <translation>Der Spielleiter hat eine Aktion zurückgenommen.</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Das ganze Protokoll</translation>
    </message>
    <message>
        <source>This was declared in another phase.</source>
        <translation>Das wurde in einer anderen Phase angesagt.</translation>
    </message>
    <message>
        <source>Type the throw</source>
        <translation>Wurf eintippen</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>{side} has thrown</source>
        <translation>{side} hat gewürfelt</translation>
    </message>
    <message>
        <source>{side} is to throw</source>
        <translation>{side} muss würfeln</translation>
    </message>
    <message>
        <source>Choose Invite phones in the Game menu to see what waits.</source>
        <translation>Wählen Sie im Menü Spiel „Handys einladen“, um zu sehen, was wartet.</translation>
    </message>
    <message>
        <source>Entry {number} has already played this for the same unit.</source>
        <translation>Eintrag {number} hat das schon für dieselbe Einheit gespielt.</translation>
    </message>
    <message>
        <source>Enter the new throw, or press Resolve again if this one is right.</source>
        <translation>Den neuen Wurf eingeben oder noch einmal Abwickeln drücken, wenn dieser stimmt.</translation>
    </message>
    <message>
        <source>The dice have changed, so enter the throw again.</source>
        <translation>Die Würfel haben sich geändert. Bitte den Wurf neu eingeben.</translation>
    </message>
    <message>
        <source>This is for another unit, so the phone’s declaration and its dice go on waiting. Decline it if it was a slip.</source>
        <translation>Dies gilt einer anderen Einheit, daher warten die Ansage vom Handy und ihr Wurf weiter. War sie ein Versehen, lehnen Sie sie ab.</translation>
    </message>
</context>
<context>
    <name>PickUpDialog</name>
    <message>
        <source>Pick-up game</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>&amp;Rule set</source>
        <translation>&amp;Regelwerk</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>&amp;First side</source>
        <translation>&amp;Erste Seite</translation>
    </message>
    <message>
        <source>Name of the first side</source>
        <translation>Name der ersten Seite</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>&amp;Second side</source>
        <translation>&amp;Zweite Seite</translation>
    </message>
    <message>
        <source>Name of the second side</source>
        <translation>Name der zweiten Seite</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Truppenlisten</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Spielzug</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>The smaller share of losses wins</source>
        <translation>Kleinerer Verlustanteil gewinnt</translation>
    </message>
</context>
<context>
    <name>PracticeOffer</name>
    <message>
        <source>New to Brevet?</source>
        <translation>Neu bei Brevet?</translation>
    </message>
    <message>
        <source>Nothing is saved, and you can leave at any time.</source>
        <translation>Nichts wird gespeichert, und Sie können jederzeit aufhören.</translation>
    </message>
    <message>
        <source>Play the practice turn</source>
        <translation>Übungszug spielen</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Print-&amp;out</source>
        <translation>A&amp;usdruck</translation>
    </message>
    <message>
        <source>Print-out</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Für</translation>
    </message>
    <message>
        <source>Whose view</source>
        <translation>Wessen Sicht</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>Spiel&amp;zug</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Spielzug</translation>
    </message>
    <message>
        <source>With &amp;workings</source>
        <translation>Mit &amp;Rechenweg</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Print &amp;each turn as it ends</source>
        <translation>&amp;Jeden Spielzug an seinem Ende drucken</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Where each turn goes</source>
        <translation>Wohin jeder Spielzug geht</translation>
    </message>
    <message>
        <source>The printer used last</source>
        <translation>Zuletzt benutzter Drucker</translation>
    </message>
    <message>
        <source>PDFs beside the game</source>
        <translation>PDFs neben dem Spiel</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Whose view of each turn</source>
        <translation>Wessen Sicht auf jeden Spielzug</translation>
    </message>
    <message>
        <source>With workings</source>
        <translation>Mit Rechenweg</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>With &amp;undone entries</source>
        <translation>Mit Rück&amp;gängigem</translation>
    </message>
</context>
<context>
    <name>ProcedureForm</name>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Declines what is due.</source>
        <translation>Lässt aus, was fällig ist.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>A box that is left empty is rolled.</source>
        <translation>Für leere Felder wird gewürfelt.</translation>
    </message>
</context>
<context>
    <name>QuickEntry</name>
    <message>
        <source>Quick entry</source>
        <translation>Schnelleingabe</translation>
    </message>
    <message>
        <source>Preview of the quick entry</source>
        <translation>Vorschau der Schnelleingabe</translation>
    </message>
</context>
<context>
    <name>RosterImportPanel</name>
    <message>
        <source>Order of &amp;battle</source>
        <translation>&amp;Schlachtordnung</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Text, CSV, .xlsx, or a game for its survivors</source>
        <translation>Text, CSV, .xlsx oder ein Spiel für seine Überlebenden</translation>
    </message>
    <message>
        <source>Order of battle as text</source>
        <translation>Schlachtordnung als Text</translation>
    </message>
    <message>
        <source>Paste an order of battle or rows of a spreadsheet here, or open a file. A finished game gives its survivors.</source>
        <translation>Fügen Sie hier eine Schlachtordnung oder Tabellenzeilen ein, oder öffnen Sie eine Datei. Ein beendetes Spiel liefert seine Überlebenden.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>Verschieben &amp;nach</translation>
    </message>
    <message>
        <source>Roster as read</source>
        <translation>Truppenliste wie gelesen</translation>
    </message>
    <message>
        <source>Double-click or press F2 to mend a cell. Untick what is not wanted.</source>
        <translation>Doppelklick oder F2 berichtigt eine Zelle. Entfernen Sie den Haken bei Unerwünschtem.</translation>
    </message>
    <message>
        <source>What was assumed or not read</source>
        <translation>Was angenommen oder nicht gelesen wurde</translation>
    </message>
    <message>
        <source>&amp;Kept</source>
        <translation>&amp;Aufbewahrt</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Hinweise</translation>
    </message>
    <message>
        <source>I have &amp;checked these</source>
        <translation>Alles ge&amp;prüft</translation>
    </message>
    <message>
        <source>&amp;This line is</source>
        <translation>&amp;Zeile ist</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Än&amp;dern</translation>
    </message>
    <message>
        <source>Co&amp;lumns</source>
        <translation>Spa&amp;lten</translation>
    </message>
    <message>
        <source>Teach a &amp;word</source>
        <translation>&amp;Wort lehren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
</context>
<context>
    <name>ScenarioEditor</name>
    <message>
        <source>Scenario editor</source>
        <translation>Szenario-Editor</translation>
    </message>
    <message>
        <source>&amp;New or open…</source>
        <translation>&amp;Neu oder öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Pass on as one &amp;file…</source>
        <translation>Als eine &amp;Datei weitergeben…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Save and &amp;play</source>
        <translation>Speichern und s&amp;pielen</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>Teile des Szenarios</translation>
    </message>
    <message>
        <source>Scenario and &amp;clock</source>
        <translation>Szenario und U&amp;hr</translation>
    </message>
    <message>
        <source>F&amp;orces</source>
        <translation>Streit&amp;kräfte</translation>
    </message>
    <message>
        <source>&amp;Victory</source>
        <translation>S&amp;ieg</translation>
    </message>
    <message>
        <source>Specia&amp;l rules</source>
        <translation>Sonderrege&amp;ln</translation>
    </message>
    <message>
        <source>For&amp;ecast</source>
        <translation>Pr&amp;ognose</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>SetUpList</name>
    <message>
        <source>Before the first turn</source>
        <translation>Vor dem ersten Spielzug</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Start a new game</source>
        <translation>Neues Spiel beginnen</translation>
    </message>
    <message>
        <source>Carry on with a game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Ältere Spiele zeigen</translation>
    </message>
    <message>
        <source>Or something else</source>
        <translation>Oder etwas anderes</translation>
    </message>
</context>
<context>
    <name>SubjectForm</name>
    <message>
        <source>Reason for the change</source>
        <translation>Grund der Änderung</translation>
    </message>
    <message>
        <source>Reason, for the log</source>
        <translation>Grund, für das Protokoll</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Abspalten</translation>
    </message>
    <message>
        <source>Makes a new unit with the name and strength entered, or with half the strength</source>
        <translation>Bildet eine neue Einheit mit dem eingegebenen Namen und der eingegebenen oder halben Stärke</translation>
    </message>
    <message>
        <source>Add unit</source>
        <translation>Neue Einheit</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Its leader</source>
        <translation>Sein Anführer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>All its units at once</source>
        <translation>Alle Einheiten auf einmal</translation>
    </message>
</context>
<context>
    <name>SurvivorsDialog</name>
    <message>
        <source>Start from survivors</source>
        <translation>Mit Überlebenden beginnen</translation>
    </message>
    <message>
        <source>Each unit follows the one of its name in the earlier game. Double-click to choose another.</source>
        <translation>Jede Einheit folgt der gleichnamigen im früheren Spiel. Mit Doppelklick wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>&amp;Losses that return</source>
        <translation>Zurückkehrende &amp;Verluste</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Add to the scenario</source>
        <translation>Zum Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Kind of rule</source>
        <translation>Art der Regel</translation>
    </message>
    <message>
        <source>The text that will be added</source>
        <translation>Der Text, der hinzugefügt wird</translation>
    </message>
    <message>
        <source>Show the &amp;text</source>
        <translation>&amp;Text zeigen</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
</context>
<context>
    <name>brevet::Armies</name>
    <message>
        <source>Search the rosters</source>
        <translation>Truppenlisten durchsuchen</translation>
    </message>
    <message>
        <source>Name or number</source>
        <translation>Name oder Nummer</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Truppenlisten</translation>
    </message>
</context>
<context>
    <name>brevet::ArmyList</name>
    <message>
        <source>Edit (F2)</source>
        <translation>Ändern (F2)</translation>
    </message>
</context>
<context>
    <name>brevet::CalculatorPage</name>
    <message>
        <source>Describe the units, then press Enter. Dice left blank are rolled.</source>
        <translation>Beschreiben Sie die Einheiten und drücken Sie die Eingabetaste. Leer gelassene Würfel werden geworfen.</translation>
    </message>
</context>
<context>
    <name>brevet::ChartEditor</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>&amp;Reset these cells</source>
        <translation>Diese Zellen &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Drop the current one</source>
        <translation>Aktuelle &amp;entfernen</translation>
    </message>
    <message>
        <source>Change its &amp;limit…</source>
        <translation>&amp;Grenze ändern…</translation>
    </message>
    <message>
        <source>Import charts</source>
        <translation>Tabellen importieren</translation>
    </message>
    <message>
        <source>Charts (*.toml)</source>
        <translation>Tabellen (*.toml)</translation>
    </message>
    <message>
        <source>Export charts</source>
        <translation>Tabellen exportieren</translation>
    </message>
    <message>
        <source>&amp;Modifiers</source>
        <translation>&amp;Modifikatoren</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Zeilen</translation>
    </message>
    <message>
        <source>The new band goes &amp;up to:</source>
        <translation>Der neue Bereich geht &amp;bis:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>The current band goes &amp;up to:</source>
        <translation>Der aktuelle Bereich geht &amp;bis:</translation>
    </message>
</context>
<context>
    <name>brevet::ChartGrid</name>
    <message>
        <source>Printed in the source</source>
        <translation>In der Quelle gedruckt</translation>
    </message>
    <message>
        <source>Follows from the source</source>
        <translation>Folgt aus der Quelle</translation>
    </message>
    <message>
        <source>From your book</source>
        <translation>Aus Ihrem Buch</translation>
    </message>
    <message>
        <source>House value</source>
        <translation>Hauswert</translation>
    </message>
    <message>
        <source>Worked out by the rules</source>
        <translation>Von den Regeln errechnet</translation>
    </message>
</context>
<context>
    <name>brevet::ComingUp</name>
    <message>
        <source>Coming up</source>
        <translation>Demnächst</translation>
    </message>
</context>
<context>
    <name>brevet::CorrectionPanel</name>
    <message>
        <source>Strike the entry</source>
        <translation>Eintrag streichen</translation>
    </message>
    <message>
        <source>Nothing has been changed yet. Esc leaves the entry as it is.</source>
        <translation>Noch ist nichts geändert. Esc lässt den Eintrag, wie er ist.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>All that it caused goes with it.</source>
        <translation>Alle seine Folgen entfallen mit.</translation>
    </message>
    <message>
        <source>Dice left blank stay as they fell.</source>
        <translation>Leer gelassene Würfel bleiben, wie sie fielen.</translation>
    </message>
</context>
<context>
    <name>brevet::CreditsForm</name>
    <message>
        <source>Umpire</source>
        <translation>Spielleiter</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Gespielt am</translation>
    </message>
    <message>
        <source>year-month-day</source>
        <translation>Jahr-Monat-Tag</translation>
    </message>
</context>
<context>
    <name>brevet::DeclarationsCard</name>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Brevet rolls</source>
        <translation>Brevet würfelt</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Phones: %1</source>
        <translation>Handys: %1</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>Trotzdem annehmen</translation>
    </message>
    <message>
        <source>On your card: resolve it there</source>
        <translation>Auf Ihrer Karte: dort abwickeln</translation>
    </message>
    <message>
        <source>Also waiting:</source>
        <translation>Außerdem wartet:</translation>
    </message>
</context>
<context>
    <name>brevet::DiceHistogram</name>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
</context>
<context>
    <name>brevet::DicePanel</name>
    <message>
        <source>Umpire</source>
        <translation>Spielleiter</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>%1, %2: %3 thrown, average %4, expected %5. %6.</source>
        <translation>%1, %2: %3 geworfen, Mittel %4, erwartet %5. %6.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
</context>
<context>
    <name>brevet::DuePanel</name>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>Fällig: %1</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Abwickeln</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
</context>
<context>
    <name>brevet::EditorFiles</name>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Pass on as one file</source>
        <translation>Als eine Datei weitergeben</translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation>Szenario-Editor</translation>
    </message>
</context>
<context>
    <name>brevet::EditorStartPage</name>
    <message>
        <source>Open a scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
</context>
<context>
    <name>brevet::EndPage</name>
    <message>
        <source>Read the report</source>
        <translation>Bericht lesen</translation>
    </message>
    <message>
        <source>Save it…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Print it…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Feed and corrections</source>
        <translation>Protokoll und Korrekturen</translation>
    </message>
    <message>
        <source>Undo the ending</source>
        <translation>Ende zurücknehmen</translation>
    </message>
    <message>
        <source>Counting the losses…</source>
        <translation>Verluste werden gezählt…</translation>
    </message>
</context>
<context>
    <name>brevet::Feed</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Note for the log</source>
        <translation>Notiz für das Protokoll</translation>
    </message>
    <message>
        <source>Add a note (Ctrl+M)</source>
        <translation>Notiz hinzufügen (Strg+M)</translation>
    </message>
</context>
<context>
    <name>brevet::FeedView</name>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Mend this entry and keep its dice (Ctrl+E)</source>
        <translation>Diesen Eintrag berichtigen und seine Würfel behalten (Strg+E)</translation>
    </message>
    <message>
        <source>Strike…</source>
        <translation>Streichen…</translation>
    </message>
    <message>
        <source>Take this entry out, with all that it caused (Ctrl+D)</source>
        <translation>Diesen Eintrag mit all seinen Folgen streichen (Strg+D)</translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation>Mein Buch sagt…</translation>
    </message>
    <message>
        <source>Replace a house value with the one in your rulebook (Ctrl+B)</source>
        <translation>Einen Hauswert durch den aus Ihrem Regelbuch ersetzen (Strg+B)</translation>
    </message>
</context>
<context>
    <name>brevet::ForecastPage</name>
    <message>
        <source>Working out the chances…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>The forecast waits until the problems are mended.</source>
        <translation>Die Prognose wartet, bis die Probleme behoben sind.</translation>
    </message>
</context>
<context>
    <name>brevet::GamePage</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Anderswo speichern…</translation>
    </message>
    <message>
        <source>Overrule (Ctrl+Enter)</source>
        <translation>Trotzdem (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Skip them (Ctrl+Enter)</source>
        <translation>Überspringen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Go on (Ctrl+Enter)</source>
        <translation>Weiter (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>The changed options are not applied yet. Enter applies them, and Esc drops them.</source>
        <translation>Die geänderten Optionen gelten noch nicht. Die Eingabetaste übernimmt sie, Esc verwirft sie.</translation>
    </message>
    <message>
        <source>Declarations from the phones are still waiting.</source>
        <translation>Von den Handys warten noch Ansagen.</translation>
    </message>
    <message>
        <source>Invite phones…</source>
        <translation>Handys einladen …</translation>
    </message>
</context>
<context>
    <name>brevet::HelpWindow</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Quick entry: a procedure’s key, label numbers, the distance, then Enter</source>
        <translation>Schnelleingabe: Kürzel eines Ablaufs, Etikettnummern, Entfernung, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Real dice, at the end of a quick entry</source>
        <translation>Echte Würfel, am Ende einer Schnelleingabe</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Resolve; in an empty line, the first thing that is due</source>
        <translation>Abwickeln; in leerer Zeile das erste Fällige</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Eingabe</translation>
    </message>
    <message>
        <source>Overrule a refusal</source>
        <translation>Eine Ablehnung übergehen</translation>
    </message>
    <message>
        <source>Tab, Up, Down</source>
        <translation>Tab, Auf, Ab</translation>
    </message>
    <message>
        <source>Complete a word; recall earlier lines</source>
        <translation>Ein Wort ergänzen; frühere Zeilen holen</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9</source>
        <translation>Strg+1 bis Strg+9</translation>
    </message>
    <message>
        <source>Open a procedure’s form</source>
        <translation>Das Formular eines Ablaufs öffnen</translation>
    </message>
</context>
<context>
    <name>brevet::HooksDialog</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>brevet::InviteDialog</name>
    <message>
        <source>The old code works no more. Those who belong in this seat must scan the new one.</source>
        <translation>Der alte Code gilt nicht mehr. Wer auf diesen Platz gehört, muss den neuen scannen.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>Pick a seat to see its code</source>
        <translation>Wählen Sie einen Platz</translation>
    </message>
    <message>
        <source>%1: its throws count at once</source>
        <translation>%1: Würfe zählen sofort</translation>
    </message>
</context>
<context>
    <name>brevet::MainWindow</name>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Brevet games (*.brevet);;All files (*)</source>
        <translation>Brevet-Spiele (*.brevet);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Play on in another file</source>
        <translation>In einer anderen Datei weiterspielen</translation>
    </message>
    <message>
        <source>This game still plays with the charts that it had.</source>
        <translation>Dieses Spiel verwendet noch seine bisherigen Tabellen.</translation>
    </message>
    <message>
        <source>Take up the changes (Ctrl+Enter)</source>
        <translation>Änderungen übernehmen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Your game’s rule set is not installed, so the calculator has another.</source>
        <translation>Das Regelwerk Ihres Spiels ist nicht installiert, daher nutzt der Rechner ein anderes.</translation>
    </message>
    <message>
        <source>My charts</source>
        <translation>Meine Tabellen</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
</context>
<context>
    <name>brevet::MarkRows</name>
    <message>
        <source>What the marks do</source>
        <translation>Was die Zeichen bewirken</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Zeichen %1</translation>
    </message>
    <message>
        <source>Reminder for the mark %1</source>
        <translation>Erinnerung zum Zeichen %1</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Erinnerung</translation>
    </message>
</context>
<context>
    <name>brevet::Masthead</name>
    <message>
        <source>A referee’s assistant for miniature wargames</source>
        <translation>Ein Assistent für Spielleiter von Miniaturen-Wargames</translation>
    </message>
</context>
<context>
    <name>brevet::Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Keys and manual</source>
        <translation>Tasten und Handbuch</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Spiel öffnen…</translation>
    </message>
    <message>
        <source>Pick-up game…</source>
        <translation>Freies Spiel…</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Print or export…</source>
        <translation>Drucken oder exportieren…</translation>
    </message>
    <message>
        <source>Export the rosters…</source>
        <translation>Truppenlisten exportieren…</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Anderswo speichern…</translation>
    </message>
    <message>
        <source>My charts…</source>
        <translation>Meine Tabellen…</translation>
    </message>
    <message>
        <source>Write a scenario…</source>
        <translation>Szenario schreiben…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>S&amp;piel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Correct the entry on show</source>
        <translation>Gezeigten Eintrag korrigieren</translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation>Mein Buch sagt…</translation>
    </message>
    <message>
        <source>Take up changed charts</source>
        <translation>Geänderte Tabellen übernehmen</translation>
    </message>
    <message>
        <source>Repeat the last action</source>
        <translation>Letzte Aktion wiederholen</translation>
    </message>
    <message>
        <source>Roll all that is due</source>
        <translation>Alles Fällige würfeln</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Spielzug</translation>
    </message>
    <message>
        <source>Call the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Back to quick entry</source>
        <translation>Zurück zur Schnelleingabe</translation>
    </message>
    <message>
        <source>Edit the chosen unit</source>
        <translation>Gewählte Einheit bearbeiten</translation>
    </message>
    <message>
        <source>Search the rosters</source>
        <translation>Truppenlisten durchsuchen</translation>
    </message>
    <message>
        <source>What is due</source>
        <translation>Was fällig ist</translation>
    </message>
    <message>
        <source>Dice tray and tally</source>
        <translation>Würfelschale und Bilanz</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Players’ window</source>
        <translation>Spielerfenster</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Distances in centimetres</source>
        <translation>Entfernungen in Zentimetern</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Strike the entry on show</source>
        <translation>Gezeigten Eintrag streichen</translation>
    </message>
    <message>
        <source>The players throw their own dice</source>
        <translation>Die Spieler würfeln selbst</translation>
    </message>
    <message>
        <source>Set-up options…</source>
        <translation>Aufbauoptionen…</translation>
    </message>
    <message>
        <source>Practice turn</source>
        <translation>Übungszug</translation>
    </message>
    <message>
        <source>About Brevet</source>
        <translation>Über Brevet</translation>
    </message>
    <message>
        <source>Compact rosters</source>
        <translation>Kompakte Truppenlisten</translation>
    </message>
    <message>
        <source>Invite phones…</source>
        <translation>Handys einladen …</translation>
    </message>
    <message>
        <source>Accept the declaration</source>
        <translation>Ansage annehmen</translation>
    </message>
</context>
<context>
    <name>brevet::MyBookPanel</name>
    <message>
        <source>Type your book’s value beside any cell; † marks a house value. The dice stay the same, and the value is kept for good.</source>
        <translation>Tippen Sie neben einer Zelle den Wert aus Ihrem Buch ein; † kennzeichnet einen Hauswert. Die Würfel bleiben gleich, und der Wert bleibt dauerhaft gespeichert.</translation>
    </message>
</context>
<context>
    <name>brevet::NewGameForm</name>
    <message>
        <source>Saved as you play, in %1, under this name:</source>
        <translation>Wird beim Spielen in %1 gespeichert, unter diesem Namen:</translation>
    </message>
    <message>
        <source>The earlier game</source>
        <translation>Das frühere Spiel</translation>
    </message>
    <message>
        <source>Brevet games (*.brevet)</source>
        <translation>Brevet-Spiele (*.brevet)</translation>
    </message>
    <message>
        <source>The units start as they were left in %1.</source>
        <translation>Die Einheiten beginnen so, wie %1 sie hinterließ.</translation>
    </message>
</context>
<context>
    <name>brevet::OddsChart</name>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
</context>
<context>
    <name>brevet::OwnDiceRow</name>
    <message>
        <source>Own dice (Ctrl+T):</source>
        <translation>Eigene Würfel (Strg+T):</translation>
    </message>
    <message>
        <source>Brevet stops at each of their throws. Enter on an empty box rolls it.</source>
        <translation>Brevet hält bei jedem ihrer Würfe an. Die Eingabetaste in einem leeren Feld würfelt.</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Spielleiter</translation>
    </message>
</context>
<context>
    <name>brevet::PadView</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>brevet::PartyView</name>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
</context>
<context>
    <name>brevet::PhaseOpening</name>
    <message>
        <source>Noted</source>
        <translation>Verstanden</translation>
    </message>
</context>
<context>
    <name>brevet::PickUpDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>The other list holds both armies, so nothing is needed here.</source>
        <translation>Die andere Liste enthält beide Armeen; hier ist nichts nötig.</translation>
    </message>
    <message>
        <source>Second list</source>
        <translation>Zweite Liste</translation>
    </message>
    <message>
        <source>Both armies</source>
        <translation>Beide Armeen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>brevet::PlayersWindow</name>
    <message>
        <source>Brevet, for the players</source>
        <translation>Brevet, für die Spieler</translation>
    </message>
</context>
<context>
    <name>brevet::PrintDialog</name>
    <message>
        <source>Umpire</source>
        <translation>Spielleiter</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>All turns</source>
        <translation>Alle Spielzüge</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabellenkalkulation</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Save print-out</source>
        <translation>Ausdruck speichern</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages as in 1-3,5.</source>
        <translation>Nichts wurde gedruckt. Geben Sie die Seiten so an: 1-3,5.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save as… makes a PDF to print elsewhere.</source>
        <translation>Dieser Computer hat keinen Drucker. „Speichern unter…“ erstellt ein PDF, das sich anderswo drucken lässt.</translation>
    </message>
</context>
<context>
    <name>brevet::ProblemList</name>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
</context>
<context>
    <name>brevet::ProcedureBar</name>
    <message>
        <source>All procedures</source>
        <translation>Alle Abläufe</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Who throws their own dice, the dice tray and the tally</source>
        <translation>Wer selbst würfelt, Würfelschale und Bilanz</translation>
    </message>
    <message>
        <source>Own dice</source>
        <translation>Eigene Würfel</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
</context>
<context>
    <name>brevet::ProcedureForm</name>
    <message>
        <source>Overrule (Ctrl+Enter)</source>
        <translation>Trotzdem (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Own modifier or result</source>
        <translation>Eigener Modifikator oder Ausgang</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Rest würfeln</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Abwickeln</translation>
    </message>
    <message>
        <source>The players throw their own dice</source>
        <translation>Die Spieler würfeln selbst</translation>
    </message>
    <message>
        <source>Brevet stops at each of their throws. Enter on an empty box rolls it.</source>
        <translation>Brevet hält bei jedem ihrer Würfe an. Die Eingabetaste in einem leeren Feld würfelt.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
</context>
<context>
    <name>brevet::ProfileView</name>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>dead ground</source>
        <translation>toter Raum</translation>
    </message>
    <message>
        <source>Enter the range to see the side view.</source>
        <translation>Geben Sie die Entfernung ein, um die Seitenansicht zu sehen.</translation>
    </message>
    <message>
        <source>limit of sight</source>
        <translation>Sichtgrenze</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>brevet::QuickEntry</name>
    <message>
        <source>Tab:</source>
        <translation>Tab:</translation>
    </message>
    <message>
        <source>Type a declaration</source>
        <translation>Ansage tippen</translation>
    </message>
    <message>
        <source>Type a declaration, or Enter for what is due</source>
        <translation>Ansage tippen, oder Eingabe für Fälliges</translation>
    </message>
    <message>
        <source>Type a declaration, such as: %1</source>
        <translation>Ansage tippen, etwa: %1</translation>
    </message>
</context>
<context>
    <name>brevet::ReminderCard</name>
    <message>
        <source>Remember</source>
        <translation>Merken</translation>
    </message>
</context>
<context>
    <name>brevet::ResultHead</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>Notiert.</translation>
    </message>
    <message>
        <source>Nothing to read aloud.</source>
        <translation>Nichts vorzulesen.</translation>
    </message>
</context>
<context>
    <name>brevet::ResultView</name>
    <message>
        <source>My book says…</source>
        <translation>Mein Buch sagt…</translation>
    </message>
    <message>
        <source>Replace a house value with the one in your rulebook (Ctrl+B)</source>
        <translation>Einen Hauswert durch den aus Ihrem Regelbuch ersetzen (Strg+B)</translation>
    </message>
</context>
<context>
    <name>brevet::RosterImportPanel</name>
    <message>
        <source>Open a roster</source>
        <translation>Truppenliste öffnen</translation>
    </message>
    <message>
        <source>Rosters, and games for their survivors</source>
        <translation>Truppenlisten, und Spiele für ihre Überlebenden</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>No units yet.</source>
        <translation>Noch keine Einheiten.</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Überlebende</translation>
    </message>
    <message>
        <source>Losses that return, in per cent:</source>
        <translation>Zurückkehrende Verluste, in Prozent:</translation>
    </message>
    <message>
        <source>Keep this roster as…</source>
        <translation>Diese Liste aufbewahren als…</translation>
    </message>
    <message>
        <source>Keep this roster</source>
        <translation>Diese Liste aufbewahren</translation>
    </message>
    <message>
        <source>Under the name:</source>
        <translation>Unter dem Namen:</translation>
    </message>
    <message>
        <source>Survivors of a game…</source>
        <translation>Überlebende eines Spiels…</translation>
    </message>
    <message>
        <source>Check the notes before you keep this roster</source>
        <translation>Prüfen Sie die Hinweise, bevor Sie die Liste aufbewahren</translation>
    </message>
</context>
<context>
    <name>brevet::RosterMenus</name>
    <message>
        <source>First click a line below</source>
        <translation>Klicken Sie zuerst unten auf eine Zeile</translation>
    </message>
    <message>
        <source>And so are the lines like it</source>
        <translation>Ebenso die gleichartigen Zeilen</translation>
    </message>
    <message>
        <source>For all that are selected:</source>
        <translation>Für alle Ausgewählten:</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>No command</source>
        <translation>Kein Verband</translation>
    </message>
    <message>
        <source>The number that it stands for. Leave it blank if a number stands beside the word.</source>
        <translation>Die Zahl, für die es steht. Leer lassen, wenn neben dem Wort eine Zahl steht.</translation>
    </message>
    <message>
        <source>Pass over it</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <source>Another word…</source>
        <translation>Ein anderes Wort…</translation>
    </message>
    <message>
        <source>Teach a word</source>
        <translation>Wort lehren</translation>
    </message>
    <message>
        <source>As the list writes it:</source>
        <translation>So, wie es in der Liste steht:</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Put back in</source>
        <translation>Wieder aufnehmen</translation>
    </message>
</context>
<context>
    <name>brevet::RosterPreview</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Assumed: the text does not state it</source>
        <translation>Angenommen: Der Text nennt es nicht</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
</context>
<context>
    <name>brevet::ScenarioEditor</name>
    <message>
        <source>Paste order of &amp;battle…</source>
        <translation>S&amp;chlachtordnung einfügen…</translation>
    </message>
    <message>
        <source>Add side</source>
        <translation>Neue Seite</translation>
    </message>
    <message>
        <source>New side</source>
        <translation>Neue Seite</translation>
    </message>
    <message>
        <source>Add comman&amp;d</source>
        <translation>Neuer &amp;Verband</translation>
    </message>
    <message>
        <source>New command</source>
        <translation>Neuer Verband</translation>
    </message>
    <message>
        <source>Add leader</source>
        <translation>Neuer Anführer</translation>
    </message>
    <message>
        <source>New leader</source>
        <translation>Neuer Anführer</translation>
    </message>
    <message>
        <source>Add un&amp;it</source>
        <translation>Neue &amp;Einheit</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Neue Einheit</translation>
    </message>
    <message>
        <source>Add o&amp;bjective</source>
        <translation>Neues &amp;Ziel</translation>
    </message>
    <message>
        <source>New objective</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>A&amp;dd victory term…</source>
        <translation>Neue Sieg&amp;bedingung…</translation>
    </message>
    <message>
        <source>A&amp;dd special rule…</source>
        <translation>Neue Sonderre&amp;gel…</translation>
    </message>
    <message>
        <source>First choose a rule set that loads.</source>
        <translation>Wählen Sie zuerst ein Regelwerk, das sich laden lässt.</translation>
    </message>
    <message>
        <source>It is saved, but cannot be played until its problems are mended.</source>
        <translation>Es ist gespeichert, aber erst spielbar, wenn seine Probleme behoben sind.</translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation>Szenario-Editor</translation>
    </message>
    <message>
        <source>Chan&amp;ge several units…</source>
        <translation>Mehrere Einheiten än&amp;dern…</translation>
    </message>
    <message>
        <source>&amp;What the rule set offers…</source>
        <translation>&amp;Was das Regelwerk bietet…</translation>
    </message>
</context>
<context>
    <name>brevet::SetUpList</name>
    <message>
        <source>Hand out the paper.</source>
        <translation>Verteilen Sie die Unterlagen.</translation>
    </message>
    <message>
        <source>Briefings…</source>
        <translation>Einweisungen…</translation>
    </message>
    <message>
        <source>Playsheet…</source>
        <translation>Spielhilfe…</translation>
    </message>
    <message>
        <source>Unit labels…</source>
        <translation>Etiketten…</translation>
    </message>
    <message>
        <source>Agree the options.</source>
        <translation>Vereinbaren Sie die Optionen.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>No roll or answer is owed.</source>
        <translation>Kein Wurf und keine Antwort steht aus.</translation>
    </message>
    <message>
        <source>Make the rolls and give the answers that are due.</source>
        <translation>Erledigen Sie die fälligen Würfe und Antworten.</translation>
    </message>
</context>
<context>
    <name>brevet::StartPage</name>
    <message>
        <source>Open a scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Pick-up game</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Paste two rosters and play</source>
        <translation>Zwei Truppenlisten einfügen und spielen</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>One result, with no game</source>
        <translation>Ein Ergebnis, ohne Spiel</translation>
    </message>
    <message>
        <source>Write a scenario</source>
        <translation>Szenario schreiben</translation>
    </message>
    <message>
        <source>From scratch, or from a copy</source>
        <translation>Ganz neu oder nach einer Kopie</translation>
    </message>
    <message>
        <source>My charts</source>
        <translation>Meine Tabellen</translation>
    </message>
    <message>
        <source>Enter your rulebook’s values</source>
        <translation>Werte aus Ihrem Regelbuch eintragen</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>From any folder or disk</source>
        <translation>Aus jedem Ordner oder Laufwerk</translation>
    </message>
    <message>
        <source>From a file that you were sent</source>
        <translation>Aus einer zugesandten Datei</translation>
    </message>
    <message>
        <source>Practice turn</source>
        <translation>Übungszug</translation>
    </message>
    <message>
        <source>Learn the desk in two minutes</source>
        <translation>Das Pult in zwei Minuten lernen</translation>
    </message>
</context>
<context>
    <name>brevet::SurvivorsDialog</name>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>In this scenario</source>
        <translation>In diesem Szenario</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt auf</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Beginnt mit</translation>
    </message>
</context>
<context>
    <name>brevet::WorkingView</name>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
</context>
</TS>
