<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>BlocksPage</name>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CalculatorPage</name>
    <message>
        <source>Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartEditor</name>
    <message>
        <source>Your changes that are not in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts and modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type over a cell, or paste a whole table from your book. Delete resets a cell. Changes are saved at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells of the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Starts with the values of:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies &amp;when:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a condition, or type a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset this char&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CorrectionPanel</name>
    <message>
        <source>Mended inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep that entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drop that entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the correction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Dice to roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2d6+1, d100, 3d6-2d6 …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side’s dice in this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice tally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice average within the expected range 19 times in 20.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DuePanel</name>
    <message>
        <source>Roll all (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditorStartPage</name>
    <message>
        <source>&amp;Name of the new scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side that moves first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;cenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a cop&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;own scenarios and unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a fol&amp;der…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bac&amp;k to the open scenario</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ForecastPage</name>
    <message>
        <source>Diced events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance by turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Turn, time and phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility and standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next phase (F7)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next turn (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosters and dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpWindow</name>
    <message>
        <source>Brevet manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogPanel</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note for the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note (Ctrl+M)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MyBookPanel</name>
    <message>
        <source>My book says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your book’s value beside any cell; † marks a house value. The dice stay the same, and the value is kept for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that decided the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend and keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PasteRosterDialog</name>
    <message>
        <source>Paste an order of battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the &amp;side</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>({count}) d{sides}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>({values}) rounded down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>({values}) rounded up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>({values}) rounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>({value}, cancelled)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* A house value, not a published one. † The umpire’s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--dice 3,4 gives real dice in the order in which they are rolled; those left out are rolled. --cm shows distances in centimetres, and --lang de chooses a language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A briefing is for one side. Choose a side, or the umpire for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart has no row or column “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart is looked up by a choice or by a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command cannot be under itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die has from 1 to {most} sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A d{sides} cannot show {face}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula cannot contain “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game can have at most {most} units, leaders and markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is already being played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game or scenario to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A house value helped to decide this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list cannot hold lists. Join them with +.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list is needed here, not a value of type “{found}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name with nothing beside it is taken to be a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new unit for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note is corrected with note=TEXT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is divided by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is needed where there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is too large to work with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number without a word is taken as {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote is not closed: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result has either “when” or “up_to”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll can have at most {most} dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll needs dice, such as 2d6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roster can have at most 1 MB of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roster can have at most {most} units, leaders and commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roster has no field “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roster is written to a .csv file or, with --for SIDE, to a scenario&apos;s .toml file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule can create a marker, unit, leader, command or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule has either “phase” or “ending”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule set and its scenario can have at most 100 files and 2 MB together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule with “on” takes no phase or time. Test those in its “when”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running game can take up changed charts, but not other fields, phases or units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single value is needed here, not a list or a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step does only one of these: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strength must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit or leader is needed where there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value of type “{type}” has no fields, so it has no “{field}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value of type “{wanted}” is needed here, not “{found}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {{ is not closed. For a plain brace, write two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “total” needs one name in “let”, and “opposed” two totals and two names. Neither takes “for_each”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --overrule to do it anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up “{total}” for each side; what both have cancels out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up “{total}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a remark to the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a unit, leader, command, marker or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id is written in lower case with hyphens, such as “{example}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands must rise, and only the last is without “up_to”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brevet reads text, CSV and .xlsx files. Save this one as one of those, without a password, or paste its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brevet, a referee’s assistant for miniature wargames. Usage: brevet-cli VERB … [--json]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Briefing and roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls the game and gives the verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes fields of a unit, leader, command or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks every entry of a game file, and names a backup if it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies a game to a new file, where play goes on. It never overwrites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct entry {number}. Dice left blank stay as they fell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice belong in a “roll”, outside any “if”, “where” or count of other dice. Use a step of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of {phase}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} has been undone or corrected. Correct the entry that stands in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} has no inputs to correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} is corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} is corrected: {changes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} is not played again, so it cannot be kept or dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} would then be refused: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number}, undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every result but the last needs “when” or “up_to”. The last has neither, so that no roll falls in a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every verdict but the last needs “when”. The last has none, so that every game has a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export rosters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields, for set and for role.field=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas cannot use “{name}” as a name. Write it in lower case with underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --roll or --skip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a side or a command (side=… or parent=…).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on to the next phase or turn, stopping at anything due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is an id, put it in single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it were called now: {verdict}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If its conditions hold: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {condition}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of entry {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be kept, only dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it or drop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys or brackets are nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels are for one side. Choose a side, or the umpire for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}, not read: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the rolls and answers that are owed now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the rule sets and scenarios or, for one of them, its procedures and their inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses by unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses in set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses in turn {turn}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More dice are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a column of the chart, as in {chart}(…).column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a subject for that role first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name each field, as in create marker(name = &apos;Dummy&apos;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never above {bound}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never below {bound}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never less than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No action can be recorded until that is mended or the game is saved elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command is given, so the one in the row above is assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No losses seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No losses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name is given, so one was made up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printer is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit of {name} can do this now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit was found in {file}. A unit needs a strength or other words of the rule set, or a row under column headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No {type} has the id “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this scenario has the id “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that fits here is called “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On no side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a field can be changed, as in subject.presence = &apos;on-table&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a game has survivors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only numbers and lists can be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the calculator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overruled by the umpire: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page {n} of {m}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a book’s catalogue for a language, with a blank for each text still to translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a sheet, or saves it as .pdf, .html or .txt. SHEET is status, timeline, briefing, labels, reference or report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the turn log, or saves it as .pdf, .html, .txt, .csv or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this value in straight quotes: &quot;{value}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts back what was undone, with the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads an order of battle from text, CSV or .xlsx, and lists what was not read or was assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads verbs, without GAME, one a line from standard input. A refused line does not stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve “{procedure}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolves an entry again with mended inputs and the same dice, and then each later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolves, applies and logs a procedure or a rule that is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll {dice}, and read {reading}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled afresh after entry {number} was undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls plain dice, such as 2d6+4 or d100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls what is due, up to the first choice of a player’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosters as they stand, as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules keep setting one another off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the recovered game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to set, as in figures=4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the clock and the rosters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skips one thing that is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: {source}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits a new unit off, with half the strength unless you give its share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a game file in its set-up phase. It never overwrites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a game from a rule set and two rosters. A game file gives its survivors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still due: {what}. Roll or skip first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivors for the next game, as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes back the last action, with all that it triggered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup of turn {turn} failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calculator: resolves a procedure with no game, and saves nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has a gap above {number}. Leave “up_to” off its last band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart {chart} has a gap: nothing for “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts have too many cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “{heading}” is taken to hold the names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy can go to another folder or disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit status is 0 when done, 1 when refused and 2 for a wrong call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than 2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file must begin with the line: format = 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula ends where it needs {wanted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula has “{found}” where it needs {wanted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is too long. Give a part of it a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has not reached turn {turn}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over. Undo its end to play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes up the changed charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “{id}” is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “{key}” is not known here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label number {number} is already taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name {file} must end in one of {extensions}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “{name}” is not known here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phase is ending: resolve what is due, then move on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roster has several sides, and none is called “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roster of {side} has no units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have no “{heading}”, so that column was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules need too much work for one action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario’s special rules are on the umpire’s copy only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type “{type}” has no field “{field}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook unpacks to more than {size} MB. Save the roster&apos;s sheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many outcomes to work out the odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a sound backup ({game}). To play on from a copy of it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a sound backup from {time} ({game}). You can play on from a copy of it, {file}. Whatever was played after the backup must be entered again. Your own file stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a [{key}] heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more to deal than there are places for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no .toml file in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no [rules] heading, so this is no rule set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no action to repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chart, definition or function “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no entry {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game file {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kind of subject “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no paper size “{name}”. Choose a4 or letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no print-out “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no procedure or rule “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule set “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule set, scenario, folder or file “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no set-up option “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no total “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no type or choice “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no verb “{verb}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There {n|is|are} only {n} {n|page|pages}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This action rolls too many dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not apply now: {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format {format}, and this Brevet reads format 1. It may need a newer Brevet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game already has your present charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is as things stand now. A roll for an arrival or a release stops once it succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file. Save it as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not due now: {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not its usual phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid TOML. Check its quotes, commas and brackets. ({detail})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is set twice. A second block of the same kind needs its own [[heading]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has curly quotes. Use straight ones: &quot;like this&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a “basis”: printed, ruling, house or mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs an answer, so it is not rolled unasked: {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs dice that have not been rolled yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the key “{key}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This print-out holds both sides’ secrets, so it is for the umpire only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has {found} {found|cell|cells}, but the chart has {wanted} {wanted|column|columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many dice: {given} given, but this takes {needed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn} of {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn} was not printed. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}, {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}, {time}: {phase}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Umpire’s copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Umpire’s modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the step’s “when” or “for_each” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility {distance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write == to compare two values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a modifier as +1:Uphill, or as ROLL:+1:Uphill to say which roll takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a parameter as “name: type” or “name: type = default”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a plural as {{count|one|many}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the rosters of a game or scenario as CSV, which import reads back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can add a unit, leader, command, marker or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[house] rests on a house value, not a published one. [yours] is the umpire’s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator or its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unseen unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of ({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask the umpire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chart “{chart}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d{sides}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry {number} fails its checksum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry {number} is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds data that makes no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its tables have been altered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not {condition}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over {bound}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the greatest of ({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the least of ({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of ({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size of ({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sum of ({values})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} later {count|entry stays|entries stay} the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count}d{sides}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} does not apply, so it was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} does not apply, so it was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} is not given, so {value} is assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} is taken to be {value} from the name of the unit or its command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} worked out at {per} {counted} each, to the nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} already exists. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be written: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has been moved or deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has been replaced by another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is a game file, and no print-out may replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is a game, so nothing is written over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is a link that leads out of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is damaged: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is in use by another program. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is larger than {size} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is not a Brevet game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is not an ordinary file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is sound: {game}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is the file being read, so nothing is written over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} was made by a newer Brevet (format {format}). Upgrade to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{heading} (continued)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} is needed ({input}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{least} or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{left} and {right}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{left} in order of {right}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{left} is one of {right}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{left} or {right}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{left} where {right}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot be chosen as “{label}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot take two parts in this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has been removed from play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has not yet arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has routed off the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has {count} ({field}), and each part must keep some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is added to the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is already on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is held and has not been released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: set-up begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {counted} would make {field} {result}, but the stated {stated} was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {doubt}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {field} is now {after} (was {before}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{n} units or leaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{n} {n|page|pages}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{owner}’s {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{part} is split off from {name} ({shares}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{phase} (now)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{remark}: {names} and {more} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{remark}: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rule} ({id}): {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{scenario}, turn {turn}, {n} {n|entry|entries}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side} copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side} markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{then} if {condition}, otherwise {else}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{units} {units|unit|units}, {leaders} {leaders|leader|leaders} and {commands} {commands|command|commands}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} for each {item} of {list}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verb} needs {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{verb} takes no “{word}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} (ask)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} (one a turn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} (roll)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} can be at most {bound}, not {text}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} in view at the end of each turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} must be at least {bound}, not {text}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} on the table at the end of each turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}, as the umpire rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: perhaps {others}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: {names}; perhaps {others}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: “{text}” is neither yes nor no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a distance, such as 4.5, 4 1/2 or 11cm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a time of day, such as 17:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: “{text}” is not one of {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>±% is what a tick, or one more, does to: {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“all” needs a test of each item, as in all(u.hidden for u in units).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“every” takes “turn”, or a length of time such as “60 min”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“for” takes a list of ids, or a formula such as units where side == &apos;blue&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“per” must be more than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“turn” takes a length of time, such as “30 min”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{face}” is not the face of a die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{field}” is worked out, or holds for one roll only, so it cannot be set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{field}” is worked out, so it cannot be watched. Use phase = &quot;any&quot; with “when”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{id}” is worked out from itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{id}” rests on too long a chain of other definitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{key}” holds tables, written {{ … }} or under a [[heading]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is a rule set, and has no roster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is a rule set. A game needs a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is a scenario. A pick-up game needs a rule set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” needs a value for “{input}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” takes no “{input}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” takes {count} {count|value|values}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” works on numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” works out no “{value}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” could be any of {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” was read as “{reading}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is not a number, a time or dice. An id needs single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is not an option of {choice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is not understood. Write name=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart has from 1 to 300 rows and columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command with no units is left out, and only its leader kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A modifier needs a value, such as -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule set and its scenario can have at most {most} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All charts are as Brevet ships them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number} will be overruled: {effect}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry {number}: {effect}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: {remark}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mends a result with the value from your own rulebook and the same dice, and keeps the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers have one value each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers: {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My charts: {book}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row of this chart was found in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read, as the chart has no column “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read, as the chart has no row “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One band ends at {end}, but the next starts at {start}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a band below the last has a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays on with your charts as they are now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the charts and modifiers, and puts the values of your own rulebook in their place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no band “{name}”. Add it, or paste the whole chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no more rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart now has the pasted bands, and the last also takes all above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart now has the pasted bands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts of {file} are now yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commas could be decimal commas or could separate the cells. Write decimals with a point, or separate the cells with semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game already has your charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list “{id}” cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is mended, but your value is not kept for other games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules would not work with this change. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chart “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no modifier “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This also changes {n} later {n|entry|entries}. Press Enter again to go ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart follows the list “{id}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This result rests on no single cell. Correct the result itself, or change the modifiers in the chart editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row or one of its columns comes twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text is too long, or its quotes are not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many other changes do not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two bands cannot end at the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type at least one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo brings yours back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your change to {what} is not in use. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your charts are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{chart}: {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{chart}: {row}, {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} holds charts for “{other}”, not for “{rules}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{limit} or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has “{option}”, which the changed charts lack. Change that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{n} {n|cell is|cells are} now yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is dropped from every chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not understood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>† house value   ✓ from your book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(as usual)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forecast takes 1 to {most} trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula that holds when the game ends. The first term that is met decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula, such as turn &gt;= 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note that comes up at a time, or in every turn between two times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A packed file holds 1 to 100 [[packed]] blocks and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plus or minus that applies for as long as its condition holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll on a table, for each who is ticked or else once for the game. The last row takes every higher score. Changes are optional, such as subject.presence = &apos;removed&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side has had enough units removed or routed off when the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side holds enough objectives when the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time. Blank for set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time. Blank for the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time. Blank for the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the line {key} = &quot;…&quot; to this block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank for that turn only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank if you call the end yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diced arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in at least one row of the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First pick the side or command that it belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First turn at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog, dusk or smoke that limits sight. After the last time, or where you leave it blank, sight is unlimited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its value, such as +1 or -2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of the two another id or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the number as a whole number from 1 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the scores that succeed as 6, 1-2 or 5+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has lost at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How rules and scripts name it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inches. For a change, add a weather schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every problem in a scenario or rule set, with its file and line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend these problems before passing the scenario on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the result when no term is met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objectives held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only numbers, true and false stand without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packed as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs a scenario as one .toml file to pass on, with its rule set unless that comes with Brevet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recurring check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} needs a name for its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped, since a player decides: {rules}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeds on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as +1 or -2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 05:30 or 2 p.m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 20 min. Blank for the rule set’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 6, 1-2 or 5+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 60 min. Blank for every turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Decisive victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Morning fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: Bring it on by the north road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that each diced event, or a condition of your own, has happened by each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that each event has happened by each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that it has happened by each turn ({method}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forecast was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forms cannot make this change here. Make it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forms wait until the text is valid TOML again. See the list of problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The magazine or book that it comes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual’s page on the file format shows what fits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to add. It takes a side and at least one unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They start off the table and come on at a set time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They start off the table, and each rolls every turn to come on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They start on the table but held, and each rolls every turn. With no dice, they are released at the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This happens in play. Guard the formula with “when” or “if”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has a no-break space, as web pages do. Type a plain space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This packed file is damaged. Each part needs a layer, a text and a plain file name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule set has no total that takes modifiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario cannot be saved in the folder {folder}. Give a name that ends in .toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario has no diced events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This total belongs to no unit, so it cannot be limited to a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one command, unit or leader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type what you want to be reminded of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to and including</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility, inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weather schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all {count} of {command}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} {count|problem|problems}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} {count|trial|trials}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has been changed by another program. Use Save as, so that neither version is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has no [scenario] heading that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} – Scenario editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, unsaved since {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: no problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rule}, {who}: {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what} (knows {names})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} has not come up yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is still held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a time of day, such as 17:30.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PickUpDialog</name>
    <message>
        <source>Pick-up game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the first side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Second side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the second side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayersWindow</name>
    <message>
        <source>Brevet, for the players</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print-&amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &amp;workings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print &amp;each turn as it ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each turn goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer used last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDFs beside the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose view of each turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With workings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProcedureForm</name>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter. Dice left blank are rolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own modifier or result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuickEntry</name>
    <message>
        <source>Quick entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the quick entry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend this entry and keep its dice (Ctrl+E)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a house value with the one in your rulebook (Ctrl+B)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RosterImportPanel</name>
    <message>
        <source>Order of &amp;battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, CSV, .xlsx, or a game for its survivors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of battle as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste an order of battle or rows of a spreadsheet here, or open a file. A finished game gives its survivors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a&amp;gain, dropping my mends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preview:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roster as read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click or press F2 to mend a cell. Untick what is not wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed (?) or &amp;not read. Double-click a cell above to mend it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was assumed or not read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RosterPanel</name>
    <message>
        <source>Search the rosters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search (F3). Enter edits the chosen line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScenarioEditor</name>
    <message>
        <source>Scenario editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New or open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass on as one &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and &amp;play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario and &amp;clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;orces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specia&amp;l rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For&amp;ecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Brevet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A referee’s assistant for miniature wargames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick-up game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SubjectForm</name>
    <message>
        <source>Reason for the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason, for the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a new unit with the name and strength entered, or with half the strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Add to the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that will be added</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::Adjustments</name>
    <message>
        <source>One-off modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the modifier is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the modifier is added to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the dice fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As worked out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::CalculatorPage</name>
    <message>
        <source>Describe the units, then press Enter. Dice left blank are rolled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::ChartEditor</name>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset these cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drop the current one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its &amp;limit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new band goes &amp;up to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current band goes &amp;up to:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::ChartGrid</name>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked out by a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed in the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows from the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies when</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::CorrectionPanel</name>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::DicePanel</name>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::DuePanel</name>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due now (F6)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::EditorStartPage</name>
    <message>
        <source>Open a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::ForecastPage</name>
    <message>
        <source>Working out the chances…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forecast waits until the problems are mended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::GamePage</name>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrule (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip them (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::HelpWindow</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick entry: a procedure’s key, label numbers, the distance, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real dice, at the end of a quick entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve; in an empty line, the first thing that is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrule a refusal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab, Up, Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete a word; recall earlier lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a procedure’s form</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::InputRows</name>
    <message>
        <source>Label numbers or parts of names</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::MainWindow</name>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brevet games (*.brevet);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on in another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game still plays with the charts that it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take up the changes (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick-up game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print or export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the rosters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My charts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the entry on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take up changed charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the last action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll all that is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to quick entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the chosen unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the rosters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice tray and tally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players’ window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances in centimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::OddsChart</name>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds show here as you type.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::PickUpDialog</name>
    <message>
        <source>Start game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::PrintDialog</name>
    <message>
        <source>Umpire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save print-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::ProcedureBar</name>
    <message>
        <source>All procedures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::ProcedureForm</name>
    <message>
        <source>Overrule (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::ProfileView</name>
    <message>
        <source>Side view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the range to see the side view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::QuickEntry</name>
    <message>
        <source>Quick entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick entry, or Enter for what is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::RosterImportPanel</name>
    <message>
        <source>&amp;Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosters, and games for their survivors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No units yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::RosterModel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::RosterPreview</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: the text does not state it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::ScenarioEditor</name>
    <message>
        <source>Paste order of &amp;battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add comman&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add un&amp;it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add o&amp;bjective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;dd victory term…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;dd special rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First choose a rule set that loads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass on as one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved, but cannot be played until its problems are mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::StartPage</name>
    <message>
        <source>Open a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>brevet::WorkingView</name>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both have it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
