<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Brevet</source>
        <translation>À propos de Brevet</translation>
    </message>
    <message>
        <source>A referee’s assistant for miniature wargames</source>
        <translation>L’assistant de l’arbitre pour les jeux avec figurines</translation>
    </message>
    <message>
        <source>Brevet is free software under the MIT licence, and is built with Qt. Its typeface is Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.</source>
        <translation>Brevet est un logiciel libre sous licence MIT, construit avec Qt. Sa police est Inter, des Inter Project Authors, sous SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>BlocksPage</name>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Suppri&amp;mer</translation>
    </message>
</context>
<context>
    <name>CalculatorPage</name>
    <message>
        <source>Calculator</source>
        <translation>Calculateur</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Jeu de règles</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Échelle des figurines</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure du jour</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>What it changes</source>
        <translation>Ce que cela change</translation>
    </message>
    <message>
        <source>&amp;Who</source>
        <translation>&amp;Qui</translation>
    </message>
    <message>
        <source>Wha&amp;t</source>
        <translation>Qu&amp;oi</translation>
    </message>
    <message>
        <source>&amp;How</source>
        <translation>&amp;Comment</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;For how many turns</source>
        <translation>&amp;Pour combien de tours</translation>
    </message>
    <message>
        <source>Blank if it stays</source>
        <translation>Vide si cela dure</translation>
    </message>
    <message>
        <source>&amp;Add this change</source>
        <translation>&amp;Ajouter ce changement</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Suppri&amp;mer</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
</context>
<context>
    <name>ChartEditor</name>
    <message>
        <source>Your changes that are not in use</source>
        <translation>Vos modifications qui ne s’appliquent pas</translation>
    </message>
    <message>
        <source>&amp;Forget these</source>
        <translation>Les &amp;oublier</translation>
    </message>
    <message>
        <source>Charts and modifiers</source>
        <translation>Tables et modificateurs</translation>
    </message>
    <message>
        <source>Type over a cell, or paste a whole table from your book. Delete resets a cell. Changes are saved at once.</source>
        <translation>Saisissez dans une case, ou collez une table entière de votre livre. Suppr rétablit une case. Les modifications sont enregistrées aussitôt.</translation>
    </message>
    <message>
        <source>Cells of the chart</source>
        <translation>Cases de la table</translation>
    </message>
    <message>
        <source>&amp;Starts with the values of:</source>
        <translation>&amp;Reprend les valeurs de&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Valeur&#xa0;:</translation>
    </message>
    <message>
        <source>Applies &amp;when:</source>
        <translation>S’applique &amp;si&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a condition, or type a formula.</source>
        <translation>Choisissez une condition ou saisissez une formule.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Lignes</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Colonnes</translation>
    </message>
    <message>
        <source>Reset this char&amp;t</source>
        <translation>Rétablir cette &amp;table</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Tout rétablir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Copy from my &amp;book…</source>
        <translation>Copier mon &amp;livre…</translation>
    </message>
</context>
<context>
    <name>CoachStrip</name>
    <message>
        <source>Choose a real game</source>
        <translation>Choisir une vraie partie</translation>
    </message>
    <message>
        <source>Leave the practice</source>
        <translation>Quitter l’essai</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>CopyGuide</name>
    <message>
        <source>Copy from my book</source>
        <translation>Copier mon livre</translation>
    </message>
    <message>
        <source>Test shot</source>
        <translation>Tir d’essai</translation>
    </message>
    <message>
        <source>Another s&amp;hot</source>
        <translation>Autre &amp;tir</translation>
    </message>
    <message>
        <source>Same as my b&amp;ook</source>
        <translation>Comme mon li&amp;vre</translation>
    </message>
    <message>
        <source>B&amp;ack</source>
        <translation>Préc&amp;édent</translation>
    </message>
    <message>
        <source>Ne&amp;xt chart</source>
        <translation>Table &amp;suivante</translation>
    </message>
    <message>
        <source>A&amp;ll charts</source>
        <translation>T&amp;outes les tables</translation>
    </message>
</context>
<context>
    <name>CorrectionPanel</name>
    <message>
        <source>Mended inputs</source>
        <translation>Saisies corrigées</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>&amp;Keep that entry</source>
        <translation>&amp;Conserver l’entrée</translation>
    </message>
    <message>
        <source>&amp;Drop that entry</source>
        <translation>&amp;Supprimer l’entrée</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>Calcul de ce qui changerait…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Dice to roll</source>
        <translation>Dés à lancer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Dés lancés</translation>
    </message>
    <message>
        <source>Each side’s dice in this game</source>
        <translation>Les dés de chaque camp dans cette partie</translation>
    </message>
    <message>
        <source>Dice tally</source>
        <translation>Bilan des dés</translation>
    </message>
    <message>
        <source>Fair dice average within the expected range 19 times in 20.</source>
        <translation>La moyenne de dés équilibrés reste dans la plage attendue 19 fois sur 20.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>2d6+1, 10d6&gt;=5, 4d6kh3 …</source>
        <translation>2d6+1, 10d6&gt;=5, 4d6kh3 …</translation>
    </message>
</context>
<context>
    <name>DuePanel</name>
    <message>
        <source>Due now (F6)</source>
        <translation>À résoudre (F6)</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Tout lancer</translation>
    </message>
</context>
<context>
    <name>EditorStartPage</name>
    <message>
        <source>Start blank</source>
        <translation>Partir de zéro</translation>
    </message>
    <message>
        <source>&amp;Rule set</source>
        <translation>Jeu de &amp;règles</translation>
    </message>
    <message>
        <source>&amp;Sides</source>
        <translation>Camp&amp;s</translation>
    </message>
    <message>
        <source>The side that moves first</source>
        <translation>Le camp qui joue en premier</translation>
    </message>
    <message>
        <source>First side</source>
        <translation>Premier camp</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>L’autre camp</translation>
    </message>
    <message>
        <source>Second side</source>
        <translation>Second camp</translation>
    </message>
    <message>
        <source>Start &amp;blank</source>
        <translation>Partir de &amp;zéro</translation>
    </message>
    <message>
        <source>Start from a copy</source>
        <translation>Partir d’une copie</translation>
    </message>
    <message>
        <source>S&amp;cenario</source>
        <translation>S&amp;cénario</translation>
    </message>
    <message>
        <source>Start from a cop&amp;y</source>
        <translation>Partir d’une co&amp;pie</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>Open a &amp;file…</source>
        <translation>Ouvrir un &amp;fichier…</translation>
    </message>
    <message>
        <source>Open a fol&amp;der…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Bac&amp;k to the open scenario</source>
        <translation>&amp;Retour au scénario ouvert</translation>
    </message>
    <message>
        <source>&amp;Name of the new scenario or rule set</source>
        <translation>&amp;Nom du nouveau scénario ou jeu de règles</translation>
    </message>
    <message>
        <source>Or a r&amp;ule set, to fill from your own book</source>
        <translation>Ou un jeu de &amp;règles, à remplir d’après votre livre</translation>
    </message>
    <message>
        <source>&amp;Make it my own</source>
        <translation>En faire le &amp;mien</translation>
    </message>
    <message>
        <source>Your &amp;own scenarios, rule sets and unsaved work</source>
        <translation>&amp;Vos scénarios, jeux de règles et travaux non enregistrés</translation>
    </message>
</context>
<context>
    <name>EndPage</name>
    <message>
        <source>The end of the game</source>
        <translation>La fin de la partie</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>For the report</source>
        <translation>Pour le compte rendu</translation>
    </message>
</context>
<context>
    <name>ForecastPage</name>
    <message>
        <source>Diced events</source>
        <translation>Événements aux dés</translation>
    </message>
    <message>
        <source>Chance by turn</source>
        <translation>Probabilité par tour</translation>
    </message>
</context>
<context>
    <name>HelpWindow</name>
    <message>
        <source>Brevet manual</source>
        <translation>Manuel de Brevet</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Pages du manuel</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite phones</source>
        <translation>Inviter des téléphones</translation>
    </message>
    <message>
        <source>Pick a seat, and have its players scan the code with the phone’s camera. Show each side only its own code.</source>
        <translation>Choisissez une place et faites scanner le code par ses joueurs avec l’appareil photo. Ne montrez à chaque camp que son propre code.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Revoke this seat</source>
        <translation>Révoquer cette place</translation>
    </message>
    <message>
        <source>All who have this code are shut out, and the seat gets a new one.</source>
        <translation>Tous ceux qui ont ce code sont exclus, et la place en reçoit un nouveau.</translation>
    </message>
    <message>
        <source>The phones must be on this network:</source>
        <translation>Les téléphones doivent être sur ce réseau&#xa0;:</translation>
    </message>
    <message>
        <source>If the firewall asks, allow Brevet. The traffic is not encrypted, so use a network that you trust.</source>
        <translation>Si le pare-feu le demande, autorisez Brevet. Les échanges ne sont pas chiffrés&#xa0;: utilisez un réseau de confiance.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Arrêter le serveur</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
</context>
<context>
    <name>MyBookPanel</name>
    <message>
        <source>My book says</source>
        <translation>Mon livre dit</translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation>Mon livre dit…</translation>
    </message>
    <message>
        <source>Cells that decided the result</source>
        <translation>Cases qui ont décidé du résultat</translation>
    </message>
    <message>
        <source>Mend and keep</source>
        <translation>Corriger et conserver</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>NewGameForm</name>
    <message>
        <source>Name of the game’s file</source>
        <translation>Nom du fichier de partie</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer la partie</translation>
    </message>
    <message>
        <source>Start from survivors…</source>
        <translation>Partir des survivants…</translation>
    </message>
    <message>
        <source>Units begin as an earlier game left them</source>
        <translation>Les unités commencent comme une partie précédente les a laissées</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>Set-up options</source>
        <translation>Options de mise en place</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>PasteRosterDialog</name>
    <message>
        <source>Paste an order of battle</source>
        <translation>Coller un ordre de bataille</translation>
    </message>
    <message>
        <source>For the &amp;side</source>
        <translation>Pour le &amp;camp</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>({count}) d{sides}</source>
        <translation>({count}) d{sides}</translation>
    </message>
    <message>
        <source>({values}) rounded down</source>
        <translation>({values}) arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>({values}) rounded up</source>
        <translation>({values}) arrondi au supérieur</translation>
    </message>
    <message>
        <source>({values}) rounded</source>
        <translation>({values}) arrondi</translation>
    </message>
    <message>
        <source>({value}, cancelled)</source>
        <translation>({value}, annulé)</translation>
    </message>
    <message>
        <source>--dice 3,4 gives real dice in the order in which they are rolled; those left out are rolled. --cm shows distances in centimetres, and --lang de chooses a language.</source>
        <translation>--dice 3,4 donne les vrais dés dans l’ordre où ils sont lancés&#xa0;; ceux qui manquent sont tirés. --cm affiche les distances en centimètres et --lang fr choisit une langue.</translation>
    </message>
    <message>
        <source>A briefing is for one side. Choose a side, or the umpire for all of them.</source>
        <translation>Un briefing s’adresse à un camp. Choisissez un camp, ou l’arbitre pour tous.</translation>
    </message>
    <message>
        <source>A chart has no row or column “{id}”.</source>
        <translation>Une table n’a pas de ligne ou de colonne «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>A chart is looked up by a choice or by a number.</source>
        <translation>Une table se consulte par un choix ou par un nombre.</translation>
    </message>
    <message>
        <source>A command cannot be under itself.</source>
        <translation>Un commandement ne peut pas dépendre de lui-même.</translation>
    </message>
    <message>
        <source>A die has from 1 to {most} sides.</source>
        <translation>Un dé a de 1 à {most} faces.</translation>
    </message>
    <message>
        <source>A d{sides} cannot show {face}.</source>
        <translation>Un d{sides} ne peut pas donner {face}.</translation>
    </message>
    <message>
        <source>A formula cannot contain “{text}”.</source>
        <translation>Une formule ne peut pas contenir «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>A game can have at most {most} units, leaders and markers.</source>
        <translation>Une partie peut compter au plus {most} unités, chefs et marqueurs.</translation>
    </message>
    <message>
        <source>A game is already being played.</source>
        <translation>Une partie est déjà en cours.</translation>
    </message>
    <message>
        <source>A game or scenario to open.</source>
        <translation>Une partie ou un scénario à ouvrir.</translation>
    </message>
    <message>
        <source>A house value helped to decide this.</source>
        <translation>Une valeur maison a pesé sur ce résultat.</translation>
    </message>
    <message>
        <source>A list cannot hold lists. Join them with +.</source>
        <translation>Une liste ne peut pas contenir de listes. Joignez-les avec +.</translation>
    </message>
    <message>
        <source>A list is needed here, not a value of type “{found}”.</source>
        <translation>Il faut ici une liste, et non une valeur de type «&#xa0;{found}&#xa0;».</translation>
    </message>
    <message>
        <source>A list is too long.</source>
        <translation>Une liste est trop longue.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>A name with nothing beside it is taken to be a command</source>
        <translation>Un nom seul est pris pour un commandement</translation>
    </message>
    <message>
        <source>A new unit for {name}</source>
        <translation>Nouvelle unité pour {name}</translation>
    </message>
    <message>
        <source>A note is corrected with note=TEXT.</source>
        <translation>Une note se corrige avec note=TEXT.</translation>
    </message>
    <message>
        <source>A number is divided by zero.</source>
        <translation>Un nombre est divisé par zéro.</translation>
    </message>
    <message>
        <source>A number is needed where there is none.</source>
        <translation>Il faut un nombre là où il n’y en a pas.</translation>
    </message>
    <message>
        <source>A number is too large to work with.</source>
        <translation>Un nombre est trop grand pour être calculé.</translation>
    </message>
    <message>
        <source>A number without a word is taken as {what}</source>
        <translation>Un nombre sans mot est pris pour&#xa0;: {what}</translation>
    </message>
    <message>
        <source>A quote is not closed: {text}</source>
        <translation>Un guillemet n’est pas refermé&#xa0;: {text}</translation>
    </message>
    <message>
        <source>A result has either “when” or “up_to”.</source>
        <translation>Un résultat a soit «&#xa0;when&#xa0;», soit «&#xa0;up_to&#xa0;».</translation>
    </message>
    <message>
        <source>A roll can have at most {most} dice.</source>
        <translation>Un jet peut compter au plus {most} dés.</translation>
    </message>
    <message>
        <source>A roll needs dice, such as 2d6.</source>
        <translation>Un jet demande des dés, par exemple 2d6.</translation>
    </message>
    <message>
        <source>A roster can have at most 1 MB of text.</source>
        <translation>Un ordre de bataille peut contenir au plus 1 Mo de texte.</translation>
    </message>
    <message>
        <source>A roster can have at most {most} units, leaders and commands.</source>
        <translation>Un ordre de bataille peut compter au plus {most} unités, chefs et commandements.</translation>
    </message>
    <message>
        <source>A roster has no field “{id}”.</source>
        <translation>Un ordre de bataille n’a pas de champ «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>A rule can create a marker, unit, leader, command or objective.</source>
        <translation>Une règle peut créer marker, unit, leader, command ou objective.</translation>
    </message>
    <message>
        <source>A rule has either “phase” or “ending”.</source>
        <translation>Une règle a soit «&#xa0;phase&#xa0;», soit «&#xa0;ending&#xa0;».</translation>
    </message>
    <message>
        <source>A rule set and its scenario can have at most 100 files and 2 MB together.</source>
        <translation>Un jeu de règles et son scénario peuvent compter au plus 100 fichiers et 2 Mo en tout.</translation>
    </message>
    <message>
        <source>A rule with “on” takes no phase or time. Test those in its “when”.</source>
        <translation>Une règle avec «&#xa0;on&#xa0;» ne prend ni phase ni heure. Testez-les dans son «&#xa0;when&#xa0;».</translation>
    </message>
    <message>
        <source>A running game can take up changed charts, but not other fields, phases or units.</source>
        <translation>Une partie en cours peut adopter des tables modifiées, mais pas d’autres champs, phases ou unités.</translation>
    </message>
    <message>
        <source>A single value is needed here, not a list or a table.</source>
        <translation>Il faut ici une seule valeur, et non une liste ou une table.</translation>
    </message>
    <message>
        <source>A step does only one of these: {choices}.</source>
        <translation>Une étape ne fait qu’une de ces choses&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>A strength must be a number.</source>
        <translation>Un effectif doit être un nombre.</translation>
    </message>
    <message>
        <source>A unit or leader is needed where there is none.</source>
        <translation>Il faut une unité ou un chef là où il n’y en a pas.</translation>
    </message>
    <message>
        <source>A value of type “{type}” has no fields, so it has no “{field}”.</source>
        <translation>Une valeur de type «&#xa0;{type}&#xa0;» n’a pas de champs, donc pas de «&#xa0;{field}&#xa0;».</translation>
    </message>
    <message>
        <source>A value of type “{wanted}” is needed here, not “{found}”.</source>
        <translation>Il faut ici une valeur de type «&#xa0;{wanted}&#xa0;», et non «&#xa0;{found}&#xa0;».</translation>
    </message>
    <message>
        <source>A {{ is not closed. For a plain brace, write two.</source>
        <translation>Une {{ n’est pas refermée. Pour une simple accolade, écrivez-en deux.</translation>
    </message>
    <message>
        <source>A “total” needs one name in “let”, and “opposed” two totals and two names. Neither takes “for_each”.</source>
        <translation>«&#xa0;total&#xa0;» demande un nom dans «&#xa0;let&#xa0;», et «&#xa0;opposed&#xa0;» deux totaux et deux noms. Aucun ne prend «&#xa0;for_each&#xa0;».</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Add --overrule to do it anyway.</source>
        <translation>Ajoutez --overrule pour passer outre.</translation>
    </message>
    <message>
        <source>Add up “{total}” for each side; what both have cancels out</source>
        <translation>Totaliser «&#xa0;{total}&#xa0;» pour chaque camp&#xa0;; ce qu’ils ont en commun s’annule</translation>
    </message>
    <message>
        <source>Add up “{total}”</source>
        <translation>Totaliser «&#xa0;{total}&#xa0;»</translation>
    </message>
    <message>
        <source>Adds a remark to the log.</source>
        <translation>Ajoute une remarque au journal.</translation>
    </message>
    <message>
        <source>Adds a unit, leader, command, marker or objective.</source>
        <translation>Ajoute une unité, un chef, un commandement, un marqueur ou un objectif.</translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation>Compte rendu de bataille</translation>
    </message>
    <message>
        <source>An id is written in lower case with hyphens, such as “{example}”.</source>
        <translation>Un identifiant s’écrit en minuscules avec des traits d’union, comme «&#xa0;{example}&#xa0;».</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Attaché à</translation>
    </message>
    <message>
        <source>Bands must rise, and only the last is without “up_to”.</source>
        <translation>Les tranches doivent croître, et seule la dernière est sans «&#xa0;up_to&#xa0;».</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Brevet reads text, CSV and .xlsx files. Save this one as one of those, without a password, or paste its text.</source>
        <translation>Brevet lit les fichiers texte, CSV et .xlsx. Enregistrez celui-ci dans l’un de ces formats, sans mot de passe, ou collez son texte.</translation>
    </message>
    <message>
        <source>Brevet, a referee’s assistant for miniature wargames. Usage: brevet-cli VERB … [--json]</source>
        <translation>Brevet, l’assistant de l’arbitre pour les jeux d’histoire avec figurines. Usage&#xa0;: brevet-cli VERB … [--json]</translation>
    </message>
    <message>
        <source>Briefing and roster</source>
        <translation>Briefing et effectifs</translation>
    </message>
    <message>
        <source>Calls the game and gives the verdict.</source>
        <translation>Arrête la partie et rend le verdict.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Changes fields of a unit, leader, command or objective.</source>
        <translation>Modifie les champs d’une unité, d’un chef, d’un commandement ou d’un objectif.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Checks every entry of a game file, and names a backup if it is damaged.</source>
        <translation>Vérifie chaque entrée d’un fichier de partie et indique une sauvegarde s’il est endommagé.</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Choisir un emplacement…</translation>
    </message>
    <message>
        <source>Choose from: {choices}.</source>
        <translation>Choisissez parmi&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>Clear weather</source>
        <translation>Temps clair</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Copies a game to a new file, where play goes on. It never overwrites.</source>
        <translation>Copie une partie dans un nouveau fichier, où elle se poursuit. N’écrase jamais rien.</translation>
    </message>
    <message>
        <source>Dice belong in a “roll”, outside any “if”, “where” or count of other dice. Use a step of their own.</source>
        <translation>Les dés vont dans un «&#xa0;roll&#xa0;», hors de tout «&#xa0;if&#xa0;», «&#xa0;where&#xa0;» ou nombre d’autres dés. Donnez-leur une étape à part.</translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation>Vouliez-vous dire «&#xa0;{word}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Done: {what}.</source>
        <translation>Fait&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Dropped.</source>
        <translation>Supprimée.</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>À résoudre</translation>
    </message>
    <message>
        <source>Due: {what}</source>
        <translation>À résoudre&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Leurre</translation>
    </message>
    <message>
        <source>Each side needs a name of its own.</source>
        <translation>Chaque camp doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>End of {phase}</source>
        <translation>Fin de {phase}</translation>
    </message>
    <message>
        <source>Entry {number} has no inputs to correct.</source>
        <translation>L’entrée {number} n’a aucune saisie à corriger.</translation>
    </message>
    <message>
        <source>Entry {number} is corrected.</source>
        <translation>L’entrée {number} est corrigée.</translation>
    </message>
    <message>
        <source>Entry {number} is corrected: {changes}.</source>
        <translation>L’entrée {number} est corrigée&#xa0;: {changes}.</translation>
    </message>
    <message>
        <source>Entry {number} is dropped.</source>
        <translation>L’entrée {number} est supprimée.</translation>
    </message>
    <message>
        <source>Entry {number} is not played again, so it cannot be kept or dropped.</source>
        <translation>L’entrée {number} n’est pas rejouée&#xa0;: on ne peut ni la conserver ni la supprimer.</translation>
    </message>
    <message>
        <source>Entry {number} would then be refused: {cause}</source>
        <translation>L’entrée {number} serait alors refusée&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Every result but the last needs “when” or “up_to”. The last has neither, so that no roll falls in a gap.</source>
        <translation>Chaque résultat sauf le dernier demande «&#xa0;when&#xa0;» ou «&#xa0;up_to&#xa0;». Le dernier n’a ni l’un ni l’autre, afin qu’aucun jet ne tombe dans un trou.</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Chaque tour</translation>
    </message>
    <message>
        <source>Every verdict but the last needs “when”. The last has none, so that every game has a verdict.</source>
        <translation>Chaque verdict sauf le dernier demande «&#xa0;when&#xa0;». Le dernier n’en a pas, afin que chaque partie ait un verdict.</translation>
    </message>
    <message>
        <source>Export rosters</source>
        <translation>Exporter les effectifs</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Fields, for set and for role.field=value</source>
        <translation>Champs, pour set et pour role.field=value</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Échelle des figurines</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Premier tour</translation>
    </message>
    <message>
        <source>For all players</source>
        <translation>Pour tous les joueurs</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Formulas cannot use “{name}” as a name. Write it in lower case with underscores.</source>
        <translation>Les formules ne peuvent pas employer «&#xa0;{name}&#xa0;» comme nom. Écrivez-le en minuscules avec des tirets bas.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Give either --roll or --skip.</source>
        <translation>Indiquez soit --roll, soit --skip.</translation>
    </message>
    <message>
        <source>Give it a side or a command (side=… or parent=…).</source>
        <translation>Donnez-lui un camp ou un commandement (side=… ou parent=…).</translation>
    </message>
    <message>
        <source>Goes on to the next phase or turn, stopping at anything due.</source>
        <translation>Passe à la phase ou au tour suivant, en s’arrêtant à ce qui est à résoudre.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>If it is an id, put it in single quotes.</source>
        <translation>Si c’est un identifiant, mettez-le entre apostrophes.</translation>
    </message>
    <message>
        <source>If it were called now: {verdict}</source>
        <translation>Si la partie s’arrêtait&#xa0;: {verdict}</translation>
    </message>
    <message>
        <source>If its conditions hold: {what}</source>
        <translation>Si ses conditions sont remplies&#xa0;: {what}</translation>
    </message>
    <message>
        <source>If {condition}</source>
        <translation>Si {condition}</translation>
    </message>
    <message>
        <source>In place of entry {number}.</source>
        <translation>À la place de l’entrée {number}.</translation>
    </message>
    <message>
        <source>It cannot be kept, only dropped.</source>
        <translation>On ne peut pas la conserver, seulement la supprimer.</translation>
    </message>
    <message>
        <source>Keep it or drop it.</source>
        <translation>Conservez-la ou supprimez-la.</translation>
    </message>
    <message>
        <source>Keys or brackets are nested too deeply.</source>
        <translation>Des clés ou des crochets sont trop imbriqués.</translation>
    </message>
    <message>
        <source>Label number</source>
        <translation>Numéro d’étiquette</translation>
    </message>
    <message>
        <source>Labels are for one side. Choose a side, or the umpire for all of them.</source>
        <translation>Les étiquettes sont pour un camp. Choisissez un camp, ou l’arbitre pour tous.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Line {line}, not read: {text}</source>
        <translation>Ligne {line}, non lue&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Line {line}: {text}</source>
        <translation>Ligne {line}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Lists the rolls and answers that are owed now.</source>
        <translation>Liste les jets et les réponses attendus.</translation>
    </message>
    <message>
        <source>Lists the rule sets and scenarios or, for one of them, its procedures and their inputs.</source>
        <translation>Liste les jeux de règles et les scénarios ou, pour l’un d’eux, ses procédures et leurs saisies.</translation>
    </message>
    <message>
        <source>Losses by unit</source>
        <translation>Pertes par unité</translation>
    </message>
    <message>
        <source>Losses in set-up</source>
        <translation>Pertes à la mise en place</translation>
    </message>
    <message>
        <source>Losses in turn {turn}</source>
        <translation>Pertes du tour {turn}</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificateurs</translation>
    </message>
    <message>
        <source>More dice are needed.</source>
        <translation>Il faut d’autres dés.</translation>
    </message>
    <message>
        <source>Name a column of the chart, as in {chart}(…).column.</source>
        <translation>Nommez une colonne de la table, comme dans {chart}(…).column.</translation>
    </message>
    <message>
        <source>Name a subject for that role first.</source>
        <translation>Désignez d’abord quelqu’un pour ce rôle.</translation>
    </message>
    <message>
        <source>Name each field, as in create marker(name = &apos;Dummy&apos;).</source>
        <translation>Nommez chaque champ, comme dans create marker(name = &apos;Dummy&apos;).</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Never above {bound}</source>
        <translation>Jamais plus de {bound}</translation>
    </message>
    <message>
        <source>Never below {bound}</source>
        <translation>Jamais moins de {bound}</translation>
    </message>
    <message>
        <source>Never less than</source>
        <translation>Jamais moins de</translation>
    </message>
    <message>
        <source>Never more than</source>
        <translation>Jamais plus de</translation>
    </message>
    <message>
        <source>No action can be recorded until that is mended or the game is saved elsewhere.</source>
        <translation>Aucune action ne peut être enregistrée tant que ce n’est pas réglé ou que la partie n’est pas enregistrée ailleurs.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Aucun changement.</translation>
    </message>
    <message>
        <source>No command is given, so the one in the row above is assumed</source>
        <translation>Aucun commandement n’est indiqué&#xa0;: celui de la ligne précédente est supposé</translation>
    </message>
    <message>
        <source>No losses seen.</source>
        <translation>Aucune perte observée.</translation>
    </message>
    <message>
        <source>No losses.</source>
        <translation>Aucune perte.</translation>
    </message>
    <message>
        <source>No name is given, so one was made up</source>
        <translation>Aucun nom n’est indiqué&#xa0;: un nom a été inventé</translation>
    </message>
    <message>
        <source>No printer is set up.</source>
        <translation>Aucune imprimante n’est configurée.</translation>
    </message>
    <message>
        <source>No unit of {name} can do this now.</source>
        <translation>Aucune unité de {name} ne peut le faire maintenant.</translation>
    </message>
    <message>
        <source>No unit was found in {file}. A unit needs a strength or other words of the rule set, or a row under column headings.</source>
        <translation>Aucune unité n’a été trouvée dans {file}. Il faut à une unité un effectif ou d’autres mots du jeu de règles, ou une ligne sous des titres de colonnes.</translation>
    </message>
    <message>
        <source>No {type} has the id “{id}”.</source>
        <translation>Rien de type {type} n’a l’identifiant «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Nothing in this scenario has the id “{id}”.</source>
        <translation>Rien dans ce scénario n’a l’identifiant «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation>Rien n’est à résoudre.</translation>
    </message>
    <message>
        <source>Nothing that fits here is called “{text}”.</source>
        <translation>Rien de ce qui convient ici ne s’appelle «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>On no side</source>
        <translation>Sans camp</translation>
    </message>
    <message>
        <source>On table</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Only a field can be changed, as in subject.presence = &apos;on-table&apos;.</source>
        <translation>Seul un champ peut être modifié, comme dans subject.presence = &apos;on-table&apos;.</translation>
    </message>
    <message>
        <source>Only a game has survivors.</source>
        <translation>Seule une partie a des survivants.</translation>
    </message>
    <message>
        <source>Only numbers and lists can be added.</source>
        <translation>Seuls des nombres et des listes peuvent s’additionner.</translation>
    </message>
    <message>
        <source>Opens the calculator.</source>
        <translation>Ouvre le calculateur.</translation>
    </message>
    <message>
        <source>Order of a turn</source>
        <translation>Déroulement d’un tour</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sinon</translation>
    </message>
    <message>
        <source>Overruled by the umpire: {reason}</source>
        <translation>L’arbitre passe outre&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Page {n} of {m}</source>
        <translation>Page {n} sur {m}</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Play on from the backup</source>
        <translation>Reprendre depuis la sauvegarde</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Présence</translation>
    </message>
    <message>
        <source>Prints a book’s catalogue for a language, with a blank for each text still to translate.</source>
        <translation>Affiche le catalogue d’un livre pour une langue, avec un blanc pour chaque texte à traduire.</translation>
    </message>
    <message>
        <source>Prints a sheet, or saves it as .pdf, .html or .txt. SHEET is status, timeline, briefing, labels, reference or report.</source>
        <translation>Affiche une feuille ou l’enregistre en .pdf, .html ou .txt. SHEET est status, timeline, briefing, labels, reference ou report.</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Procédures</translation>
    </message>
    <message>
        <source>Put this value in straight quotes: &quot;{value}&quot;.</source>
        <translation>Mettez cette valeur entre guillemets droits&#xa0;: &quot;{value}&quot;.</translation>
    </message>
    <message>
        <source>Puts back what was undone, with the same dice.</source>
        <translation>Rétablit ce qui a été annulé, avec les mêmes dés.</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Reads an order of battle from text, CSV or .xlsx, and lists what was not read or was assumed.</source>
        <translation>Lit un ordre de bataille en texte, CSV ou .xlsx, et signale ce qui n’a pas été lu ou a été supposé.</translation>
    </message>
    <message>
        <source>Reads verbs, without GAME, one a line from standard input. A refused line does not stop it.</source>
        <translation>Lit des verbes, sans GAME, un par ligne sur l’entrée standard. Une ligne refusée ne l’arrête pas.</translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation>Rétabli&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Refused: {cause}</source>
        <translation>Refusé&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Restant</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>Rappels</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Resolve “{procedure}”</source>
        <translation>Résoudre «&#xa0;{procedure}&#xa0;»</translation>
    </message>
    <message>
        <source>Resolves an entry again with mended inputs and the same dice, and then each later one.</source>
        <translation>Résout de nouveau une entrée avec des saisies corrigées et les mêmes dés, puis chacune des suivantes.</translation>
    </message>
    <message>
        <source>Resolves, applies and logs a procedure or a rule that is due.</source>
        <translation>Résout, applique et consigne une procédure ou une règle en attente.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Roll {dice}</source>
        <translation>Lancer {dice}</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Rolled afresh after entry {number} was undone.</source>
        <translation>Relancé après l’annulation de l’entrée {number}.</translation>
    </message>
    <message>
        <source>Rolls plain dice, such as 2d6+4 or d100.</source>
        <translation>Lance de simples dés, comme 2d6+4 ou d100.</translation>
    </message>
    <message>
        <source>Rolls what is due, up to the first choice of a player’s.</source>
        <translation>Lance ce qui est à résoudre, jusqu’au premier choix d’un joueur.</translation>
    </message>
    <message>
        <source>Rosters as they stand, as CSV</source>
        <translation>Effectifs actuels, en CSV</translation>
    </message>
    <message>
        <source>Routed off</source>
        <translation>En fuite hors table</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Jeux de règles</translation>
    </message>
    <message>
        <source>Rules keep setting one another off.</source>
        <translation>Des règles se déclenchent sans fin les unes les autres.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Save the recovered game</source>
        <translation>Enregistrer la partie récupérée</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
    <message>
        <source>Say what to set, as in figures=4.</source>
        <translation>Indiquez quoi modifier, comme figures=4.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Set-up options</source>
        <translation>Options de mise en place</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Shows the clock and the rosters.</source>
        <translation>Affiche l’heure et les effectifs.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Skipped: {what}.</source>
        <translation>Ignoré&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Skips one thing that is due.</source>
        <translation>Ignore un élément à résoudre.</translation>
    </message>
    <message>
        <source>Source: {source}</source>
        <translation>Source&#xa0;: {source}</translation>
    </message>
    <message>
        <source>Splits a new unit off, with half the strength unless you give its share.</source>
        <translation>Détache une nouvelle unité, avec la moitié de l’effectif si vous n’indiquez pas sa part.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Représente</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Starts a game file in its set-up phase. It never overwrites.</source>
        <translation>Crée un fichier de partie à la mise en place. N’écrase jamais rien.</translation>
    </message>
    <message>
        <source>Starts a game from a rule set and two rosters. A game file gives its survivors.</source>
        <translation>Lance une partie à partir d’un jeu de règles et de deux ordres de bataille. Un fichier de partie fournit ses survivants.</translation>
    </message>
    <message>
        <source>Status sheet</source>
        <translation>Feuille de situation</translation>
    </message>
    <message>
        <source>Still due: {what}. Roll or skip first.</source>
        <translation>Encore à résoudre&#xa0;: {what}. Lancez ou ignorez d’abord.</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>Survivors for the next game, as CSV</source>
        <translation>Survivants pour la prochaine partie, en CSV</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Takes back the last action, with all that it triggered.</source>
        <translation>Annule la dernière action, avec tout ce qu’elle a déclenché.</translation>
    </message>
    <message>
        <source>The backup of turn {turn} failed.</source>
        <translation>La sauvegarde du tour {turn} a échoué.</translation>
    </message>
    <message>
        <source>The calculator: resolves a procedure with no game, and saves nothing.</source>
        <translation>Le calculateur&#xa0;: résout une procédure sans partie et n’enregistre rien.</translation>
    </message>
    <message>
        <source>The chart has a gap above {number}. Leave “up_to” off its last band.</source>
        <translation>La table a un trou au-dessus de {number}. Omettez «&#xa0;up_to&#xa0;» dans sa dernière tranche.</translation>
    </message>
    <message>
        <source>The chart {chart} has a gap: nothing for “{id}”.</source>
        <translation>La table {chart} a un trou&#xa0;: rien pour «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>The charts have too many cells.</source>
        <translation>Les tables ont trop de cases.</translation>
    </message>
    <message>
        <source>The column “{heading}” is taken to hold the names.</source>
        <translation>La colonne «&#xa0;{heading}&#xa0;» est prise pour celle des noms.</translation>
    </message>
    <message>
        <source>The copy can go to another folder or disk.</source>
        <translation>La copie peut aller dans un autre dossier ou sur un autre disque.</translation>
    </message>
    <message>
        <source>The exit status is 0 when done, 1 when refused and 2 for a wrong call.</source>
        <translation>Le code de sortie est 0 en cas de succès, 1 en cas de refus et 2 pour un appel incorrect.</translation>
    </message>
    <message>
        <source>The file is larger than 2 MB.</source>
        <translation>Le fichier dépasse 2 Mo.</translation>
    </message>
    <message>
        <source>The file must begin with the line: format = 1</source>
        <translation>Le fichier doit commencer par la ligne&#xa0;: format = 1</translation>
    </message>
    <message>
        <source>The formula ends where it needs {wanted}.</source>
        <translation>La formule s’arrête là où il faut {wanted}.</translation>
    </message>
    <message>
        <source>The formula has “{found}” where it needs {wanted}.</source>
        <translation>La formule contient «&#xa0;{found}&#xa0;» là où il faut {wanted}.</translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation>La formule est trop imbriquée.</translation>
    </message>
    <message>
        <source>The formula is too long. Give a part of it a name of its own.</source>
        <translation>La formule est trop longue. Donnez un nom à l’une de ses parties.</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Impossible d’ouvrir la partie</translation>
    </message>
    <message>
        <source>The game has not reached turn {turn}.</source>
        <translation>La partie n’a pas atteint le tour {turn}.</translation>
    </message>
    <message>
        <source>The game is not over</source>
        <translation>La partie n’est pas terminée</translation>
    </message>
    <message>
        <source>The game is over. Undo its end to play on.</source>
        <translation>La partie est terminée. Annulez sa fin pour continuer.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>The game takes up the changed charts.</source>
        <translation>La partie adopte les tables modifiées.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>La partie</translation>
    </message>
    <message>
        <source>The id “{id}” is used twice.</source>
        <translation>L’identifiant «&#xa0;{id}&#xa0;» est employé deux fois.</translation>
    </message>
    <message>
        <source>The key “{key}” is not known here.</source>
        <translation>La clé «&#xa0;{key}&#xa0;» est inconnue ici.</translation>
    </message>
    <message>
        <source>The label number {number} is already taken.</source>
        <translation>Le numéro d’étiquette {number} est déjà pris.</translation>
    </message>
    <message>
        <source>The name {file} must end in one of {extensions}.</source>
        <translation>Le nom {file} doit se terminer par l’un de&#xa0;: {extensions}.</translation>
    </message>
    <message>
        <source>The name “{name}” is not known here.</source>
        <translation>Le nom «&#xa0;{name}&#xa0;» est inconnu ici.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>La note est vide.</translation>
    </message>
    <message>
        <source>The phase is ending: resolve what is due, then move on.</source>
        <translation>La phase se termine&#xa0;: résolvez ce qui reste, puis continuez.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas accepté les pages.</translation>
    </message>
    <message>
        <source>The roster has several sides, and none is called “{name}”.</source>
        <translation>L’ordre de bataille a plusieurs camps, et aucun ne s’appelle «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The roster of {side} has no units.</source>
        <translation>L’ordre de bataille de {side} n’a aucune unité.</translation>
    </message>
    <message>
        <source>The rules have no “{heading}”, so that column was not read.</source>
        <translation>Les règles n’ont pas de «&#xa0;{heading}&#xa0;»&#xa0;: cette colonne n’a pas été lue.</translation>
    </message>
    <message>
        <source>The rules need too much work for one action.</source>
        <translation>Les règles demandent trop de calcul pour une seule action.</translation>
    </message>
    <message>
        <source>The type “{type}” has no field “{field}”.</source>
        <translation>Le type «&#xa0;{type}&#xa0;» n’a pas de champ «&#xa0;{field}&#xa0;».</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than {size} MB. Save the roster&apos;s sheet as CSV.</source>
        <translation>Le classeur décompressé dépasse {size} Mo. Enregistrez la feuille de l’ordre de bataille en CSV.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>There are no entries.</source>
        <translation>Il n’y a aucune entrée.</translation>
    </message>
    <message>
        <source>There are too many outcomes to work out the odds.</source>
        <translation>Il y a trop d’issues pour calculer les chances.</translation>
    </message>
    <message>
        <source>There is a sound backup ({game}). To play on from a copy of it:</source>
        <translation>Il existe une sauvegarde saine ({game}). Pour reprendre depuis une copie&#xa0;:</translation>
    </message>
    <message>
        <source>There is a sound backup from {time} ({game}). You can play on from a copy of it, {file}. Whatever was played after the backup must be entered again. Your own file stays as it is.</source>
        <translation>Il existe une sauvegarde saine du {time} ({game}). Vous pouvez reprendre depuis une copie, {file}. Ce qui a été joué après la sauvegarde devra être ressaisi. Votre fichier reste intact.</translation>
    </message>
    <message>
        <source>There is already a [{key}] heading.</source>
        <translation>Il y a déjà un titre [{key}].</translation>
    </message>
    <message>
        <source>There is more to deal than there are places for.</source>
        <translation>Il y a plus à distribuer que de places.</translation>
    </message>
    <message>
        <source>There is no .toml file in {folder}.</source>
        <translation>Il n’y a aucun fichier .toml dans {folder}.</translation>
    </message>
    <message>
        <source>There is no [rules] heading, so this is no rule set.</source>
        <translation>Il n’y a pas de titre [rules]&#xa0;: ce n’est pas un jeu de règles.</translation>
    </message>
    <message>
        <source>There is no action to repeat.</source>
        <translation>Il n’y a aucune action à répéter.</translation>
    </message>
    <message>
        <source>There is no chart, definition or function “{name}”.</source>
        <translation>Il n’y a pas de table, de définition ni de fonction «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no entry {number}.</source>
        <translation>Il n’y a pas d’entrée {number}.</translation>
    </message>
    <message>
        <source>There is no game file {file}.</source>
        <translation>Il n’y a pas de fichier de partie {file}.</translation>
    </message>
    <message>
        <source>There is no kind of subject “{name}”.</source>
        <translation>Il n’y a pas de sorte de sujet «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no paper size “{name}”. Choose a4 or letter.</source>
        <translation>Il n’y a pas de format de papier «&#xa0;{name}&#xa0;». Choisissez a4 ou letter.</translation>
    </message>
    <message>
        <source>There is no print-out “{id}”.</source>
        <translation>Il n’y a pas d’imprimé «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no procedure or rule “{id}”.</source>
        <translation>Il n’y a pas de procédure ni de règle «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no rule set “{id}”.</source>
        <translation>Il n’y a pas de jeu de règles «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no rule set, scenario, folder or file “{id}”.</source>
        <translation>Il n’y a pas de jeu de règles, de scénario, de dossier ni de fichier «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no set-up option “{id}”.</source>
        <translation>Il n’y a pas d’option de mise en place «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no total “{id}”.</source>
        <translation>Il n’y a pas de total «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no type or choice “{name}”.</source>
        <translation>Il n’y a pas de type ni de choix «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no verb “{verb}”.</source>
        <translation>Il n’y a pas de verbe «&#xa0;{verb}&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There {n|is|are} only {n} {n|page|pages}.</source>
        <translation>Il n’y a que {n} {n|page|pages}.</translation>
    </message>
    <message>
        <source>This action rolls too many dice.</source>
        <translation>Cette action lance trop de dés.</translation>
    </message>
    <message>
        <source>This does not apply now: {what}.</source>
        <translation>Cela ne s’applique pas maintenant&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>This file has format {format}, and this Brevet reads format 1. It may need a newer Brevet.</source>
        <translation>Ce fichier est au format {format}, et ce Brevet lit le format 1. Il faut peut-être un Brevet plus récent.</translation>
    </message>
    <message>
        <source>This game already has your present charts.</source>
        <translation>Cette partie a déjà vos tables actuelles.</translation>
    </message>
    <message>
        <source>This is no .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.</source>
        <translation>Ce n’est pas un classeur .xlsx, ou il est endommagé. Réenregistrez-le en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as plain text.</source>
        <translation>Ce n’est pas un fichier texte. Enregistrez-le en texte brut.</translation>
    </message>
    <message>
        <source>This is not due now: {what}.</source>
        <translation>Ce n’est pas à résoudre maintenant&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>This is not its usual phase.</source>
        <translation>Ce n’est pas la phase habituelle.</translation>
    </message>
    <message>
        <source>This is not valid TOML. Check its quotes, commas and brackets. ({detail})</source>
        <translation>Ce n’est pas du TOML valide. Vérifiez les guillemets, virgules et crochets. ({detail})</translation>
    </message>
    <message>
        <source>This is set twice. A second block of the same kind needs its own [[heading]].</source>
        <translation>Ceci est défini deux fois. Un second bloc de même sorte demande son propre [[titre]].</translation>
    </message>
    <message>
        <source>This line has curly quotes. Use straight ones: &quot;like this&quot;.</source>
        <translation>Cette ligne a des guillemets typographiques. Employez des guillemets droits&#xa0;: &quot;comme ceci&quot;.</translation>
    </message>
    <message>
        <source>This needs a “basis”: printed, ruling, house or mine.</source>
        <translation>Il faut ici «&#xa0;basis&#xa0;»&#xa0;: printed, ruling, house ou mine.</translation>
    </message>
    <message>
        <source>This needs an answer, so it is not rolled unasked: {what}.</source>
        <translation>Ceci attend une réponse et n’est donc pas lancé d’office&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>This needs dice that have not been rolled yet.</source>
        <translation>Il faut ici des dés qui n’ont pas encore été lancés.</translation>
    </message>
    <message>
        <source>This needs the key “{key}”.</source>
        <translation>Il manque la clé «&#xa0;{key}&#xa0;».</translation>
    </message>
    <message>
        <source>This print-out holds both sides’ secrets, so it is for the umpire only.</source>
        <translation>Cet imprimé contient les secrets des deux camps&#xa0;: il est réservé à l’arbitre.</translation>
    </message>
    <message>
        <source>This row has {found} {found|cell|cells}, but the chart has {wanted} {wanted|column|columns}.</source>
        <translation>Cette ligne a {found} {found|case|cases}, mais la table a {wanted} {wanted|colonne|colonnes}.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Too many dice: {given} given, but this takes {needed}.</source>
        <translation>Trop de dés&#xa0;: {given} indiqués, alors qu’il en faut {needed}.</translation>
    </message>
    <message>
        <source>Turn log</source>
        <translation>Journal des tours</translation>
    </message>
    <message>
        <source>Turn {turn} of {last}</source>
        <translation>Tour {turn} sur {last}</translation>
    </message>
    <message>
        <source>Turn {turn} was not printed. {cause}</source>
        <translation>Le tour {turn} n’a pas été imprimé. {cause}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Tour {turn}</translation>
    </message>
    <message>
        <source>Turn {turn}, {time}</source>
        <translation>Tour {turn}, {time}</translation>
    </message>
    <message>
        <source>Turn {turn}, {time}: {phase}.</source>
        <translation>Tour {turn}, {time}&#xa0;: {phase}.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Umpire’s copy</source>
        <translation>Exemplaire de l’arbitre</translation>
    </message>
    <message>
        <source>Umpire’s modifier</source>
        <translation>Modificateur de l’arbitre</translation>
    </message>
    <message>
        <source>Undone: {what}</source>
        <translation>Annulé&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Unit labels</source>
        <translation>Étiquettes d’unités</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Use the step’s “when” or “for_each” here.</source>
        <translation>Employez ici le «&#xa0;when&#xa0;» ou le «&#xa0;for_each&#xa0;» de l’étape.</translation>
    </message>
    <message>
        <source>Visibility {distance}</source>
        <translation>Visibilité {distance}</translation>
    </message>
    <message>
        <source>What comes up</source>
        <translation>Ce qui survient</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>With {name}</source>
        <translation>Avec {name}</translation>
    </message>
    <message>
        <source>Write == to compare two values.</source>
        <translation>Écrivez == pour comparer deux valeurs.</translation>
    </message>
    <message>
        <source>Write a modifier as +1:Uphill, or as ROLL:+1:Uphill to say which roll takes it.</source>
        <translation>Écrivez un modificateur +1:Pente, ou ROLL:+1:Pente pour désigner le jet.</translation>
    </message>
    <message>
        <source>Write a parameter as “name: type” or “name: type = default”.</source>
        <translation>Écrivez un paramètre «&#xa0;name: type&#xa0;» ou «&#xa0;name: type = default&#xa0;».</translation>
    </message>
    <message>
        <source>Write a plural as {{count|one|many}}.</source>
        <translation>Écrivez un pluriel {{count|one|many}}.</translation>
    </message>
    <message>
        <source>Writes the rosters of a game or scenario as CSV, which import reads back.</source>
        <translation>Écrit les effectifs d’une partie ou d’un scénario en CSV, que import relit.</translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>You can add a unit, leader, command, marker or objective.</source>
        <translation>Vous pouvez ajouter unit, leader, command, marker ou objective.</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Vos ordres</translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation>un nom ou une valeur</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>an operator or its end</source>
        <translation>un opérateur ou sa fin</translation>
    </message>
    <message>
        <source>an unseen unit</source>
        <translation>une unité non repérée</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>et {count} de plus</translation>
    </message>
    <message>
        <source>any of ({values})</source>
        <translation>l’un de ({values})</translation>
    </message>
    <message>
        <source>ask the umpire</source>
        <translation>demander à l’arbitre</translation>
    </message>
    <message>
        <source>chart “{chart}”</source>
        <translation>table «&#xa0;{chart}&#xa0;»</translation>
    </message>
    <message>
        <source>d{sides}</source>
        <translation>d{sides}</translation>
    </message>
    <message>
        <source>entry {number} fails its checksum</source>
        <translation>la somme de contrôle de l’entrée {number} est fausse</translation>
    </message>
    <message>
        <source>entry {number} is missing</source>
        <translation>l’entrée {number} manque</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>it has been cut short</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>it holds data that makes no sense</source>
        <translation>il contient des données incohérentes</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>its tables have been altered</source>
        <translation>ses tables ont été altérées</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>not {condition}</source>
        <translation>non {condition}</translation>
    </message>
    <message>
        <source>over {bound}</source>
        <translation>plus de {bound}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>le fichier ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>le dossier ne peut pas être créé</translation>
    </message>
    <message>
        <source>the greatest of ({values})</source>
        <translation>le plus grand de ({values})</translation>
    </message>
    <message>
        <source>the least of ({values})</source>
        <translation>le plus petit de ({values})</translation>
    </message>
    <message>
        <source>the number of ({values})</source>
        <translation>le nombre de ({values})</translation>
    </message>
    <message>
        <source>the size of ({values})</source>
        <translation>la valeur absolue de ({values})</translation>
    </message>
    <message>
        <source>the sum of ({values})</source>
        <translation>la somme de ({values})</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>up to {most}</source>
        <translation>jusqu’à {most}</translation>
    </message>
    <message>
        <source>without {name}</source>
        <translation>sans {name}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>perso</translation>
    </message>
    <message>
        <source>{count} later {count|entry stays|entries stay} the same.</source>
        <translation>{count} {count|entrée suivante reste identique|entrées suivantes restent identiques}.</translation>
    </message>
    <message>
        <source>{count}d{sides}</source>
        <translation>{count}d{sides}</translation>
    </message>
    <message>
        <source>{field} does not apply, so it was left out</source>
        <translation>{field} ne s’applique pas et a été omis</translation>
    </message>
    <message>
        <source>{field} does not apply, so it was left out.</source>
        <translation>{field} ne s’applique pas et a été omis.</translation>
    </message>
    <message>
        <source>{field} is not given, so {value} is assumed</source>
        <translation>{field} n’est pas indiqué&#xa0;: {value} est supposé</translation>
    </message>
    <message>
        <source>{field} is taken to be {value} from the name of the unit or its command</source>
        <translation>{field} est pris pour {value} d’après le nom de l’unité ou de son commandement</translation>
    </message>
    <message>
        <source>{field} worked out at {per} {counted} each, to the nearest</source>
        <translation>{field} calculé à raison de {per} {counted}, au plus proche</translation>
    </message>
    <message>
        <source>{file} already exists. Choose another name.</source>
        <translation>{file} existe déjà. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <translation>Impossible de lire {file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} cannot be written: {cause}.</source>
        <translation>Impossible d’écrire {file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted.</source>
        <translation>{file} a été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>{file} has been replaced by another file.</source>
        <translation>{file} a été remplacé par un autre fichier.</translation>
    </message>
    <message>
        <source>{file} is a game file, and no print-out may replace it.</source>
        <translation>{file} est un fichier de partie, qu’aucun imprimé ne peut remplacer.</translation>
    </message>
    <message>
        <source>{file} is a game, so nothing is written over it.</source>
        <translation>{file} est une partie&#xa0;: il n’est pas écrasé.</translation>
    </message>
    <message>
        <source>{file} is a link that leads out of its folder.</source>
        <translation>{file} est un lien qui sort de son dossier.</translation>
    </message>
    <message>
        <source>{file} is damaged: {cause}.</source>
        <translation>{file} est endommagé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} is in use by another program. Try again.</source>
        <translation>{file} est utilisé par un autre programme. Réessayez.</translation>
    </message>
    <message>
        <source>{file} is larger than {size} MB.</source>
        <translation>{file} dépasse {size} Mo.</translation>
    </message>
    <message>
        <source>{file} is not a Brevet game.</source>
        <translation>{file} n’est pas une partie de Brevet.</translation>
    </message>
    <message>
        <source>{file} is not an ordinary file. Choose another name.</source>
        <translation>{file} n’est pas un fichier ordinaire. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>{file} is sound: {game}.</source>
        <translation>{file} est sain&#xa0;: {game}.</translation>
    </message>
    <message>
        <source>{file} is the file being read, so nothing is written over it.</source>
        <translation>{file} est le fichier lu&#xa0;: il n’est pas écrasé.</translation>
    </message>
    <message>
        <source>{file} was made by a newer Brevet (format {format}). Upgrade to open it.</source>
        <translation>{file} vient d’un Brevet plus récent (format {format}). Mettez à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{heading} (continued)</source>
        <translation>{heading} (suite)</translation>
    </message>
    <message>
        <source>{label} is needed ({input}).</source>
        <translation>Il manque&#xa0;: {label} ({input}).</translation>
    </message>
    <message>
        <source>{least} or more</source>
        <translation>{least} ou plus</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least} à {most}</translation>
    </message>
    <message>
        <source>{left} and {right}</source>
        <translation>{left} et {right}</translation>
    </message>
    <message>
        <source>{left} in order of {right}</source>
        <translation>{left} par ordre de {right}</translation>
    </message>
    <message>
        <source>{left} is one of {right}</source>
        <translation>{left} fait partie de {right}</translation>
    </message>
    <message>
        <source>{left} or {right}</source>
        <translation>{left} ou {right}</translation>
    </message>
    <message>
        <source>{left} where {right}</source>
        <translation>{left} où {right}</translation>
    </message>
    <message>
        <source>{name} cannot be chosen as “{label}”.</source>
        <translation>{name} ne peut pas être choisi comme «&#xa0;{label}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} cannot take two parts in this.</source>
        <translation>{name} ne peut pas tenir deux rôles ici.</translation>
    </message>
    <message>
        <source>{name} has been removed from play.</source>
        <translation>{name} a été retiré du jeu.</translation>
    </message>
    <message>
        <source>{name} has not yet arrived.</source>
        <translation>{name} n’est pas encore arrivé.</translation>
    </message>
    <message>
        <source>{name} has routed off the table.</source>
        <translation>{name} a fui hors de la table.</translation>
    </message>
    <message>
        <source>{name} has {count} ({field}), and each part must keep some.</source>
        <translation>{name} a {count} ({field}), et chaque partie doit en garder.</translation>
    </message>
    <message>
        <source>{name} is added to the game.</source>
        <translation>{name} est ajouté à la partie.</translation>
    </message>
    <message>
        <source>{name} is already on the table.</source>
        <translation>{name} est déjà sur la table.</translation>
    </message>
    <message>
        <source>{name} is held and has not been released.</source>
        <translation>{name} est en réserve et n’a pas été engagé.</translation>
    </message>
    <message>
        <source>{name} is not in this game.</source>
        <translation>{name} ne participe pas à cette partie.</translation>
    </message>
    <message>
        <source>{name}: set-up begins.</source>
        <translation>{name}&#xa0;: la mise en place commence.</translation>
    </message>
    <message>
        <source>{name}: {counted} would make {field} {result}, but the stated {stated} was kept.</source>
        <translation>{name}&#xa0;: {counted} donnerait {field} {result}, mais la valeur indiquée {stated} est conservée.</translation>
    </message>
    <message>
        <source>{name}: {doubt}</source>
        <translation>{name}&#xa0;: {doubt}</translation>
    </message>
    <message>
        <source>{name}: {field} is now {after} (was {before}).</source>
        <translation>{name}&#xa0;: {field} passe à {after} (avant&#xa0;: {before}).</translation>
    </message>
    <message>
        <source>{n} units or leaders</source>
        <translation>{n} unités ou chefs</translation>
    </message>
    <message>
        <source>{n} {n|page|pages}</source>
        <translation>{n} {n|page|pages}</translation>
    </message>
    <message>
        <source>{owner}’s {field}</source>
        <translation>{field} de {owner}</translation>
    </message>
    <message>
        <source>{part} is split off from {name} ({shares}).</source>
        <translation>{part} est détaché de {name} ({shares}).</translation>
    </message>
    <message>
        <source>{phase} (now)</source>
        <translation>{phase} (en cours)</translation>
    </message>
    <message>
        <source>{remark}: {names} and {more} more.</source>
        <translation>{remark}&#xa0;: {names} et {more} de plus.</translation>
    </message>
    <message>
        <source>{remark}: {names}.</source>
        <translation>{remark}&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{rule} ({id}): {cause}</source>
        <translation>{rule} ({id})&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{scenario}, turn {turn}, {n} {n|entry|entries}</source>
        <translation>{scenario}, tour {turn}, {n} {n|entrée|entrées}</translation>
    </message>
    <message>
        <source>{side} copy</source>
        <translation>Exemplaire&#xa0;: {side}</translation>
    </message>
    <message>
        <source>{side} markers</source>
        <translation>Marqueurs&#xa0;: {side}</translation>
    </message>
    <message>
        <source>{then} if {condition}, otherwise {else}</source>
        <translation>{then} si {condition}, sinon {else}</translation>
    </message>
    <message>
        <source>{total} of {name}</source>
        <translation>{total} de {name}</translation>
    </message>
    <message>
        <source>{units} {units|unit|units}, {leaders} {leaders|leader|leaders} and {commands} {commands|command|commands}.</source>
        <translation>{units} {units|unité|unités}, {leaders} {leaders|chef|chefs} et {commands} {commands|commandement|commandements}.</translation>
    </message>
    <message>
        <source>{value} for each {item} of {list}</source>
        <translation>{value} pour chaque {item} de {list}</translation>
    </message>
    <message>
        <source>{verb} needs {what}.</source>
        <translation>{verb} demande {what}.</translation>
    </message>
    <message>
        <source>{verb} takes no “{word}”.</source>
        <translation>{verb} ne prend pas «&#xa0;{word}&#xa0;».</translation>
    </message>
    <message>
        <source>{what} (ask)</source>
        <translation>{what} (demander)</translation>
    </message>
    <message>
        <source>{what} (one a turn)</source>
        <translation>{what} (un par tour)</translation>
    </message>
    <message>
        <source>{what} (roll)</source>
        <translation>{what} (jet)</translation>
    </message>
    <message>
        <source>{what} above 0</source>
        <translation>{what} au-dessus de 0</translation>
    </message>
    <message>
        <source>{what} can be at most {bound}, not {text}.</source>
        <translation>{what} vaut au plus {bound}, et non {text}.</translation>
    </message>
    <message>
        <source>{what} in view at the end of each turn</source>
        <translation>{what} en vue à la fin de chaque tour</translation>
    </message>
    <message>
        <source>{what} lost</source>
        <translation>Pertes&#xa0;: {what}</translation>
    </message>
    <message>
        <source>{what} must be at least {bound}, not {text}.</source>
        <translation>{what} vaut au moins {bound}, et non {text}.</translation>
    </message>
    <message>
        <source>{what} on the table at the end of each turn</source>
        <translation>{what} sur la table à la fin de chaque tour</translation>
    </message>
    <message>
        <source>{what}, as the umpire rules</source>
        <translation>{what}, selon l’arbitre</translation>
    </message>
    <message>
        <source>{what}.</source>
        <translation>{what}.</translation>
    </message>
    <message>
        <source>{what}: perhaps {others}</source>
        <translation>{what}&#xa0;: peut-être {others}</translation>
    </message>
    <message>
        <source>{what}: {names}</source>
        <translation>{what}&#xa0;: {names}</translation>
    </message>
    <message>
        <source>{what}: {names}; perhaps {others}</source>
        <translation>{what}&#xa0;: {names}&#xa0;; peut-être {others}</translation>
    </message>
    <message>
        <source>{what}: {value}</source>
        <translation>{what}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{what}: {value}.</source>
        <translation>{what}&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is neither yes nor no.</source>
        <translation>{what}&#xa0;: «&#xa0;{text}&#xa0;» n’est ni yes ni no.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a distance, such as 4.5, 4 1/2 or 11cm.</source>
        <translation>{what}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas une distance telle que 4,5, 4 1/2 ou 11cm.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a number.</source>
        <translation>{what}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a time of day, such as 17:30.</source>
        <translation>{what}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas une heure telle que 17:30.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not a whole number.</source>
        <translation>{what}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>{what}: “{text}” is not one of {choices}.</source>
        <translation>{what}&#xa0;: «&#xa0;{text}&#xa0;» ne fait pas partie de {choices}.</translation>
    </message>
    <message>
        <source>±% is what a tick, or one more, does to: {result}</source>
        <translation>±% est l’effet d’une coche, ou d’un de plus, sur&#xa0;: {result}</translation>
    </message>
    <message>
        <source>“all” needs a test of each item, as in all(u.hidden for u in units).</source>
        <translation>«&#xa0;all&#xa0;» demande un test de chaque élément, comme all(u.hidden for u in units).</translation>
    </message>
    <message>
        <source>“every” takes “turn”, or a length of time such as “60 min”.</source>
        <translation>«&#xa0;every&#xa0;» prend «&#xa0;turn&#xa0;» ou une durée telle que «&#xa0;60 min&#xa0;».</translation>
    </message>
    <message>
        <source>“for” takes a list of ids, or a formula such as units where side == &apos;blue&apos;.</source>
        <translation>«&#xa0;for&#xa0;» prend une liste d’identifiants ou une formule telle que units where side == &apos;blue&apos;.</translation>
    </message>
    <message>
        <source>“per” must be more than 0.</source>
        <translation>«&#xa0;per&#xa0;» doit être supérieur à 0.</translation>
    </message>
    <message>
        <source>“turn” takes a length of time, such as “30 min”.</source>
        <translation>«&#xa0;turn&#xa0;» prend une durée telle que «&#xa0;30 min&#xa0;».</translation>
    </message>
    <message>
        <source>“{face}” is not the face of a die.</source>
        <translation>«&#xa0;{face}&#xa0;» n’est pas une face de dé.</translation>
    </message>
    <message>
        <source>“{field}” is worked out, or holds for one roll only, so it cannot be set.</source>
        <translation>«&#xa0;{field}&#xa0;» est calculé, ou ne vaut que pour un jet&#xa0;: on ne peut pas le modifier.</translation>
    </message>
    <message>
        <source>“{field}” is worked out, so it cannot be watched. Use phase = &quot;any&quot; with “when”.</source>
        <translation>«&#xa0;{field}&#xa0;» est calculé&#xa0;: on ne peut pas le surveiller. Employez phase = &quot;any&quot; avec «&#xa0;when&#xa0;».</translation>
    </message>
    <message>
        <source>“{id}” is worked out from itself.</source>
        <translation>«&#xa0;{id}&#xa0;» est calculé à partir de lui-même.</translation>
    </message>
    <message>
        <source>“{id}” rests on too long a chain of other definitions.</source>
        <translation>«&#xa0;{id}&#xa0;» repose sur une trop longue chaîne de définitions.</translation>
    </message>
    <message>
        <source>“{key}” holds tables, written {{ … }} or under a [[heading]].</source>
        <translation>«&#xa0;{key}&#xa0;» contient des tables, écrites {{ … }} ou sous un [[titre]].</translation>
    </message>
    <message>
        <source>“{name}” is a rule set, and has no roster.</source>
        <translation>«&#xa0;{name}&#xa0;» est un jeu de règles et n’a pas d’ordre de bataille.</translation>
    </message>
    <message>
        <source>“{name}” is a rule set. A game needs a scenario.</source>
        <translation>«&#xa0;{name}&#xa0;» est un jeu de règles. Une partie demande un scénario.</translation>
    </message>
    <message>
        <source>“{name}” is a scenario. A pick-up game needs a rule set.</source>
        <translation>«&#xa0;{name}&#xa0;» est un scénario. Une partie libre demande un jeu de règles.</translation>
    </message>
    <message>
        <source>“{name}” needs a value for “{input}”.</source>
        <translation>«&#xa0;{name}&#xa0;» demande une valeur pour «&#xa0;{input}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” takes no “{input}”.</source>
        <translation>«&#xa0;{name}&#xa0;» ne prend pas «&#xa0;{input}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” takes {count} {count|value|values}.</source>
        <translation>«&#xa0;{name}&#xa0;» prend {count} {count|valeur|valeurs}.</translation>
    </message>
    <message>
        <source>“{name}” works on numbers.</source>
        <translation>«&#xa0;{name}&#xa0;» s’applique à des nombres.</translation>
    </message>
    <message>
        <source>“{name}” works out no “{value}”.</source>
        <translation>«&#xa0;{name}&#xa0;» ne calcule pas «&#xa0;{value}&#xa0;».</translation>
    </message>
    <message>
        <source>“{text}” could be any of {choices}.</source>
        <translation>«&#xa0;{text}&#xa0;» peut désigner&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” was not read.</source>
        <translation>«&#xa0;{text}&#xa0;» n’a pas été lu.</translation>
    </message>
    <message>
        <source>“{text}” was read as “{reading}”.</source>
        <translation>«&#xa0;{text}&#xa0;» a été lu «&#xa0;{reading}&#xa0;».</translation>
    </message>
    <message>
        <source>“{word}” is not a number, a time or dice. An id needs single quotes.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est ni un nombre, ni une heure, ni des dés. Un identifiant se met entre apostrophes.</translation>
    </message>
    <message>
        <source>“{word}” is not an option of {choice}.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas une option de {choice}.</translation>
    </message>
    <message>
        <source>“{word}” is not understood. Write name=value.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas compris. Écrivez name=value.</translation>
    </message>
    <message>
        <source>A chart has from 1 to 300 rows and columns.</source>
        <translation>Une table a de 1 à 300 lignes et colonnes.</translation>
    </message>
    <message>
        <source>A command with no units is left out, and only its leader kept</source>
        <translation>Un commandement sans unité est omis, et seul son chef est conservé</translation>
    </message>
    <message>
        <source>A modifier needs a value, such as -1.</source>
        <translation>Un modificateur demande une valeur, comme -1.</translation>
    </message>
    <message>
        <source>A rule set and its scenario can have at most {most} values.</source>
        <translation>Un jeu de règles et son scénario peuvent compter au plus {most} valeurs.</translation>
    </message>
    <message>
        <source>All charts are as Brevet ships them.</source>
        <translation>Toutes les tables sont telles que Brevet les fournit.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Toute valeur</translation>
    </message>
    <message>
        <source>Entry {number} will be overruled: {effect}</source>
        <translation>Il sera passé outre pour l’entrée {number}&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>Entry {number}: {effect}</source>
        <translation>Entrée {number}&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>Line {line}: {remark}</source>
        <translation>Ligne {line}&#xa0;: {remark}</translation>
    </message>
    <message>
        <source>Mends a result with the value from your own rulebook and the same dice, and keeps the value.</source>
        <translation>Corrige un résultat avec la valeur de votre livre de règles et les mêmes dés, et conserve la valeur.</translation>
    </message>
    <message>
        <source>Modifiers have one value each.</source>
        <translation>Les modificateurs ont une seule valeur chacun.</translation>
    </message>
    <message>
        <source>Modifiers: {total}</source>
        <translation>Modificateurs&#xa0;: {total}</translation>
    </message>
    <message>
        <source>My charts: {book}</source>
        <translation>Mes tables&#xa0;: {book}</translation>
    </message>
    <message>
        <source>No row of this chart was found in the text.</source>
        <translation>Aucune ligne de cette table n’a été trouvée dans le texte.</translation>
    </message>
    <message>
        <source>Not read, as the chart has no column “{name}”.</source>
        <translation>Non lu, car la table n’a pas de colonne «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Not read, as the chart has no row “{name}”.</source>
        <translation>Non lu, car la table n’a pas de ligne «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Not read: {text}</source>
        <translation>Non lu&#xa0;: {text}</translation>
    </message>
    <message>
        <source>One band ends at {end}, but the next starts at {start}.</source>
        <translation>Une tranche finit à {end}, mais la suivante commence à {start}.</translation>
    </message>
    <message>
        <source>Only a band below the last has a limit.</source>
        <translation>Seule une tranche avant la dernière a une limite.</translation>
    </message>
    <message>
        <source>Over {limit}</source>
        <translation>Plus de {limit}</translation>
    </message>
    <message>
        <source>Plays on with your charts as they are now.</source>
        <translation>Poursuit la partie avec vos tables actuelles.</translation>
    </message>
    <message>
        <source>Shows the charts and modifiers, and puts the values of your own rulebook in their place.</source>
        <translation>Affiche les tables et les modificateurs, et y met les valeurs de votre livre de règles.</translation>
    </message>
    <message>
        <source>The chart has no band “{name}”. Add it, or paste the whole chart.</source>
        <translation>La table n’a pas de tranche «&#xa0;{name}&#xa0;». Ajoutez-la ou collez la table entière.</translation>
    </message>
    <message>
        <source>The chart has no more rows.</source>
        <translation>La table n’a plus de lignes.</translation>
    </message>
    <message>
        <source>The chart now has the pasted bands, and the last also takes all above it.</source>
        <translation>La table a maintenant les tranches collées, et la dernière vaut aussi au-delà.</translation>
    </message>
    <message>
        <source>The chart now has the pasted bands.</source>
        <translation>La table a maintenant les tranches collées.</translation>
    </message>
    <message>
        <source>The charts of {file} are now yours.</source>
        <translation>Les tables de {file} sont maintenant les vôtres.</translation>
    </message>
    <message>
        <source>The commas could be decimal commas or could separate the cells. Write decimals with a point, or separate the cells with semicolons.</source>
        <translation>Les virgules peuvent être décimales ou séparer les cases. Écrivez les décimales avec un point, ou séparez les cases par des points-virgules.</translation>
    </message>
    <message>
        <source>The game already has your charts.</source>
        <translation>La partie a déjà vos tables.</translation>
    </message>
    <message>
        <source>The list “{id}” cannot be changed.</source>
        <translation>La liste «&#xa0;{id}&#xa0;» ne peut pas être modifiée.</translation>
    </message>
    <message>
        <source>The result is mended, but your value is not kept for other games.</source>
        <translation>Le résultat est corrigé, mais votre valeur n’est pas conservée pour les autres parties.</translation>
    </message>
    <message>
        <source>The rules would not work with this change. {cause}</source>
        <translation>Les règles ne fonctionneraient pas avec cette modification. {cause}</translation>
    </message>
    <message>
        <source>There is already a “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>There is no chart “{id}”.</source>
        <translation>Il n’y a pas de table «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no modifier “{id}”.</source>
        <translation>Il n’y a pas de modificateur «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>This also changes {n} later {n|entry|entries}. Press Enter again to go ahead.</source>
        <translation>Cela modifie aussi {n} {n|entrée suivante|entrées suivantes}. Appuyez de nouveau sur Entrée pour continuer.</translation>
    </message>
    <message>
        <source>This chart follows the list “{id}”.</source>
        <translation>Cette table suit la liste «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>This needs a name.</source>
        <translation>Il faut un nom.</translation>
    </message>
    <message>
        <source>This result rests on no single cell. Correct the result itself, or change the modifiers in the chart editor.</source>
        <translation>Ce résultat ne repose sur aucune case précise. Corrigez le résultat lui-même, ou changez les modificateurs dans l’éditeur de tables.</translation>
    </message>
    <message>
        <source>This row or one of its columns comes twice.</source>
        <translation>Cette ligne ou l’une de ses colonnes figure deux fois.</translation>
    </message>
    <message>
        <source>This text is too long, or its quotes are not closed.</source>
        <translation>Ce texte est trop long, ou ses guillemets ne sont pas refermés.</translation>
    </message>
    <message>
        <source>Too many other changes do not fit.</source>
        <translation>Trop d’autres modifications ne conviennent pas.</translation>
    </message>
    <message>
        <source>Two bands cannot end at the same number.</source>
        <translation>Deux tranches ne peuvent pas finir au même nombre.</translation>
    </message>
    <message>
        <source>Type at least one value.</source>
        <translation>Saisissez au moins une valeur.</translation>
    </message>
    <message>
        <source>Undo brings yours back.</source>
        <translation>Annuler ramène les vôtres.</translation>
    </message>
    <message>
        <source>Up to {limit}</source>
        <translation>Jusqu’à {limit}</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Your change to {what} is not in use. {cause}</source>
        <translation>Votre modification de {what} ne s’applique pas. {cause}</translation>
    </message>
    <message>
        <source>Your charts are in {file}.</source>
        <translation>Vos tables sont dans {file}.</translation>
    </message>
    <message>
        <source>{chart}: {row}</source>
        <translation>{chart}&#xa0;: {row}</translation>
    </message>
    <message>
        <source>{chart}: {row}, {column}</source>
        <translation>{chart}&#xa0;: {row}, {column}</translation>
    </message>
    <message>
        <source>{file} holds charts for “{other}”, not for “{rules}”.</source>
        <translation>{file} contient des tables pour «&#xa0;{other}&#xa0;», et non pour «&#xa0;{rules}&#xa0;».</translation>
    </message>
    <message>
        <source>{limit} or more</source>
        <translation>{limit} ou plus</translation>
    </message>
    <message>
        <source>{name} has “{option}”, which the changed charts lack. Change that first.</source>
        <translation>{name} a «&#xa0;{option}&#xa0;», absent des tables modifiées. Changez d’abord cela.</translation>
    </message>
    <message>
        <source>{n} {n|cell is|cells are} now yours.</source>
        <translation>{n} {n|case est maintenant la vôtre|cases sont maintenant les vôtres}.</translation>
    </message>
    <message>
        <source>“{name}” is dropped from every chart.</source>
        <translation>«&#xa0;{name}&#xa0;» est retiré de toutes les tables.</translation>
    </message>
    <message>
        <source>“{name}” is dropped.</source>
        <translation>«&#xa0;{name}&#xa0;» est retiré.</translation>
    </message>
    <message>
        <source>“{text}” is not understood.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas compris.</translation>
    </message>
    <message>
        <source>† house value   ✓ from your book</source>
        <translation>† valeur maison   ✓ de votre livre</translation>
    </message>
    <message>
        <source>(as usual)</source>
        <translation>(comme d’habitude)</translation>
    </message>
    <message>
        <source>A forecast takes 1 to {most} trials.</source>
        <translation>Une prévision demande de 1 à {most} essais.</translation>
    </message>
    <message>
        <source>A formula that holds when the game ends. The first term that is met decides.</source>
        <translation>Une formule vraie à la fin de la partie. La première condition remplie décide.</translation>
    </message>
    <message>
        <source>A formula, such as turn &gt;= 4</source>
        <translation>Une formule, comme turn &gt;= 4</translation>
    </message>
    <message>
        <source>A note that comes up at a time, or in every turn between two times.</source>
        <translation>Une note qui apparaît à une heure donnée, ou à chaque tour entre deux heures.</translation>
    </message>
    <message>
        <source>A packed file holds 1 to 100 [[packed]] blocks and nothing else.</source>
        <translation>Un fichier groupé contient de 1 à 100 blocs [[packed]] et rien d’autre.</translation>
    </message>
    <message>
        <source>A plus or minus that applies for as long as its condition holds.</source>
        <translation>Un bonus ou malus qui s’applique tant que sa condition est vraie.</translation>
    </message>
    <message>
        <source>A side has had enough units removed or routed off when the game ends.</source>
        <translation>Un camp a assez d’unités retirées ou en fuite hors table à la fin de la partie.</translation>
    </message>
    <message>
        <source>A side holds enough objectives when the game ends.</source>
        <translation>Un camp tient assez d’objectifs à la fin de la partie.</translation>
    </message>
    <message>
        <source>A time. Blank for set-up</source>
        <translation>Une heure. Vide pour la mise en place</translation>
    </message>
    <message>
        <source>A time. Blank for the end</source>
        <translation>Une heure. Vide pour la fin</translation>
    </message>
    <message>
        <source>Add the line {key} = &quot;…&quot; to this block.</source>
        <translation>Ajoutez la ligne {key} = &quot;…&quot; à ce bloc.</translation>
    </message>
    <message>
        <source>Also follow</source>
        <translation>Suivre aussi</translation>
    </message>
    <message>
        <source>Any other condition</source>
        <translation>Toute autre condition</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Tels que publiés</translation>
    </message>
    <message>
        <source>At</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Blank for that turn only</source>
        <translation>Vide pour ce seul tour</translation>
    </message>
    <message>
        <source>Blank if you call the end yourself</source>
        <translation>Vide si vous décidez vous-même de la fin</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Diced arrival</source>
        <translation>Arrivée aux dés</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Tous les camps</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Toutes les</translation>
    </message>
    <message>
        <source>Fill in at least one row of the table.</source>
        <translation>Remplissez au moins une ligne de la table.</translation>
    </message>
    <message>
        <source>First pick the side or command that it belongs to.</source>
        <translation>Choisissez d’abord son camp ou son commandement.</translation>
    </message>
    <message>
        <source>First turn at</source>
        <translation>Premier tour à</translation>
    </message>
    <message>
        <source>Fog, dusk or smoke that limits sight. After the last time, or where you leave it blank, sight is unlimited.</source>
        <translation>Brouillard, crépuscule ou fumée qui limite la vue. Après la dernière heure, ou là où vous laissez vide, la vue est illimitée.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Donnez-lui un nom.</translation>
    </message>
    <message>
        <source>Give its value, such as +1 or -2.</source>
        <translation>Indiquez sa valeur, comme +1 ou -2.</translation>
    </message>
    <message>
        <source>Give one of the two another id or name.</source>
        <translation>Donnez un autre id ou un autre nom à l’un des deux.</translation>
    </message>
    <message>
        <source>Give the condition.</source>
        <translation>Indiquez la condition.</translation>
    </message>
    <message>
        <source>Give the number as a whole number from 1 up.</source>
        <translation>Indiquez un nombre entier à partir de 1.</translation>
    </message>
    <message>
        <source>Give the scores that succeed as 6, 1-2 or 5+.</source>
        <translation>Indiquez les scores de réussite sous la forme 6, 1-2 ou 5+.</translation>
    </message>
    <message>
        <source>Give the time.</source>
        <translation>Indiquez l’heure.</translation>
    </message>
    <message>
        <source>Has lost at least</source>
        <translation>A perdu au moins</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenu par</translation>
    </message>
    <message>
        <source>Holds at least</source>
        <translation>Tient au moins</translation>
    </message>
    <message>
        <source>How rules and scripts name it</source>
        <translation>Son nom dans les règles et les scripts</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Inches. For a change, add a weather schedule</source>
        <translation>En pouces. Pour la faire varier, ajoutez un horaire météo</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Length of a turn</source>
        <translation>Durée d’un tour</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>Ligne {line}</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Mend these problems before passing the scenario on:</source>
        <translation>Corrigez ces problèmes avant de transmettre le scénario&#xa0;:</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>Modifies</source>
        <translation>Modifie</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Les miens</translation>
    </message>
    <message>
        <source>Name the result when no term is met.</source>
        <translation>Nommez le résultat quand aucune condition n’est remplie.</translation>
    </message>
    <message>
        <source>Number of turns</source>
        <translation>Nombre de tours</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Objectives held</source>
        <translation>Objectifs tenus</translation>
    </message>
    <message>
        <source>Only numbers, true and false stand without quotes.</source>
        <translation>Seuls les nombres, true et false s’écrivent sans guillemets.</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>Seulement si</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Packed as {file}.</source>
        <translation>Groupé dans {file}.</translation>
    </message>
    <message>
        <source>Packs a scenario as one .toml file to pass on, with its rule set unless that comes with Brevet.</source>
        <translation>Groupe un scénario en un seul fichier .toml à transmettre, avec son jeu de règles s’il n’est pas fourni avec Brevet.</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procédure</translation>
    </message>
    <message>
        <source>Recurring check</source>
        <translation>Test récurrent</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Libération</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Row {row} needs a name for its result.</source>
        <translation>La ligne {row} doit avoir un nom de résultat.</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Jeu de règles</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>Enregistrer les modifications de {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Saved in {file}.</source>
        <translation>Enregistré dans {file}.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Horaire</translation>
    </message>
    <message>
        <source>Score line</source>
        <translation>Ligne de score</translation>
    </message>
    <message>
        <source>Skipped, since a player decides: {rules}.</source>
        <translation>Ignoré, car un joueur décide&#xa0;: {rules}.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Succeeds on</source>
        <translation>Réussit sur</translation>
    </message>
    <message>
        <source>Such as +1 or -2</source>
        <translation>Par exemple +1 ou -2</translation>
    </message>
    <message>
        <source>Such as 05:30 or 2 p.m.</source>
        <translation>Par exemple 05:30 ou 14:00</translation>
    </message>
    <message>
        <source>Such as 20 min. Blank for the rule set’s own</source>
        <translation>Par exemple 20 min. Vide pour la durée du jeu de règles</translation>
    </message>
    <message>
        <source>Such as 6, 1-2 or 5+</source>
        <translation>Par exemple 6, 1-2 ou 5+</translation>
    </message>
    <message>
        <source>Such as 60 min. Blank for every turn</source>
        <translation>Par exemple 60 min. Vide pour chaque tour</translation>
    </message>
    <message>
        <source>Such as Decisive victory</source>
        <translation>Par exemple Victoire décisive</translation>
    </message>
    <message>
        <source>Such as Morning fog</source>
        <translation>Par exemple Brouillard matinal</translation>
    </message>
    <message>
        <source>Such as: Bring it on by the north road.</source>
        <translation>Par exemple&#xa0;: Faites-la entrer par la route du nord.</translation>
    </message>
    <message>
        <source>The chance that each diced event, or a condition of your own, has happened by each turn.</source>
        <translation>La probabilité que chaque événement aux dés, ou une condition de votre choix, soit survenu à chaque tour.</translation>
    </message>
    <message>
        <source>The chance that each event has happened by each turn.</source>
        <translation>La probabilité que chaque événement soit survenu à chaque tour.</translation>
    </message>
    <message>
        <source>The chance that it has happened by each turn ({method}).</source>
        <translation>La probabilité que ce soit survenu à chaque tour ({method}).</translation>
    </message>
    <message>
        <source>The figures are</source>
        <translation>Les chiffres sont</translation>
    </message>
    <message>
        <source>The forecast was stopped.</source>
        <translation>La prévision a été arrêtée.</translation>
    </message>
    <message>
        <source>The forms cannot make this change here. Make it in the text.</source>
        <translation>Les formulaires ne peuvent pas faire ce changement ici. Faites-le dans le texte.</translation>
    </message>
    <message>
        <source>The forms wait until the text is valid TOML again. See the list of problems.</source>
        <translation>Les formulaires attendent que le texte redevienne du TOML valide. Voyez la liste des problèmes.</translation>
    </message>
    <message>
        <source>The magazine or book that it comes from</source>
        <translation>La revue ou le livre dont il provient</translation>
    </message>
    <message>
        <source>The manual’s page on the file format shows what fits here.</source>
        <translation>La page du manuel sur le format de fichier indique ce qui convient ici.</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Le récit</translation>
    </message>
    <message>
        <source>Then say</source>
        <translation>Puis dire</translation>
    </message>
    <message>
        <source>There is nothing to add. It takes a side and at least one unit.</source>
        <translation>Rien à ajouter. Il faut un camp et au moins une unité.</translation>
    </message>
    <message>
        <source>They start off the table and come on at a set time.</source>
        <translation>Ils commencent hors table et entrent à une heure fixée.</translation>
    </message>
    <message>
        <source>They start off the table, and each rolls every turn to come on.</source>
        <translation>Ils commencent hors table, et chacun lance à chaque tour pour entrer.</translation>
    </message>
    <message>
        <source>They start on the table but held, and each rolls every turn. With no dice, they are released at the time.</source>
        <translation>Ils commencent sur la table mais retenus, et chacun lance à chaque tour. Sans dés, ils sont libérés à l’heure dite.</translation>
    </message>
    <message>
        <source>This happens in play. Guard the formula with “when” or “if”.</source>
        <translation>Cela se produit en cours de partie. Protégez la formule avec «&#xa0;when&#xa0;» ou «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>This packed file is damaged. Each part needs a layer, a text and a plain file name of its own.</source>
        <translation>Ce fichier groupé est endommagé. Chaque élément doit avoir une couche, un texte et un nom de fichier simple qui lui soit propre.</translation>
    </message>
    <message>
        <source>This rule set has no total that takes modifiers.</source>
        <translation>Ce jeu de règles n’a aucun total qui accepte des modificateurs.</translation>
    </message>
    <message>
        <source>This scenario cannot be saved in the folder {folder}. Give a name that ends in .toml.</source>
        <translation>Ce scénario ne peut pas être enregistré dans le dossier {folder}. Donnez un nom qui se termine par .toml.</translation>
    </message>
    <message>
        <source>This scenario has no diced events.</source>
        <translation>Ce scénario n’a aucun événement aux dés.</translation>
    </message>
    <message>
        <source>This total belongs to no unit, so it cannot be limited to a side.</source>
        <translation>Ce total n’appartient à aucune unité&#xa0;; il ne peut donc pas être limité à un camp.</translation>
    </message>
    <message>
        <source>Tick at least one command, unit or leader.</source>
        <translation>Cochez au moins un commandement, une unité ou un chef.</translation>
    </message>
    <message>
        <source>Timed arrival</source>
        <translation>Arrivée à heure fixe</translation>
    </message>
    <message>
        <source>Type what you want to be reminded of.</source>
        <translation>Saisissez ce qui doit vous être rappelé.</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>Up to and including</source>
        <translation>Jusqu’à (inclus)</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>Visibility, inches</source>
        <translation>Visibilité, pouces</translation>
    </message>
    <message>
        <source>Weather schedule</source>
        <translation>Horaire météo</translation>
    </message>
    <message>
        <source>What is said</source>
        <translation>Ce qui est dit</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>all {count} of {command}</source>
        <translation>les {count} de {command}</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exact</translation>
    </message>
    <message>
        <source>{count} {count|problem|problems}.</source>
        <translation>{count} {count|problème|problèmes}.</translation>
    </message>
    <message>
        <source>{count} {count|trial|trials}</source>
        <translation>{count} {count|essai|essais}</translation>
    </message>
    <message>
        <source>{file} has been changed by another program. Use Save as, so that neither version is lost.</source>
        <translation>{file} a été modifié par un autre programme. Utilisez Enregistrer sous pour ne perdre aucune des deux versions.</translation>
    </message>
    <message>
        <source>{file} has no [scenario] heading that can be read.</source>
        <translation>{file} n’a pas d’en-tête [scenario] lisible.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (copie)</translation>
    </message>
    <message>
        <source>{name} – Scenario editor</source>
        <translation>{name} – Éditeur de scénarios</translation>
    </message>
    <message>
        <source>{name}, unsaved since {time}</source>
        <translation>{name}, non enregistré depuis {time}</translation>
    </message>
    <message>
        <source>{name}: no problems.</source>
        <translation>{name}&#xa0;: aucun problème.</translation>
    </message>
    <message>
        <source>{rule}, {who}: {result}</source>
        <translation>{rule}, {who}&#xa0;: {result}</translation>
    </message>
    <message>
        <source>{who} arrives.</source>
        <translation>{who} arrive.</translation>
    </message>
    <message>
        <source>{who} has not come up yet.</source>
        <translation>{who} n’est pas encore là.</translation>
    </message>
    <message>
        <source>{who} is released.</source>
        <translation>{who} peut désormais agir.</translation>
    </message>
    <message>
        <source>{who} is still held.</source>
        <translation>{who} reste en attente.</translation>
    </message>
    <message>
        <source>A roster can have at most {most} lines.</source>
        <translation>Un ordre de bataille peut compter au plus {most} lignes.</translation>
    </message>
    <message>
        <source>From this turn on, while it applies: {what}</source>
        <translation>À partir de ce tour, tant que cela s’applique&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Line {line} is too long.</source>
        <translation>La ligne {line} est trop longue.</translation>
    </message>
    <message>
        <source>Roll {dice}. Result: {reading}</source>
        <translation>Lancer {dice}. Résultat&#xa0;: {reading}</translation>
    </message>
    <message>
        <source>Terms used above</source>
        <translation>Termes employés ci-dessus</translation>
    </message>
    <message>
        <source>This is as things stand now. “Perhaps” marks what depends on how play goes.</source>
        <translation>Ceci vaut en l’état actuel. «&#xa0;Peut-être&#xa0;» signale ce qui dépend du déroulement de la partie.</translation>
    </message>
    <message>
        <source>chart “{chart}” under {column}</source>
        <translation>table «&#xa0;{chart}&#xa0;», colonne {column}</translation>
    </message>
    <message>
        <source>A roster is written to a .csv file or, with --for SIDE, to a new .toml file for a scenario&apos;s folder.</source>
        <translation>Un ordre de bataille s’écrit dans un fichier .csv ou, avec --for SIDE, dans un nouveau fichier .toml pour le dossier d’un scénario.</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>The comma in “{text}” could mark thousands or decimals. Leave it out, or write a point.</source>
        <translation>La virgule de «&#xa0;{text}&#xa0;» peut marquer les milliers ou les décimales. Omettez-la ou écrivez un point.</translation>
    </message>
    <message>
        <source>{file} is a scenario or rule set, so nothing is written over it.</source>
        <translation>{file} est un scénario ou un jeu de règles&#xa0;: il n’est pas écrasé.</translation>
    </message>
    <message>
        <source>† A house value, not a published one. ✓ The umpire’s own.</source>
        <translation>† Valeur maison, non publiée. ✓ Valeur de l’arbitre.</translation>
    </message>
    <message>
        <source>A face is missing in “{text}”. Write _ for a die that is to be rolled.</source>
        <translation>Il manque une face dans «&#xa0;{text}&#xa0;». Écrivez _ pour un dé que Brevet doit lancer.</translation>
    </message>
    <message>
        <source>As the dice fall</source>
        <translation>Selon les dés</translation>
    </message>
    <message>
        <source>As worked out</source>
        <translation>Tel que calculé</translation>
    </message>
    <message>
        <source>Label numbers or parts of names</source>
        <translation>Numéros d’étiquette ou parties de noms</translation>
    </message>
    <message>
        <source>One-off modifier</source>
        <translation>Modificateur ponctuel</translation>
    </message>
    <message>
        <source>The command was carried out, but its answer could not be written.</source>
        <translation>La commande a été exécutée, mais sa réponse n’a pas pu être écrite.</translation>
    </message>
    <message>
        <source>The game’s file needs a name, such as sunday.brevet.</source>
        <translation>Le fichier de la partie doit avoir un nom, par exemple dimanche.brevet.</translation>
    </message>
    <message>
        <source>This Brevet was built without Windows-1252. Save the file as UTF-8.</source>
        <translation>Ce Brevet a été compilé sans Windows-1252. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>Too many formulas rest on too many definitions.</source>
        <translation>Trop de formules reposent sur trop de définitions.</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>What the modifier is added to</source>
        <translation>Ce à quoi s’ajoute le modificateur</translation>
    </message>
    <message>
        <source>What the modifier is for</source>
        <translation>Motif du modificateur</translation>
    </message>
    <message>
        <source>With the definitions that it rests on, the formula is nested too deeply.</source>
        <translation>Avec les définitions sur lesquelles elle repose, la formule est trop imbriquée.</translation>
    </message>
    <message>
        <source>You have no permission to read {file}.</source>
        <translation>Vous n’avez pas le droit de lire {file}.</translation>
    </message>
    <message>
        <source>its copy of the rules is incomplete or altered</source>
        <translation>sa copie des règles est incomplète ou modifiée</translation>
    </message>
    <message>
        <source>{command} is not on the side of {side}.</source>
        <translation>{command} n’est pas dans le camp {side}.</translation>
    </message>
    <message>
        <source>{file} is a game, not a text.</source>
        <translation>{file} est une partie, pas un texte.</translation>
    </message>
    <message>
        <source>{standing} (as far as is known)</source>
        <translation>{standing} (pour ce que l’on en sait)</translation>
    </message>
    <message>
        <source>{what} has no roll or total that a modifier could be added to.</source>
        <translation>{what} n’a ni jet ni total auquel ajouter un modificateur.</translation>
    </message>
    <message>
        <source>{what} is due for {names}. Say for which.</source>
        <translation>{what} est à résoudre pour {names}. Précisez pour qui.</translation>
    </message>
    <message>
        <source>A counter can only take the role of a single unit.</source>
        <translation>Un pion ne peut tenir que le rôle d’une seule unité.</translation>
    </message>
    <message>
        <source>A total does not settle this throw of {dice}. Give its faces.</source>
        <translation>Un total ne suffit pas pour ce jet de {dice}. Indiquez ses faces.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>As it fell: {dice}</source>
        <translation>Jet d’origine&#xa0;: {dice}</translation>
    </message>
    <message>
        <source>Because of entry {number}.</source>
        <translation>En raison de l’entrée {number}.</translation>
    </message>
    <message>
        <source>Brevet rolled {dice}</source>
        <translation>Brevet a lancé&#xa0;: {dice}</translation>
    </message>
    <message>
        <source>Changes set-up options, until set-up ends.</source>
        <translation>Modifie les options de mise en place, tant que celle-ci dure.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Entry {number} cannot be struck: only an action after the game’s start can.</source>
        <translation>L’entrée {number} ne peut pas être rayée&#xa0;: seule une action postérieure à la création de la partie peut l’être.</translation>
    </message>
    <message>
        <source>Entry {number} goes with it.</source>
        <translation>L’entrée {number} disparaît avec elle.</translation>
    </message>
    <message>
        <source>Entry {number} has been undone or struck.</source>
        <translation>L’entrée {number} a été annulée ou rayée.</translation>
    </message>
    <message>
        <source>Entry {number} is struck.</source>
        <translation>L’entrée {number} est rayée.</translation>
    </message>
    <message>
        <source>Entry {number} no longer applies, and is dropped: {what}</source>
        <translation>L’entrée {number} ne s’applique plus et est supprimée&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Give either --dice or --totals.</source>
        <translation>Indiquez soit --dice, soit --totals.</translation>
    </message>
    <message>
        <source>Give option=value, for any of: {options}.</source>
        <translation>Indiquez option=valeur, parmi&#xa0;: {options}.</translation>
    </message>
    <message>
        <source>It is no longer due.</source>
        <translation>Ce n’est plus à résoudre.</translation>
    </message>
    <message>
        <source>It is now turn {turn}, {time}: {phase}.</source>
        <translation>C’est maintenant le tour {turn}, {time}&#xa0;: {phase}.</translation>
    </message>
    <message>
        <source>New in set-up: {what}</source>
        <translation>Nouveau dans la mise en place&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>No longer so: {what}</source>
        <translation>Ne vaut plus&#xa0;: {what}</translation>
    </message>
    <message>
        <source>No option before this one is called “{id}”.</source>
        <translation>Aucune option avant celle-ci ne s’appelle «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>Not thrown, as things stand.</source>
        <translation>Pas de jet, en l’état.</translation>
    </message>
    <message>
        <source>Not to be read aloud: {secret}</source>
        <translation>À ne pas lire à voix haute&#xa0;: {secret}</translation>
    </message>
    <message>
        <source>Not to be read aloud: {what}</source>
        <translation>À ne pas lire à voix haute&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Nothing changes on the table.</source>
        <translation>Rien ne change sur la table.</translation>
    </message>
    <message>
        <source>Of {dice}, {called} {called|die was|dice were} called. Brevet rolled the rest.</source>
        <translation>Sur {dice}, {called} {called|dé a été annoncé|dés ont été annoncés}. Brevet a lancé le reste.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Roll all</source>
        <translation>Tout lancer</translation>
    </message>
    <message>
        <source>Roll what is now due for it out of sight.</source>
        <translation>Lancez à l’abri des regards ce qui est maintenant à résoudre pour cette unité.</translation>
    </message>
    <message>
        <source>Say where {name} belongs: {choices}.</source>
        <translation>Précisez où placer {name}&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Set-up is over. Undo back to it to change its options.</source>
        <translation>La mise en place est terminée. Annulez jusqu’à y revenir pour changer ses options.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>Still to be resolved: {what}.</source>
        <translation>Encore à résoudre&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>Taken as {dice}</source>
        <translation>Compris comme&#xa0;: {dice}</translation>
    </message>
    <message>
        <source>Takes one entry out of force, with all that it caused.</source>
        <translation>Retire tout effet à une entrée, ainsi qu’à ses conséquences.</translation>
    </message>
    <message>
        <source>The clock has already moved on.</source>
        <translation>L’horloge a déjà avancé.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>La partie continue.</translation>
    </message>
    <message>
        <source>The game is ending: the verdict follows once what is due is answered.</source>
        <translation>La partie se termine&#xa0;: le verdict suivra une fois réglé ce qui reste à résoudre.</translation>
    </message>
    <message>
        <source>The option “{label}” is now {value}.</source>
        <translation>L’option «&#xa0;{label}&#xa0;» vaut maintenant {value}.</translation>
    </message>
    <message>
        <source>The options are already so.</source>
        <translation>Les options sont déjà réglées ainsi.</translation>
    </message>
    <message>
        <source>The {total} that was called is for other dice, so Brevet rolled {dice}.</source>
        <translation>Le {total} annoncé vaut pour d’autres dés&#xa0;: Brevet a donc lancé {dice}.</translation>
    </message>
    <message>
        <source>There is no procedure “{id}”.</source>
        <translation>Il n’y a pas de procédure «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>This ends the game.</source>
        <translation>Cela met fin à la partie.</translation>
    </message>
    <message>
        <source>This game has no set-up options.</source>
        <translation>Cette partie n’a pas d’options de mise en place.</translation>
    </message>
    <message>
        <source>This skips: {phases}.</source>
        <translation>Cela saute&#xa0;: {phases}.</translation>
    </message>
    <message>
        <source>This throw is {dice}, so it needs {needed} faces, not {given}.</source>
        <translation>Ce jet est de {dice}&#xa0;: il faut donc {needed} faces, et non {given}.</translation>
    </message>
    <message>
        <source>This throw is {dice}: type its total or {needed} {needed|face|faces}, not {given}.</source>
        <translation>Ce jet est de {dice}&#xa0;: saisissez son total ou {needed} {needed|face|faces}, et non {given}.</translation>
    </message>
    <message>
        <source>This throws no dice.</source>
        <translation>Ceci ne lance aucun dé.</translation>
    </message>
    <message>
        <source>This was not answered: {what}.</source>
        <translation>Resté sans réponse&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>To put the table right, go only by this:</source>
        <translation>Pour rectifier la table, ne suivez que ceci&#xa0;:</translation>
    </message>
    <message>
        <source>Too many totals: {given} given, but this takes {needed}.</source>
        <translation>Trop de totaux&#xa0;: {given} indiqués, alors qu’il en faut {needed}.</translation>
    </message>
    <message>
        <source>Type how many count, or the faces.</source>
        <translation>Saisissez le nombre de réussites, ou les faces.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Which? Such as 4 6</source>
        <translation>Lesquelles&#xa0;? Par ex. 4 6</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>Calcul de ce qui changerait…</translation>
    </message>
    <message>
        <source>[called]</source>
        <translation>[annoncé]</translation>
    </message>
    <message>
        <source>[house] rests on a house value, not a published one. [yours] is the umpire’s own. [called] dice were thrown at the table.</source>
        <translation>[maison] repose sur une valeur maison, non publiée. [perso] vient de l’arbitre. [annoncé] a été lancé à la table.</translation>
    </message>
    <message>
        <source>cannot fail</source>
        <translation>ne peut pas échouer</translation>
    </message>
    <message>
        <source>cannot succeed</source>
        <translation>ne peut pas réussir</translation>
    </message>
    <message>
        <source>each {score}+ counts</source>
        <translation>chaque {score}+ compte</translation>
    </message>
    <message>
        <source>faces {faces}, {total}</source>
        <translation>faces {faces}, {total}</translation>
    </message>
    <message>
        <source>mark it “{marker}” in place of “{old}”</source>
        <translation>poser le marqueur «&#xa0;{marker}&#xa0;» à la place de «&#xa0;{old}&#xa0;»</translation>
    </message>
    <message>
        <source>mark it “{marker}”</source>
        <translation>poser le marqueur «&#xa0;{marker}&#xa0;»</translation>
    </message>
    <message>
        <source>needs {scores}</source>
        <translation>il faut {scores}</translation>
    </message>
    <message>
        <source>needs {score} or less</source>
        <translation>il faut {score} ou moins</translation>
    </message>
    <message>
        <source>needs {score}+</source>
        <translation>il faut {score}+</translation>
    </message>
    <message>
        <source>put back {amount} to make {count}</source>
        <translation>remettre {amount} pour arriver à {count}</translation>
    </message>
    <message>
        <source>put it on the table</source>
        <translation>placer sur la table</translation>
    </message>
    <message>
        <source>take it off the table</source>
        <translation>retirer de la table</translation>
    </message>
    <message>
        <source>take off its “{marker}” marker</source>
        <translation>retirer son marqueur «&#xa0;{marker}&#xa0;»</translation>
    </message>
    <message>
        <source>take off {amount} to leave {count}</source>
        <translation>retirer {amount} pour en laisser {count}</translation>
    </message>
    <message>
        <source>the hidden unit with that label</source>
        <translation>l’unité cachée qui porte cette étiquette</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>total {total}</translation>
    </message>
    <message>
        <source>{counter} cannot take this part. Spot it first, or give the unit that it stands for.</source>
        <translation>{counter} ne peut pas tenir ce rôle. Repérez-le d’abord, ou indiquez l’unité qu’il représente.</translation>
    </message>
    <message>
        <source>{counter} is a dummy, so it cannot do this.</source>
        <translation>{counter} est un leurre et ne peut donc pas faire cela.</translation>
    </message>
    <message>
        <source>{counter} is a dummy.</source>
        <translation>{counter} est un leurre.</translation>
    </message>
    <message>
        <source>{counter} is a dummy: remove it.</source>
        <translation>{counter} est un leurre&#xa0;: retirez-le.</translation>
    </message>
    <message>
        <source>{count} ({field})</source>
        <translation>{count} ({field})</translation>
    </message>
    <message>
        <source>{count} more {count|entry changes|entries change}.</source>
        <translation>{count} {count|autre entrée change|autres entrées changent}.</translation>
    </message>
    <message>
        <source>{count} {count|counts|count}</source>
        <translation>{count} {count|réussite|réussites}</translation>
    </message>
    <message>
        <source>{dice} can come to {least} to {most}, not {text}.</source>
        <translation>{dice} peut donner de {least} à {most}, et non {text}.</translation>
    </message>
    <message>
        <source>{dice} can score {least} to {most} hits, not {text}.</source>
        <translation>{dice} peut donner de {least} à {most} touches, et non {text}.</translation>
    </message>
    <message>
        <source>{field} is now {value}</source>
        <translation>{field} passe à {value}</translation>
    </message>
    <message>
        <source>{from}–{to}</source>
        <translation>{from}–{to}</translation>
    </message>
    <message>
        <source>{label} (how many)</source>
        <translation>{label} (nombre)</translation>
    </message>
    <message>
        <source>{label} cannot be both “{first}” and “{second}”. Which is it?</source>
        <translation>{label} ne peut pas être à la fois «&#xa0;{first}&#xa0;» et «&#xa0;{second}&#xa0;». Lequel choisir&#xa0;?</translation>
    </message>
    <message>
        <source>{label} is given twice: “{second}” is taken, and not “{first}”.</source>
        <translation>{label} figure deux fois&#xa0;: «&#xa0;{second}&#xa0;» est retenu, et non «&#xa0;{first}&#xa0;».</translation>
    </message>
    <message>
        <source>{label} is needed.</source>
        <translation>Il manque&#xa0;: {label}.</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>{name} is no longer in the game.</source>
        <translation>{name} n’est plus en jeu.</translation>
    </message>
    <message>
        <source>{name}: {steps}.</source>
        <translation>{name}&#xa0;: {steps}.</translation>
    </message>
    <message>
        <source>{what} (called)</source>
        <translation>{what} (annoncé)</translation>
    </message>
    <message>
        <source>{what} (partly called)</source>
        <translation>{what} (en partie annoncé)</translation>
    </message>
    <message>
        <source>{what}. “{label}” was not given, and is taken as {value}.</source>
        <translation>{what}. «&#xa0;{label}&#xa0;» n’a pas été indiqué&#xa0;; valeur retenue&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>“wants” goes with a “roll”, and names results of its procedure: “{id}” is none.</source>
        <translation>«&#xa0;wants&#xa0;» accompagne un «&#xa0;roll&#xa0;» et nomme des résultats de sa procédure&#xa0;: «&#xa0;{id}&#xa0;» n’en est pas un.</translation>
    </message>
    <message>
        <source>“{text}” could be {counter} or {unit}. Spot the first before you do this, or type {forUnit} for the second.</source>
        <translation>«&#xa0;{text}&#xa0;» peut désigner {counter} ou {unit}. Dans le premier cas, repérez d’abord le pion&#xa0;; dans le second, saisissez {forUnit}.</translation>
    </message>
    <message>
        <source>“{text}” could be {counter} or {unit}. Type {forCounter} for the first or {forUnit} for the second.</source>
        <translation>«&#xa0;{text}&#xa0;» peut désigner {counter} ou {unit}. Saisissez {forCounter} dans le premier cas, {forUnit} dans le second.</translation>
    </message>
    <message>
        <source>“{text}” does not fit the throws: {dice}. Give all the faces, or one total for each.</source>
        <translation>«&#xa0;{text}&#xa0;» ne correspond pas aux jets&#xa0;: {dice}. Indiquez toutes les faces, ou un total par jet.</translation>
    </message>
    <message>
        <source>“{text}” is taken for {unit}. For {counter}, type {forCounter}.</source>
        <translation>«&#xa0;{text}&#xa0;» est compris comme {unit}. Pour {counter}, saisissez {forCounter}.</translation>
    </message>
    <message>
        <source>“{text}” was not used: that throw did not come up.</source>
        <translation>«&#xa0;{text}&#xa0;» n’a pas servi&#xa0;: ce jet n’a pas eu lieu.</translation>
    </message>
    <message>
        <source>“{word}” is taken for “{label}”. Otherwise write {choices}.</source>
        <translation>«&#xa0;{word}&#xa0;» est compris comme «&#xa0;{label}&#xa0;». Sinon, écrivez {choices}.</translation>
    </message>
    <message>
        <source>“better” is “more”, “less” or “neither”.</source>
        <translation>«&#xa0;better&#xa0;» vaut «&#xa0;more&#xa0;», «&#xa0;less&#xa0;» ou «&#xa0;neither&#xa0;».</translation>
    </message>
    <message>
        <source>“{label}” is a count: write it as {name}=2.</source>
        <translation>«&#xa0;{label}&#xa0;» est un nombre&#xa0;: écrivez par exemple {name}=2.</translation>
    </message>
    <message>
        <source>“{word}” is one number too many. If it is a throw, write {dice}. Otherwise write name=value.</source>
        <translation>«&#xa0;{word}&#xa0;» est un nombre de trop. Si c’est un jet, écrivez {dice}. Sinon, écrivez name=value.</translation>
    </message>
    <message>
        <source>“{word}” would add a unit to a list, and there is no list here.</source>
        <translation>«&#xa0;{word}&#xa0;» ajouterait une unité à une liste, mais il n’y a pas de liste ici.</translation>
    </message>
    <message>
        <source>No throw is due. Say first what it is for, and put it after a “/”.</source>
        <translation>Aucun jet n’est attendu. Dites d’abord à quoi il sert, et placez-le après un «&#xa0;/&#xa0;».</translation>
    </message>
    <message>
        <source>The end of this phase (F7) would still bring up: {what}.</source>
        <translation>La fin de cette phase (F7) amènerait encore&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>This throw is {dice}: type how many count, or {needed} {needed|face|faces}, not {given}.</source>
        <translation>Ce jet est de {dice}&#xa0;: tapez combien de dés comptent, ou {needed} {needed|face|faces}, et non {given}.</translation>
    </message>
    <message>
        <source>“{text}” could be one percentile throw or two. Write each with two digits, as in 47, or 04 07.</source>
        <translation>«&#xa0;{text}&#xa0;» peut être un jet de pourcentage ou deux. Écrivez chacun avec deux chiffres, comme 47, ou 04 07.</translation>
    </message>
    <message>
        <source>“{text}” is neither yes nor no.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est ni oui ni non.</translation>
    </message>
    <message>
        <source>“{word}” could be a fraction or a throw. Write “{spaced}” for a throw, and a distance as a decimal.</source>
        <translation>«&#xa0;{word}&#xa0;» peut être une fraction ou un jet. Écrivez «&#xa0;{spaced}&#xa0;» pour un jet, et une distance en nombre décimal.</translation>
    </message>
    <message>
        <source>A throw for {what}</source>
        <translation>Un jet pour {what}</translation>
    </message>
    <message>
        <source>This did not get all its dice, so it has not happened: {what}.</source>
        <translation>Il manquait des dés, cela n’a donc pas eu lieu&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>“{text}” is not taken here. Enter does this; Skip, in the due list, declines it.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas accepté ici. Entrée le fait&#xa0;; Ignorer, dans la liste des jets dus, le refuse.</translation>
    </message>
    <message>
        <source>A turn is {n} {n|minute|minutes}</source>
        <translation>Un tour dure {n} {n|minute|minutes}</translation>
    </message>
    <message>
        <source>Ask the umpire how this works here.</source>
        <translation>Demandez à l’arbitre comment cela se joue ici.</translation>
    </message>
    <message>
        <source>Begin turn 1</source>
        <translation>Lancer le tour 1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was printed.</source>
        <translation>Annulé. Rien n’a été imprimé.</translation>
    </message>
    <message>
        <source>Cancelled. Pages that {printer} already has may still come out.</source>
        <translation>Annulé. Les pages déjà reçues par {printer} peuvent encore sortir.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Click the faces, with commas between.</source>
        <translation>Cliquez sur les faces, séparées par des virgules.</translation>
    </message>
    <message>
        <source>Correct entry {number}</source>
        <translation>Corriger l’entrée {number}</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>End {side} phase</source>
        <translation>Fin de phase&#xa0;: {side}</translation>
    </message>
    <message>
        <source>Entry {number} is redone.</source>
        <translation>L’entrée {number} est rétablie.</translation>
    </message>
    <message>
        <source>Entry {number} is undone.</source>
        <translation>L’entrée {number} est annulée.</translation>
    </message>
    <message>
        <source>Finest regiment</source>
        <translation>Meilleur régiment</translation>
    </message>
    <message>
        <source>Finest unit</source>
        <translation>Meilleure unité</translation>
    </message>
    <message>
        <source>Give the date as year, month and day, such as 2026-10-31.</source>
        <translation>Indiquez l’année, le mois et le jour, comme 2026-10-31.</translation>
    </message>
    <message>
        <source>Give {names} {amount}, making {count}.</source>
        <translation>{names}&#xa0;: ajouter {amount} pour arriver à {count}.</translation>
    </message>
    <message>
        <source>Hardest hit: {unit}.</source>
        <translation>Unité la plus éprouvée&#xa0;: {unit}.</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Le déroulement</translation>
    </message>
    <message>
        <source>How many count?</source>
        <translation>Combien de réussites&#xa0;?</translation>
    </message>
    <message>
        <source>How the game is won</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>It cost the enemy {dealt} {dealt|man|men}, and lost none.</source>
        <translation>A coûté {dealt} {dealt|homme|hommes} à l’ennemi, sans en perdre.</translation>
    </message>
    <message>
        <source>It cost the enemy {dealt} {dealt|man|men}, and lost {own}.</source>
        <translation>A coûté {dealt} {dealt|homme|hommes} à l’ennemi, et en a perdu {own}.</translation>
    </message>
    <message>
        <source>It now reads: {what}</source>
        <translation>On lit maintenant&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Keep each line of names to {n} letters.</source>
        <translation>Limitez chaque ligne de noms à {n} caractères.</translation>
    </message>
    <message>
        <source>Leaders out of action</source>
        <translation>Chefs hors de combat</translation>
    </message>
    <message>
        <source>Mark {names} “{marker}”.</source>
        <translation>Poser le marqueur «&#xa0;{marker}&#xa0;» sur {names}.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Phase suivante</translation>
    </message>
    <message>
        <source>No losses</source>
        <translation>Aucune perte</translation>
    </message>
    <message>
        <source>No turn limit</source>
        <translation>Sans limite de tours</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Only a strength stands for men.</source>
        <translation>Seul un effectif représente des hommes.</translation>
    </message>
    <message>
        <source>Only a yes-or-no field has a badge. For a choice, give it to an option.</source>
        <translation>Seul un champ oui ou non a un badge. Pour un choix, donnez-le à une option.</translation>
    </message>
    <message>
        <source>Out of action</source>
        <translation>Hors de combat</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Joué par</translation>
    </message>
    <message>
        <source>Played on {date}.</source>
        <translation>Partie jouée le {date}.</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Jouée le</translation>
    </message>
    <message>
        <source>Playsheet</source>
        <translation>Feuille de jeu</translation>
    </message>
    <message>
        <source>Prints the turn log, or saves it as .pdf, .html, .txt, .csv or .json. --trail adds what was undone.</source>
        <translation>Imprime le journal des tours, ou l’enregistre en .pdf, .html, .txt, .csv ou .json. --trail ajoute ce qui a été annulé.</translation>
    </message>
    <message>
        <source>Put back: {what}</source>
        <translation>Rétabli&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Put {names} on the table.</source>
        <translation>Placer {names} sur la table.</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Replace {counter} with {names}.</source>
        <translation>Remplacer {counter} par {names}.</translation>
    </message>
    <message>
        <source>Results: {names}.</source>
        <translation>Résultats&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Secret: {what}</source>
        <translation>Secret&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Show {names} as “{state}”.</source>
        <translation>Montrer {names} comme «&#xa0;{state}&#xa0;».</translation>
    </message>
    <message>
        <source>Shows or sets who played and when, for the report.</source>
        <translation>Affiche ou fixe qui a joué et quand, pour le compte rendu.</translation>
    </message>
    <message>
        <source>Some results rest on house values. The turn log marks them.</source>
        <translation>Certains résultats reposent sur des valeurs maison. Le journal des tours les signale.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Règles spéciales</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Étape {step} sur {steps}</translation>
    </message>
    <message>
        <source>Strike entry {number}</source>
        <translation>Rayer l’entrée {number}</translation>
    </message>
    <message>
        <source>Take the “{marker}” marker off {names}.</source>
        <translation>{names}&#xa0;: retirer le marqueur «&#xa0;{marker}&#xa0;».</translation>
    </message>
    <message>
        <source>Take {amount} off {names}, leaving {count}.</source>
        <translation>{names}&#xa0;: retirer {amount} (reste {count}).</translation>
    </message>
    <message>
        <source>Take {names} off the table.</source>
        <translation>Retirer {names} de la table.</translation>
    </message>
    <message>
        <source>Taken back: {what}</source>
        <translation>Annulé&#xa0;: {what}</translation>
    </message>
    <message>
        <source>The correction is redone.</source>
        <translation>La correction est rétablie.</translation>
    </message>
    <message>
        <source>The correction is undone.</source>
        <translation>La correction est annulée.</translation>
    </message>
    <message>
        <source>The job could not be taken back. Stop it at {printer} itself.</source>
        <translation>L’impression n’a pas pu être annulée. Arrêtez-la directement sur {printer}.</translation>
    </message>
    <message>
        <source>The job is in the queue of {printer}.</source>
        <translation>L’impression est dans la file d’attente de {printer}.</translation>
    </message>
    <message>
        <source>The job is on hold in the queue of {printer}.</source>
        <translation>L’impression est suspendue dans la file d’attente de {printer}.</translation>
    </message>
    <message>
        <source>The practice turn needs a temporary folder, and none can be made.</source>
        <translation>Le tour d’essai demande un dossier temporaire, qui ne peut pas être créé.</translation>
    </message>
    <message>
        <source>The print service does not answer, so nothing was sent.</source>
        <translation>Le service d’impression ne répond pas&#xa0;: rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>The printer {printer} is no longer there.</source>
        <translation>L’imprimante {printer} n’est plus là.</translation>
    </message>
    <message>
        <source>The scenario’s own rolls and arrivals are on the umpire’s copy only.</source>
        <translation>Les jets et arrivées du scénario ne figurent que sur l’exemplaire de l’arbitre.</translation>
    </message>
    <message>
        <source>The situation</source>
        <translation>La situation</translation>
    </message>
    <message>
        <source>The umpire has this scenario’s own special rules.</source>
        <translation>L’arbitre a les règles spéciales de ce scénario.</translation>
    </message>
    <message>
        <source>The weather no longer limits sight.</source>
        <translation>La météo ne limite plus la vue.</translation>
    </message>
    <message>
        <source>This is the last turn.</source>
        <translation>C’est le dernier tour.</translation>
    </message>
    <message>
        <source>Throw {dice}</source>
        <translation>Lancez {dice}</translation>
    </message>
    <message>
        <source>Total thrown?</source>
        <translation>Total obtenu&#xa0;?</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Umpired by {name}.</source>
        <translation>Arbitrée par {name}.</translation>
    </message>
    <message>
        <source>Units out of action</source>
        <translation>Unités hors de combat</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>Visibility falls to {distance}.</source>
        <translation>La visibilité tombe à {distance}.</translation>
    </message>
    <message>
        <source>Visibility rises to {distance}.</source>
        <translation>La visibilité monte à {distance}.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>What it cost</source>
        <translation>Le prix payé</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>both have it</source>
        <translation>commun aux deux</translation>
    </message>
    <message>
        <source>called {total}</source>
        <translation>{total} annoncé</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>caché</translation>
    </message>
    <message>
        <source>with {unit}</source>
        <translation>avec {unit}</translation>
    </message>
    <message>
        <source>{amounts} lost</source>
        <translation>pertes&#xa0;: {amounts}</translation>
    </message>
    <message>
        <source>{count} on the table</source>
        <translation>{count} sur la table</translation>
    </message>
    <message>
        <source>{count} {count|unit|units}</source>
        <translation>{count} {count|unité|unités}</translation>
    </message>
    <message>
        <source>{count} {count|unit|units}, fresh</source>
        <translation>{count} {count|unité fraîche|unités fraîches}</translation>
    </message>
    <message>
        <source>{distance}</source>
        <translation>{distance}</translation>
    </message>
    <message>
        <source>{done} of {all} done</source>
        <translation>Fait&#xa0;: {done} sur {all}</translation>
    </message>
    <message>
        <source>{left} of {all}</source>
        <translation>{left} sur {all}</translation>
    </message>
    <message>
        <source>{left} of {full}</source>
        <translation>{left} sur {full}</translation>
    </message>
    <message>
        <source>{printer} did not finish the job.</source>
        <translation>{printer} n’a pas terminé l’impression.</translation>
    </message>
    <message>
        <source>{printer} has taken all the pages.</source>
        <translation>{printer} a reçu toutes les pages.</translation>
    </message>
    <message>
        <source>{printer} is stopped. The job waits in its queue.</source>
        <translation>{printer} est à l’arrêt. L’impression reste dans sa file d’attente.</translation>
    </message>
    <message>
        <source>{printer} refused the job.</source>
        <translation>{printer} a refusé l’impression.</translation>
    </message>
    <message>
        <source>{side} only</source>
        <translation>{side} seulement</translation>
    </message>
    <message>
        <source>{side} players</source>
        <translation>Joueurs ({side})</translation>
    </message>
    <message>
        <source>{side} throws {dice}</source>
        <translation>{side} lance {dice}</translation>
    </message>
    <message>
        <source>{turns} {turns|turn|turns}</source>
        <translation>{turns} {turns|tour|tours}</translation>
    </message>
    <message>
        <source>{value}†</source>
        <translation>{value}†</translation>
    </message>
    <message>
        <source>{what} lost, added up turn by turn</source>
        <translation>Pertes ({what}), cumulées tour par tour</translation>
    </message>
    <message>
        <source>{what} lost: {totals}.</source>
        <translation>Pertes ({what})&#xa0;: {totals}.</translation>
    </message>
    <message>
        <source>{what} needed:</source>
        <translation>{what} à faire&#xa0;:</translation>
    </message>
    <message>
        <source>{what}: click each in its army.</source>
        <translation>{what}&#xa0;: cliquez sur chacun dans son armée.</translation>
    </message>
    <message>
        <source>{what}: click each.</source>
        <translation>{what}&#xa0;: cliquez sur chacun.</translation>
    </message>
    <message>
        <source>{what}: click it in its army.</source>
        <translation>{what}&#xa0;: cliquez dans son armée.</translation>
    </message>
    <message>
        <source>{what}: click one.</source>
        <translation>{what}&#xa0;: choisissez d’un clic.</translation>
    </message>
    <message>
        <source>{what}: click the number, then cm.</source>
        <translation>{what}&#xa0;: cliquez sur le nombre, puis cm.</translation>
    </message>
    <message>
        <source>{what}: click the number.</source>
        <translation>{what}&#xa0;: cliquez sur le nombre.</translation>
    </message>
    <message>
        <source>“needed_by” is for a procedure whose first input is a unit or another subject.</source>
        <translation>«&#xa0;needed_by&#xa0;» sert à une procédure dont la première saisie est une unité ou un autre sujet.</translation>
    </message>
    <message>
        <source>Ask: {what}</source>
        <translation>Demander&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Called throw</source>
        <translation>Jet annoncé</translation>
    </message>
    <message>
        <source>Changed: {changes}.</source>
        <translation>Modifié&#xa0;: {changes}.</translation>
    </message>
    <message>
        <source>Dice {sum}</source>
        <translation>Dés {sum}</translation>
    </message>
    <message>
        <source>Planned in secret: {plans}.</source>
        <translation>Prévu en secret&#xa0;: {plans}.</translation>
    </message>
    <message>
        <source>Please answer “{what}”, or press Resolve if this is right: {answer}.</source>
        <translation>Répondez à «&#xa0;{what}&#xa0;», ou appuyez sur Résoudre si ceci est juste&#xa0;: {answer}.</translation>
    </message>
    <message>
        <source>Please answer: click, or type yes or no, then Enter.</source>
        <translation>Répondez&#xa0;: cliquez, ou tapez oui ou non, puis Entrée.</translation>
    </message>
    <message>
        <source>Roll: {what}</source>
        <translation>Jet&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Rules: {name}.</source>
        <translation>Règles&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Take back any move made by {names}.</source>
        <translation>Annulez tout déplacement de {names}.</translation>
    </message>
    <message>
        <source>That is {count} men.</source>
        <translation>Cela fait {count} hommes.</translation>
    </message>
    <message>
        <source>The same goes for {names} and {last}.</source>
        <translation>Il en va de même pour {names} et {last}.</translation>
    </message>
    <message>
        <source>{what} that it cost the enemy: {dealt}.</source>
        <translation>Pertes infligées à l’ennemi ({what})&#xa0;: {dealt}.</translation>
    </message>
    <message>
        <source>{name} ({amount} left after this loss)</source>
        <translation>{name} (il reste {amount} après cette perte)</translation>
    </message>
    <message>
        <source>Other dice were called than in entry {number}, which was undone.</source>
        <translation>Les dés annoncés diffèrent de ceux de l’entrée {number}, qui a été annulée.</translation>
    </message>
    <message>
        <source>This row and an earlier one count as the same, so give them the same values.</source>
        <translation>Cette ligne et une précédente comptent pour la même&#xa0;: donnez-leur les mêmes valeurs.</translation>
    </message>
    <message>
        <source>it is released</source>
        <translation>l’unité est libérée</translation>
    </message>
    <message>
        <source>it must wait to be released</source>
        <translation>l’unité doit attendre d’être libérée</translation>
    </message>
    <message>
        <source>{count} in play, {waiting} to come</source>
        <translation>{count} en jeu, {waiting} à venir</translation>
    </message>
    <message>
        <source>{field} is now {after} (was {before}): {names}.</source>
        <translation>{field} passe à {after} (avant&#xa0;: {before})&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{field} is now {after}: {names}.</source>
        <translation>{field} passe à {after}&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{name} ({amount})</source>
        <translation>{name} ({amount})</translation>
    </message>
    <message>
        <source>{name} was not taken: first click × beside the one that it is to replace.</source>
        <translation>{name}&#xa0;: choix non retenu. Cliquez d’abord sur × à côté de l’unité à remplacer.</translation>
    </message>
    <message>
        <source>{name} was not taken: this card has no place for it.</source>
        <translation>{name}&#xa0;: choix non retenu. Cette fiche n’a pas de place pour cela.</translation>
    </message>
    <message>
        <source>{name} was not taken: this card is for what is due. Click Later to do something else first.</source>
        <translation>{name}&#xa0;: choix non retenu. Cette fiche sert à ce qui est dû. Cliquez sur Plus tard pour faire d’abord autre chose.</translation>
    </message>
    <message>
        <source>{row} (as {other})</source>
        <translation>{row} (comme {other})</translation>
    </message>
    <message>
        <source>{unit} loses {count} men.</source>
        <translation>{unit} perd {count} hommes.</translation>
    </message>
    <message>
        <source>{what} ({names})</source>
        <translation>{what} ({names})</translation>
    </message>
    <message>
        <source>{what}, if it applies by then</source>
        <translation>{what}, le cas échéant</translation>
    </message>
    <message>
        <source>{what}: click the number. These keys are not for the dice.</source>
        <translation>{what}&#xa0;: cliquez sur le nombre. Ces touches ne servent pas aux dés.</translation>
    </message>
    <message>
        <source>“{what}” is taken as {count}. If that was a throw, it belongs in a dice box.</source>
        <translation>«&#xa0;{what}&#xa0;» est compris comme {count}. Si c’était un jet, il va dans une case de dés.</translation>
    </message>
    <message>
        <source>No further throw is needed. To change one, click its box.</source>
        <translation>Aucun autre jet n’est nécessaire. Pour en changer un, cliquez sur sa case.</translation>
    </message>
    <message>
        <source>{field} is now “{state}” for {names}: move the figures to match.</source>
        <translation>{field} vaut maintenant «&#xa0;{state}&#xa0;» pour {names}&#xa0;: placez les figurines en conséquence.</translation>
    </message>
    <message>
        <source>{name} was not taken: first click the box that it belongs in, or × beside the one that it is to replace.</source>
        <translation>{name} n’a pas été retenu&#xa0;: cliquez d’abord sur la case qui convient, ou sur × à côté de celui qu’il doit remplacer.</translation>
    </message>
    <message>
        <source>“{call}” was called for {before}, but the throw is now {after}.</source>
        <translation>«&#xa0;{call}&#xa0;» a été annoncé pour {before}, mais le jet est maintenant de {after}.</translation>
    </message>
    <message>
        <source>{dice} cannot come to {text}, so that was taken as the faces.</source>
        <translation>{dice} ne peut pas donner {text}&#xa0;: ce nombre a donc été lu comme les faces des dés.</translation>
    </message>
    <message>
        <source>A d66 is read as a number, not counted.</source>
        <translation>Un d66 se lit comme un nombre et ne se compte pas.</translation>
    </message>
    <message>
        <source>A deck can have at most {most} cards.</source>
        <translation>Un paquet peut avoir au plus {most} cartes.</translation>
    </message>
    <message>
        <source>A die takes its number of sides, or a list of faces. For symbols, give the step a type such as “list of symbol”, where symbol is a choice.</source>
        <translation>Un dé prend son nombre de faces, ou une liste de faces. Pour des symboles, donnez à l’étape un type tel que «&#xa0;list of symbol&#xa0;», où symbol est un choix.</translation>
    </message>
    <message>
        <source>A mark in this chart cannot do “{id}”.</source>
        <translation>Un signe de cette table ne peut pas faire «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>A pool is dice of one kind, such as 6d6 or dice(figures, 6). Count them in a later step.</source>
        <translation>Une poignée est faite de dés semblables, comme 6d6 ou dice(figures, 6). Comptez-les dans une étape suivante.</translation>
    </message>
    <message>
        <source>A pool takes no “for_each”. Call a procedure that throws it.</source>
        <translation>Une poignée ne prend pas de «&#xa0;for_each&#xa0;». Appelez une procédure qui la lance.</translation>
    </message>
    <message>
        <source>A scenario has either “turns” or “ends”.</source>
        <translation>Un scénario a soit «&#xa0;turns&#xa0;», soit «&#xa0;ends&#xa0;».</translation>
    </message>
    <message>
        <source>A total cannot be at least {least} and also at most {most}.</source>
        <translation>Un total ne peut pas valoir au moins {least} et au plus {most}.</translation>
    </message>
    <message>
        <source>A turn lasts a whole number of minutes, from 1 to {most}.</source>
        <translation>Un tour dure un nombre entier de minutes, de 1 à {most}.</translation>
    </message>
    <message>
        <source>An effect wears off. {name}: {field} is now {after} (was {before}).</source>
        <translation>Un effet prend fin. {name}&#xa0;: {field} vaut maintenant {after} (avant&#xa0;: {before}).</translation>
    </message>
    <message>
        <source>An id goes in single quotes, as in &apos;{id}&apos;.</source>
        <translation>Un identifiant se met entre apostrophes droites, comme &apos;{id}&apos;.</translation>
    </message>
    <message>
        <source>Brevet drew {dice}</source>
        <translation>Brevet a tiré {dice}</translation>
    </message>
    <message>
        <source>Card of a unit or leader</source>
        <translation>Carte d’une unité ou d’un chef</translation>
    </message>
    <message>
        <source>Click what each die shows.</source>
        <translation>Cliquez sur ce que montre chaque dé.</translation>
    </message>
    <message>
        <source>Draw from “{deck}”</source>
        <translation>Tirer dans «&#xa0;{deck}&#xa0;»</translation>
    </message>
    <message>
        <source>Due in turn {turn}: {what}.</source>
        <translation>À régler au tour {turn}&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Give the card in place of the dice, so that it leaves the deck.</source>
        <translation>Donnez la carte à la place des dés, pour qu’elle quitte le paquet.</translation>
    </message>
    <message>
        <source>How many reach {score} was not called, so Brevet rolled for that.</source>
        <translation>Le nombre de dés atteignant {score} n’a pas été annoncé, donc Brevet l’a tiré.</translation>
    </message>
    <message>
        <source>Look up {mark} in your book. Brevet has not been told what it does.</source>
        <translation>Cherchez {mark} dans votre livre. Brevet ne sait pas ce qu’il fait.</translation>
    </message>
    <message>
        <source>Next to act</source>
        <translation>Au suivant</translation>
    </message>
    <message>
        <source>Nothing can wait for more than {most} turns.</source>
        <translation>Rien ne peut attendre plus de {most} tours.</translation>
    </message>
    <message>
        <source>Numbered dice can be rolled again, and after that either explode or be kept.</source>
        <translation>Des dés chiffrés peuvent être relancés, puis soit exploser, soit être gardés.</translation>
    </message>
    <message>
        <source>One die adds at most {most} more.</source>
        <translation>Un dé en ajoute au plus {most}.</translation>
    </message>
    <message>
        <source>Only numbered dice that one earlier “pool” has thrown can be rolled again.</source>
        <translation>Seuls des dés chiffrés lancés par un seul «&#xa0;pool&#xa0;» précédent peuvent être relancés.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>The chart “{chart}” remarks: {remark}</source>
        <translation>La table «&#xa0;{chart}&#xa0;» précise&#xa0;: {remark}</translation>
    </message>
    <message>
        <source>The rows {one} and {other} overlap. Give each score to one result.</source>
        <translation>Les lignes {one} et {other} se chevauchent. Donnez chaque score à un seul résultat.</translation>
    </message>
    <message>
        <source>The scores must rise from row to row. Or write each as a range, such as 5-6.</source>
        <translation>Les scores doivent croître de ligne en ligne. Ou écrivez chacun comme une plage, telle que 5-6.</translation>
    </message>
    <message>
        <source>The table has a gap: no result is given for {scores}. Widen a row, or add one.</source>
        <translation>La table a un trou&#xa0;: aucun résultat pour {scores}. Élargissez une ligne ou ajoutez-en une.</translation>
    </message>
    <message>
        <source>The table has a gap: {scores} falls to its last result. Widen a row, or add one.</source>
        <translation>La table a un trou&#xa0;: {scores} revient à son dernier résultat. Élargissez une ligne ou ajoutez-en une.</translation>
    </message>
    <message>
        <source>There is no deck “{id}”.</source>
        <translation>Il n’y a pas de paquet «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no list “{id}”.</source>
        <translation>Il n’y a pas de liste «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing left to draw from {deck}.</source>
        <translation>Il ne reste rien à tirer dans {deck}.</translation>
    </message>
    <message>
        <source>To look at these dice, throw them in a step with “pool” in place of “roll”.</source>
        <translation>Pour examiner ces dés, lancez-les dans une étape avec «&#xa0;pool&#xa0;» au lieu de «&#xa0;roll&#xa0;».</translation>
    </message>
    <message>
        <source>To roll only so many dice again, throw the pool first and do it in a step of its own.</source>
        <translation>Pour ne relancer que quelques dés, lancez d’abord la poignée et faites-le dans une étape à part.</translation>
    </message>
    <message>
        <source>Type how many count in the end, or the first faces.</source>
        <translation>Saisissez le nombre final de réussites, ou les premières faces.</translation>
    </message>
    <message>
        <source>Type or click the card that was drawn.</source>
        <translation>Saisissez la carte tirée, ou cliquez dessus.</translation>
    </message>
    <message>
        <source>Type or click what each die shows.</source>
        <translation>Saisissez ce que montre chaque dé, ou cliquez dessus.</translation>
    </message>
    <message>
        <source>Type the faces.</source>
        <translation>Saisissez les faces.</translation>
    </message>
    <message>
        <source>Type the total in the end, or the first faces.</source>
        <translation>Saisissez le total final, ou les premières faces.</translation>
    </message>
    <message>
        <source>What was drawn before is no longer there to draw, so Brevet drew again.</source>
        <translation>Ce qui avait été tiré n’est plus dans le paquet, donc Brevet a tiré de nouveau.</translation>
    </message>
    <message>
        <source>Which was drawn?</source>
        <translation>Laquelle a été tirée&#xa0;?</translation>
    </message>
    <message>
        <source>Write dice like 2d6+1, d100, d66, 2dAv, 4d6kh3 (keep the highest three), 10d6&gt;=5 (how many reach 5), 2d6r1 (roll ones again) or 3d6! (each six adds a die).</source>
        <translation>Écrivez les dés ainsi&#xa0;: 2d6+1, d100, d66, 2dAv, 4d6kh3 (garder les trois meilleurs), 10d6&gt;=5 (combien atteignent 5), 2d6r1 (relancer les 1) ou 3d6! (chaque six ajoute un dé).</translation>
    </message>
    <message>
        <source>Write every = &quot;turn&quot; and when = &quot;turn {sign} {turn}&quot;, or give a time with “at”.</source>
        <translation>Écrivez every = &quot;turn&quot; et when = &quot;turn {sign} {turn}&quot;, ou donnez une heure avec «&#xa0;at&#xa0;».</translation>
    </message>
    <message>
        <source>Write when = &quot;turn {sign} {turn}&quot;.</source>
        <translation>Écrivez when = &quot;turn {sign} {turn}&quot;.</translation>
    </message>
    <message>
        <source>again</source>
        <translation>relance</translation>
    </message>
    <message>
        <source>card</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>each {face} adds a die</source>
        <translation>chaque {face} ajoute un dé</translation>
    </message>
    <message>
        <source>each {face} rolled again</source>
        <translation>chaque {face} relancé</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>en plus</translation>
    </message>
    <message>
        <source>faces {faces}</source>
        <translation>faces {faces}</translation>
    </message>
    <message>
        <source>how many of {dice} reach {number}</source>
        <translation>combien de {dice} atteignent {number}</translation>
    </message>
    <message>
        <source>how many of {dice} show {number}</source>
        <translation>combien de {dice} montrent {number}</translation>
    </message>
    <message>
        <source>keeping</source>
        <translation>gardés</translation>
    </message>
    <message>
        <source>of the {count} at {score}+</source>
        <translation>sur les {count} à {score}+</translation>
    </message>
    <message>
        <source>read as tens and units</source>
        <translation>lus en dizaines et unités</translation>
    </message>
    <message>
        <source>takes effect</source>
        <translation>prend effet</translation>
    </message>
    <message>
        <source>the highest {count} kept</source>
        <translation>les {count} meilleurs gardés</translation>
    </message>
    <message>
        <source>the highest {number} of {dice}</source>
        <translation>les {number} meilleurs de {dice}</translation>
    </message>
    <message>
        <source>the lowest {count} kept</source>
        <translation>les {count} plus bas gardés</translation>
    </message>
    <message>
        <source>the lowest {number} of {dice}</source>
        <translation>les {number} plus bas de {dice}</translation>
    </message>
    <message>
        <source>the most dice alike in {dice}</source>
        <translation>le plus de dés identiques dans {dice}</translation>
    </message>
    <message>
        <source>up to {number} of the low dice of {dice} again</source>
        <translation>jusqu’à {number} des dés bas de {dice} de nouveau</translation>
    </message>
    <message>
        <source>{card} is not among the cards that are left.</source>
        <translation>{card} n’est pas parmi les cartes qui restent.</translation>
    </message>
    <message>
        <source>{cell} on the chart “{chart}”: {meaning}</source>
        <translation>{cell} dans la table «&#xa0;{chart}&#xa0;»&#xa0;: {meaning}</translation>
    </message>
    <message>
        <source>{count} at {score}+</source>
        <translation>{count} à {score}+</translation>
    </message>
    <message>
        <source>{count} {count|die|dice}</source>
        <translation>{count} {count|dé|dés}</translation>
    </message>
    <message>
        <source>{count} × a die of {faces}</source>
        <translation>{count} × un dé de {faces}</translation>
    </message>
    <message>
        <source>{deck} has run out, and is shuffled.</source>
        <translation>{deck} est épuisé et rebattu.</translation>
    </message>
    <message>
        <source>{dice} cannot come to {text}.</source>
        <translation>{dice} ne peut pas faire {text}.</translation>
    </message>
    <message>
        <source>{dice} shows doubles</source>
        <translation>{dice} montre un double</translation>
    </message>
    <message>
        <source>{dice}, each top face adding a die</source>
        <translation>{dice}, chaque face la plus haute ajoutant un dé</translation>
    </message>
    <message>
        <source>{dice}, rolling {number} or less again</source>
        <translation>{dice}, en relançant {number} ou moins</translation>
    </message>
    <message>
        <source>{face} or less rolled again</source>
        <translation>{face} ou moins relancé</translation>
    </message>
    <message>
        <source>{from} to {to}</source>
        <translation>{from} à {to}</translation>
    </message>
    <message>
        <source>{name}: {field} is {value} until the end of turn {turn}.</source>
        <translation>{name}&#xa0;: {field} vaut {value} jusqu’à la fin du tour {turn}.</translation>
    </message>
    <message>
        <source>{number}d66</source>
        <translation>{number}d66</translation>
    </message>
    <message>
        <source>{what}, {count} times</source>
        <translation>{what}, {count} fois</translation>
    </message>
    <message>
        <source>“&gt;=” counts the dice that reach a score, and none of these can reach {score}. For their total, leave it out.</source>
        <translation>«&#xa0;&gt;=&#xa0;» compte les dés qui atteignent un score, et aucun de ceux-ci ne peut atteindre {score}. Pour leur total, omettez-le.</translation>
    </message>
    <message>
        <source>“column_from” is for a chart with numbered columns, and names another that gives one number for each band of points.</source>
        <translation>«&#xa0;column_from&#xa0;» sert à une table aux colonnes numérotées, et en nomme une autre qui donne un nombre par tranche de points.</translation>
    </message>
    <message>
        <source>“effects” names a choice.</source>
        <translation>«&#xa0;effects&#xa0;» nomme un choix.</translation>
    </message>
    <message>
        <source>“held_in” names a field of the type “list of {deck}”.</source>
        <translation>«&#xa0;held_in&#xa0;» nomme un champ du type «&#xa0;list of {deck}&#xa0;».</translation>
    </message>
    <message>
        <source>“marks” goes with a “value” or a “read”, and not with “for_each”.</source>
        <translation>«&#xa0;marks&#xa0;» va avec «&#xa0;value&#xa0;» ou «&#xa0;read&#xa0;», et non avec «&#xa0;for_each&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” throws dice, so it belongs in a “roll” or a “pool”.</source>
        <translation>«&#xa0;{name}&#xa0;» lance des dés, et va donc dans un «&#xa0;roll&#xa0;» ou un «&#xa0;pool&#xa0;».</translation>
    </message>
    <message>
        <source>“{text}” could be a card or a command. Write “/ {text}” for the card.</source>
        <translation>«&#xa0;{text}&#xa0;» peut être une carte ou une commande. Écrivez «&#xa0;/ {text}&#xa0;» pour la carte.</translation>
    </message>
    <message>
        <source>“{text}” is more than this throw takes.</source>
        <translation>«&#xa0;{text}&#xa0;» est plus que ce jet n’en prend.</translation>
    </message>
    <message>
        <source>“{text}” is none of these: {choices}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est rien de ceci&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” is not understood as dice.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas compris comme des dés.</translation>
    </message>
    <message>
        <source>(no change)</source>
        <translation>(sans changement)</translation>
    </message>
    <message>
        <source>A choice that is made when a game is set up. Special rules that you add after it can depend on it.</source>
        <translation>Un choix fait à la mise en place. Les règles spéciales ajoutées ensuite peuvent en dépendre.</translation>
    </message>
    <message>
        <source>A dash has no meaning in this chart: every cell needs a value.</source>
        <translation>Un tiret n’a pas de sens dans cette table&#xa0;: chaque case demande une valeur.</translation>
    </message>
    <message>
        <source>A dash is taken as no value: there is none, or it never happens.</source>
        <translation>Un tiret vaut «&#xa0;pas de valeur&#xa0;»&#xa0;: il n’y en a pas, ou cela n’arrive jamais.</translation>
    </message>
    <message>
        <source>A dash is taken as {value}.</source>
        <translation>Un tiret vaut {value}.</translation>
    </message>
    <message>
        <source>A formula can use one, and a scenario can replace it.</source>
        <translation>Une formule peut s’en servir, et un scénario peut la remplacer.</translation>
    </message>
    <message>
        <source>A modifier adds to one, and its condition sees the total’s inputs.</source>
        <translation>Un modificateur s’y ajoute, et sa condition voit les entrées du total.</translation>
    </message>
    <message>
        <source>A module cannot have “{key}”.</source>
        <translation>Un module ne peut pas contenir «&#xa0;{key}&#xa0;».</translation>
    </message>
    <message>
        <source>A module is passed on as it is, or inside a packed scenario that uses it.</source>
        <translation>Un module se transmet tel quel, ou dans un scénario empaqueté qui l’utilise.</translation>
    </message>
    <message>
        <source>A module needs a [module] heading, with id = &quot;{id}&quot;.</source>
        <translation>Un module demande un en-tête [module], avec id = &quot;{id}&quot;.</translation>
    </message>
    <message>
        <source>A number of turns, or an end time. Blank for no change</source>
        <translation>Un nombre de tours ou une heure de fin. Vide pour ne rien changer</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>A remark is shown with each result from its row. For one that Brevet should act on, put a mark after the value, as in 2*.</source>
        <translation>Une remarque s’affiche avec chaque résultat de sa ligne. Pour que Brevet l’applique, mettez un signe après la valeur, comme dans 2*.</translation>
    </message>
    <message>
        <source>A roll on a table, in every turn or at set times.</source>
        <translation>Un jet sur une table, à chaque tour ou à heures fixes.</translation>
    </message>
    <message>
        <source>A rule can come up in one, or as it ends.</source>
        <translation>Une règle peut intervenir pendant l’une d’elles, ou à sa fin.</translation>
    </message>
    <message>
        <source>A rule can depend on one.</source>
        <translation>Une règle peut en dépendre.</translation>
    </message>
    <message>
        <source>A rule can draw from one, or shuffle it.</source>
        <translation>Une règle peut y piocher, ou le battre.</translation>
    </message>
    <message>
        <source>A rule can run before one and see its inputs, run after it and see its values and outcome too, or make it due.</source>
        <translation>Une règle peut passer avant et voir ses entrées, passer après et voir aussi ses valeurs et son issue, ou la rendre due.</translation>
    </message>
    <message>
        <source>Add a release to the special rules, or start it on the table.</source>
        <translation>Ajoutez une libération aux règles spéciales, ou faites-le commencer sur la table.</translation>
    </message>
    <message>
        <source>Add an arrival to the special rules, or start it on the table.</source>
        <translation>Ajoutez une arrivée aux règles spéciales, ou faites-le commencer sur la table.</translation>
    </message>
    <message>
        <source>Add nothing</source>
        <translation>Ne rien ajouter</translation>
    </message>
    <message>
        <source>Add phase = &quot;any&quot; to try it after every action, every = &quot;turn&quot; to try it each turn, or offered = true if you start it yourself.</source>
        <translation>Ajoutez phase = &quot;any&quot; pour l’essayer après chaque action, every = &quot;turn&quot; pour chaque tour, ou offered = true si vous la lancez vous-même.</translation>
    </message>
    <message>
        <source>Add: {field}</source>
        <translation>Ajouter&#xa0;: {field}</translation>
    </message>
    <message>
        <source>All count</source>
        <translation>Tous comptent</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>N’importe quel camp</translation>
    </message>
    <message>
        <source>Applies when</source>
        <translation>S’applique si</translation>
    </message>
    <message>
        <source>As each arrives</source>
        <translation>À chaque arrivée</translation>
    </message>
    <message>
        <source>As soon as it</source>
        <translation>Dès qu’il</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>À une heure donnée</translation>
    </message>
    <message>
        <source>At its start</source>
        <translation>À son début</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Aussitôt</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Appartient à</translation>
    </message>
    <message>
        <source>Brevet comes with no rule set “{id}” to copy.</source>
        <translation>Brevet ne fournit pas de jeu de règles «&#xa0;{id}&#xa0;» à copier.</translation>
    </message>
    <message>
        <source>By the chart “{chart}”</source>
        <translation>Selon la table «&#xa0;{chart}&#xa0;»</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Change the dice, or the scores.</source>
        <translation>Changez les dés, ou les scores.</translation>
    </message>
    <message>
        <source>Change this time, or the scenario’s clock.</source>
        <translation>Changez cette heure, ou l’horloge du scénario.</translation>
    </message>
    <message>
        <source>Chart {step} of {steps}</source>
        <translation>Table {step} sur {steps}</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Click to pick</source>
        <translation>Cliquez pour choisir</translation>
    </message>
    <message>
        <source>Compare its times, phase and condition with the scenario’s clock.</source>
        <translation>Comparez ses heures, sa phase et sa condition à l’horloge du scénario.</translation>
    </message>
    <message>
        <source>Copies a rule set that comes with Brevet, and a scenario for it, into your own folder to fill from your book.</source>
        <translation>Copie un jeu de règles fourni avec Brevet, et un scénario pour lui, dans votre dossier, à remplir d’après votre livre.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Définitions</translation>
    </message>
    <message>
        <source>Does nothing</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>Does your book give the same?</source>
        <translation>Votre livre donne-t-il la même chose&#xa0;?</translation>
    </message>
    <message>
        <source>Each heading is taken as the least points that its column needs.</source>
        <translation>Chaque en-tête est pris pour le minimum de points de sa colonne.</translation>
    </message>
    <message>
        <source>Each heading is taken as the most points that its column holds.</source>
        <translation>Chaque en-tête est pris pour le maximum de points de sa colonne.</translation>
    </message>
    <message>
        <source>Each heading is the least points</source>
        <translation>Chaque en-tête est le minimum</translation>
    </message>
    <message>
        <source>Each heading is the most points</source>
        <translation>Chaque en-tête est le maximum</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Every leader</source>
        <translation>Chaque chef</translation>
    </message>
    <message>
        <source>Every unit</source>
        <translation>Chaque unité</translation>
    </message>
    <message>
        <source>Everyone under it</source>
        <translation>Tous ses subordonnés</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Fewer than {least} points are read in the first column too.</source>
        <translation>Moins de {least} points se lisent aussi dans la première colonne.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Fill in what is to change.</source>
        <translation>Indiquez ce qui doit changer.</translation>
    </message>
    <message>
        <source>First give the scenario its usual number of turns, or its end time.</source>
        <translation>Donnez d’abord au scénario son nombre de tours habituel, ou son heure de fin.</translation>
    </message>
    <message>
        <source>For a turn, write every = &quot;turn&quot; and a condition such as when = &quot;turn == 3&quot;.</source>
        <translation>Pour un tour, écrivez every = &quot;turn&quot; et une condition comme when = &quot;turn == 3&quot;.</translation>
    </message>
    <message>
        <source>For an end time, write ends = &quot;{time}&quot; in its place.</source>
        <translation>Pour une heure de fin, écrivez plutôt ends = &quot;{time}&quot;.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Pour chacun</translation>
    </message>
    <message>
        <source>For the number of turns write “turns”, or else add “min”.</source>
        <translation>Pour le nombre de tours, écrivez «&#xa0;turns&#xa0;», sinon ajoutez «&#xa0;min&#xa0;».</translation>
    </message>
    <message>
        <source>For “{reading}”, paste it again with --other-reading.</source>
        <translation>Pour «&#xa0;{reading}&#xa0;», collez-la de nouveau avec --other-reading.</translation>
    </message>
    <message>
        <source>From the turn chosen as: {option}</source>
        <translation>À partir du tour choisi comme&#xa0;: {option}</translation>
    </message>
    <message>
        <source>Further condition</source>
        <translation>Condition supplémentaire</translation>
    </message>
    <message>
        <source>Give a number, such as 1.</source>
        <translation>Donnez un nombre, par exemple 1.</translation>
    </message>
    <message>
        <source>Give at least two choices, one on each line.</source>
        <translation>Donnez au moins deux choix, un par ligne.</translation>
    </message>
    <message>
        <source>Give it a time or a phase, or have another rule make it due.</source>
        <translation>Donnez-lui une heure ou une phase, ou faites qu’une autre règle la rende due.</translation>
    </message>
    <message>
        <source>Give the usual number, between the least and the most.</source>
        <translation>Donnez le nombre habituel, entre le minimum et le maximum.</translation>
    </message>
    <message>
        <source>He is asked in each turn until they come</source>
        <translation>On le lui demande à chaque tour jusqu’à leur arrivée</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>In set-up</source>
        <translation>À la mise en place</translation>
    </message>
    <message>
        <source>In the turn</source>
        <translation>Dans le tour</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>It comes up for each who is ticked, or else once for the game</source>
        <translation>Elle vaut pour chacun de ceux qui sont cochés, sinon une fois pour la partie</translation>
    </message>
    <message>
        <source>It is the number of turns</source>
        <translation>C’est le nombre de tours</translation>
    </message>
    <message>
        <source>Its id is {id}, and that of its first scenario {scenario}.</source>
        <translation>Son identifiant est {id}, et celui de son premier scénario {scenario}.</translation>
    </message>
    <message>
        <source>Kept secret by</source>
        <translation>Tenu secret par</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Lists every problem and likely slip in a scenario or rule set, with its file and line.</source>
        <translation>Liste chaque problème et chaque erreur probable d’un scénario ou d’un jeu de règles, avec fichier et ligne.</translation>
    </message>
    <message>
        <source>Lists what a scenario can hook into: procedures with their inputs and values, totals, fields and phases.</source>
        <translation>Liste ce à quoi un scénario peut se rattacher&#xa0;: procédures avec leurs entrées et valeurs, totaux, champs et phases.</translation>
    </message>
    <message>
        <source>Marker or tally</source>
        <translation>Marqueur ou compteur</translation>
    </message>
    <message>
        <source>Marks found: {marks}. Until you say what one does, Brevet only reminds you of it.</source>
        <translation>Signes trouvés&#xa0;: {marks}. Tant que vous n’en dites pas l’effet, Brevet se borne à vous les rappeler.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>No cell of this chart has the mark “{mark}”.</source>
        <translation>Aucune case de cette table ne porte le signe «&#xa0;{mark}&#xa0;».</translation>
    </message>
    <message>
        <source>No cell of this chart was found in the text.</source>
        <translation>Aucune case de cette table n’a été trouvée dans le texte.</translation>
    </message>
    <message>
        <source>No chart has a house value left.</source>
        <translation>Plus aucune table n’a de valeur maison.</translation>
    </message>
    <message>
        <source>No rule reads the column “{name}”. It counts only once a modifier does.</source>
        <translation>Aucune règle ne lit la colonne «&#xa0;{name}&#xa0;». Elle ne comptera que si un modificateur la lit.</translation>
    </message>
    <message>
        <source>No simple throw reads this chart, so compare it with your book by eye.</source>
        <translation>Aucun jet simple ne lit cette table&#xa0;; comparez-la donc vous-même à votre livre.</translation>
    </message>
    <message>
        <source>No: {reading}</source>
        <translation>Non&#xa0;: {reading}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Not counting</source>
        <translation>Sans compter</translation>
    </message>
    <message>
        <source>Nothing brings up “{id}”, so it can never fire.</source>
        <translation>Rien ne déclenche «&#xa0;{id}&#xa0;», qui ne peut donc jamais s’appliquer.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>Un choix dans une liste</translation>
    </message>
    <message>
        <source>One on each line, the usual one first</source>
        <translation>Un par ligne, le choix habituel en premier</translation>
    </message>
    <message>
        <source>One roll on a table, such as whether a battery is in the game or the bridge is blown.</source>
        <translation>Un seul jet sur une table, par exemple pour savoir si une batterie est présente ou si le pont a sauté.</translation>
    </message>
    <message>
        <source>One-off roll</source>
        <translation>Jet unique</translation>
    </message>
    <message>
        <source>Only if {option} is {value}</source>
        <translation>Seulement si {option} vaut {value}</translation>
    </message>
    <message>
        <source>Only reminds me</source>
        <translation>Simple rappel</translation>
    </message>
    <message>
        <source>Only with: {option}</source>
        <translation>Seulement avec&#xa0;: {option}</translation>
    </message>
    <message>
        <source>Only without: {option}</source>
        <translation>Seulement sans&#xa0;: {option}</translation>
    </message>
    <message>
        <source>Or ends at</source>
        <translation>Ou finit à</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Pick at least one change.</source>
        <translation>Choisissez au moins un changement.</translation>
    </message>
    <message>
        <source>Pick changes…</source>
        <translation>Choisir les changements…</translation>
    </message>
    <message>
        <source>Pick whom it changes.</source>
        <translation>Choisissez qui est concerné.</translation>
    </message>
    <message>
        <source>Points between two columns, such as {points}, go to the higher, unless they are rounded first.</source>
        <translation>Les points entre deux colonnes, comme {points}, vont à la plus haute, sauf s’ils sont d’abord arrondis.</translation>
    </message>
    <message>
        <source>Read here in row {row}, column {column}: {value}</source>
        <translation>Lu ici à la ligne {row}, colonne {column}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Read here in row {row}: {value}</source>
        <translation>Lu ici à la ligne {row}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Replaces the rule set’s</source>
        <translation>Remplace celui du jeu de règles</translation>
    </message>
    <message>
        <source>Routed off counts as lost</source>
        <translation>Les unités en déroute comptent comme perdues</translation>
    </message>
    <message>
        <source>Row {row} needs its scores, such as 1-2.</source>
        <translation>La ligne {row} demande ses scores, par exemple 1-2.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Seldom needed. A formula, as the manual describes</source>
        <translation>Rarement utile. Une formule, comme le décrit le manuel</translation>
    </message>
    <message>
        <source>Set their presence among the forces, or remove the rule.</source>
        <translation>Réglez leur présence parmi les forces, ou supprimez la règle.</translation>
    </message>
    <message>
        <source>Set-up option</source>
        <translation>Option de mise en place</translation>
    </message>
    <message>
        <source>Several units</source>
        <translation>Plusieurs unités</translation>
    </message>
    <message>
        <source>Something changes without a roll, such as the army’s morale when its general falls.</source>
        <translation>Quelque chose change sans jet, comme le moral de l’armée quand son général tombe.</translation>
    </message>
    <message>
        <source>Something more to record, which results can then change and modifiers can depend on.</source>
        <translation>Une chose de plus à noter, que les résultats peuvent changer et dont les modificateurs peuvent dépendre.</translation>
    </message>
    <message>
        <source>Spell it alike and write replaces = true, or write replaces = false.</source>
        <translation>Orthographiez-le de même et écrivez replaces = true, ou écrivez replaces = false.</translation>
    </message>
    <message>
        <source>Such as 1-2 or 5+, or the highest that gives it</source>
        <translation>Par exemple 1-2 ou 5+, ou le plus haut score qui le donne</translation>
    </message>
    <message>
        <source>Such as 14:30 or turn 3</source>
        <translation>Par exemple 14:30 ou tour 3</translation>
    </message>
    <message>
        <source>Such as 14:30 or turn 3. Blank for the start</source>
        <translation>Par exemple 14:30 ou tour 3. Vide pour le début</translation>
    </message>
    <message>
        <source>Such as 19:45. The last turn is the last that begins before it</source>
        <translation>Par exemple 19:45. Le dernier tour est le dernier à commencer avant</translation>
    </message>
    <message>
        <source>Such as Decisive victory. Blank if the victory terms decide</source>
        <translation>Par exemple Victoire décisive. Vide si les conditions de victoire décident</translation>
    </message>
    <message>
        <source>Such as Exhausted</source>
        <translation>Par exemple Épuisé</translation>
    </message>
    <message>
        <source>Such as Longer game</source>
        <translation>Par exemple Partie plus longue</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Mort subite</translation>
    </message>
    <message>
        <source>Table, with scores such as 1-2, 3 or 5+</source>
        <translation>Table, avec des scores comme 1-2, 3 ou 5+</translation>
    </message>
    <message>
        <source>Take off: {field}</source>
        <translation>Retirer&#xa0;: {field}</translation>
    </message>
    <message>
        <source>Test shot: {procedure}</source>
        <translation>Tir d’essai&#xa0;: {procedure}</translation>
    </message>
    <message>
        <source>That is: {condition}</source>
        <translation>C’est-à-dire&#xa0;: {condition}</translation>
    </message>
    <message>
        <source>The game ends early when something befalls a side.</source>
        <translation>La partie finit plus tôt quand il arrive quelque chose à un camp.</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partie finit</translation>
    </message>
    <message>
        <source>The heading “{name}” is neither a column’s number nor points, such as 7-9 or 46+.</source>
        <translation>L’en-tête «&#xa0;{name}&#xa0;» n’est ni un numéro de colonne ni des points, comme 7-9 ou 46+.</translation>
    </message>
    <message>
        <source>The headings are column numbers</source>
        <translation>Les en-têtes sont des numéros de colonne</translation>
    </message>
    <message>
        <source>The headings are points</source>
        <translation>Les en-têtes sont des points</translation>
    </message>
    <message>
        <source>The headings “{first}” to “{last}” are taken as column numbers. The chart “{picker}” gives the points for each.</source>
        <translation>Les en-têtes «&#xa0;{first}&#xa0;» à «&#xa0;{last}&#xa0;» sont pris pour des numéros de colonne. La table «&#xa0;{picker}&#xa0;» donne les points de chacune.</translation>
    </message>
    <message>
        <source>The headings “{first}” to “{last}” are taken as points, and the chart “{picker}” now follows them.</source>
        <translation>Les en-têtes «&#xa0;{first}&#xa0;» à «&#xa0;{last}&#xa0;» sont pris pour des points, et la table «&#xa0;{picker}&#xa0;» les suit désormais.</translation>
    </message>
    <message>
        <source>The headings “{first}” to “{last}” are taken as points.</source>
        <translation>Les en-têtes «&#xa0;{first}&#xa0;» à «&#xa0;{last}&#xa0;» sont pris pour des points.</translation>
    </message>
    <message>
        <source>The module “{id}” needs a [[{kind}]] “{need}”, which this book does not have.</source>
        <translation>Le module «&#xa0;{id}&#xa0;» demande un [[{kind}]] «&#xa0;{need}&#xa0;», que ce livre n’a pas.</translation>
    </message>
    <message>
        <source>The player may wait</source>
        <translation>Le joueur peut attendre</translation>
    </message>
    <message>
        <source>The result “{id}” can never come up, since {dice} shows {most} at most.</source>
        <translation>Le résultat «&#xa0;{id}&#xa0;» ne peut jamais sortir, car {dice} donne au plus {most}.</translation>
    </message>
    <message>
        <source>The rows are read by a throw of {dice}.</source>
        <translation>Les lignes se lisent sur un jet de {dice}.</translation>
    </message>
    <message>
        <source>The rule set has its own “{id}”, which this replaces.</source>
        <translation>Le jeu de règles a son propre «&#xa0;{id}&#xa0;», que ceci remplace.</translation>
    </message>
    <message>
        <source>The rule set has no “{id}” of this kind to replace.</source>
        <translation>Le jeu de règles n’a pas de «&#xa0;{id}&#xa0;» de ce type à remplacer.</translation>
    </message>
    <message>
        <source>The rule set’s: {option}</source>
        <translation>Selon le jeu de règles&#xa0;: {option}</translation>
    </message>
    <message>
        <source>The rules themselves choose among these, so one that you add would never be used.</source>
        <translation>Les règles choisissent elles-mêmes parmi ceux-ci&#xa0;; un ajout ne servirait jamais.</translation>
    </message>
    <message>
        <source>The table has this chart’s rows across its top, so it was turned.</source>
        <translation>Les lignes de cette table étaient en haut&#xa0;; elle a donc été tournée.</translation>
    </message>
    <message>
        <source>The table now has {n} columns, and shifts stop at the last.</source>
        <translation>La table a maintenant {n} colonnes, et les décalages s’arrêtent à la dernière.</translation>
    </message>
    <message>
        <source>The total is never above</source>
        <translation>Le total ne dépasse jamais</translation>
    </message>
    <message>
        <source>The total is never below</source>
        <translation>Le total n’est jamais sous</translation>
    </message>
    <message>
        <source>There is no module “{id}”.</source>
        <translation>Il n’y a pas de module «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>These are the headings of “{chart}”. Paste the table there.</source>
        <translation>Ce sont les en-têtes de «&#xa0;{chart}&#xa0;». Collez-y la table.</translation>
    </message>
    <message>
        <source>These columns are looked up by their number, not by points. If your book heads them with points, paste the table again.</source>
        <translation>Ces colonnes se lisent par leur numéro, non par points. Si votre livre les coiffe de points, collez la table de nouveau.</translation>
    </message>
    <message>
        <source>These headings are not known, so the columns are taken as: {columns}.</source>
        <translation>Ces en-têtes sont inconnus&#xa0;; les colonnes sont donc prises pour&#xa0;: {columns}.</translation>
    </message>
    <message>
        <source>These modules use each other in a circle: {modules}.</source>
        <translation>Ces modules s’utilisent en cercle&#xa0;: {modules}.</translation>
    </message>
    <message>
        <source>These no longer wait for it: {who}.</source>
        <translation>Ceux-ci ne l’attendent plus&#xa0;: {who}.</translation>
    </message>
    <message>
        <source>This game was set up without the option that this belongs to: {what}.</source>
        <translation>Cette partie a été mise en place sans l’option dont ceci dépend&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>This one is done.</source>
        <translation>Celle-ci est faite.</translation>
    </message>
    <message>
        <source>This table has {n} columns, but the chart “{picker}” gives points for {highest}.</source>
        <translation>Cette table a {n} colonnes, mais la table «&#xa0;{picker}&#xa0;» donne des points pour {highest}.</translation>
    </message>
    <message>
        <source>Those that are ticked have no units.</source>
        <translation>Ceux qui sont cochés n’ont pas d’unités.</translation>
    </message>
    <message>
        <source>Tick nobody if it is for all</source>
        <translation>Ne cochez personne si cela vaut pour tous</translation>
    </message>
    <message>
        <source>Tick the units, and fill in only what is to change for all of them.</source>
        <translation>Cochez les unités, et n’indiquez que ce qui doit changer pour toutes.</translation>
    </message>
    <message>
        <source>Ticked at first</source>
        <translation>Coché au départ</translation>
    </message>
    <message>
        <source>To the dice</source>
        <translation>Aux dés</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>D’habitude</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>Avertissement&#xa0;:</translation>
    </message>
    <message>
        <source>What is recorded about troops. A rule can read one, change it, or come up when it changes.</source>
        <translation>Ce qui est noté sur les troupes. Une règle peut le lire, le changer, ou intervenir quand il change.</translation>
    </message>
    <message>
        <source>What {rules} offers a scenario</source>
        <translation>Ce que {rules} offre à un scénario</translation>
    </message>
    <message>
        <source>Whatever is chosen</source>
        <translation>Quel que soit le choix</translation>
    </message>
    <message>
        <source>When each is lost</source>
        <translation>À chaque perte</translation>
    </message>
    <message>
        <source>When the phase ends</source>
        <translation>À la fin de la phase</translation>
    </message>
    <message>
        <source>When the turn ends</source>
        <translation>À la fin du tour</translation>
    </message>
    <message>
        <source>Whoever it is for</source>
        <translation>Celui qui est concerné</translation>
    </message>
    <message>
        <source>With it, the game lasts</source>
        <translation>Avec elle, la partie dure</translation>
    </message>
    <message>
        <source>Write replaces = true if you mean that, or else give it another id.</source>
        <translation>Écrivez replaces = true si c’est voulu, sinon donnez-lui un autre identifiant.</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>Your values for “{row}” are not used, since it counts as “{other}”.</source>
        <translation>Vos valeurs pour «&#xa0;{row}&#xa0;» ne servent pas, car il compte comme «&#xa0;{other}&#xa0;».</translation>
    </message>
    <message>
        <source>becomes {value}</source>
        <translation>devient {value}</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>devient</translation>
    </message>
    <message>
        <source>ends at once</source>
        <translation>finit aussitôt</translation>
    </message>
    <message>
        <source>goes down by</source>
        <translation>baisse de</translation>
    </message>
    <message>
        <source>goes on to the next turn</source>
        <translation>passe au tour suivant</translation>
    </message>
    <message>
        <source>goes up by</source>
        <translation>augmente de</translation>
    </message>
    <message>
        <source>has lost a number of units</source>
        <translation>a perdu un nombre d’unités</translation>
    </message>
    <message>
        <source>has no units left</source>
        <translation>n’a plus d’unités</translation>
    </message>
    <message>
        <source>holds a number of objectives</source>
        <translation>tient un nombre d’objectifs</translation>
    </message>
    <message>
        <source>loses one of those ticked</source>
        <translation>perd l’un de ceux qui sont cochés</translation>
    </message>
    <message>
        <source>meets the rules’ test: {what}</source>
        <translation>remplit la condition des règles&#xa0;: {what}</translation>
    </message>
    <message>
        <source>must roll: {what}</source>
        <translation>doit lancer&#xa0;: {what}</translation>
    </message>
    <message>
        <source>{change}, for {count} {count|turn|turns}</source>
        <translation>{change}, pour {count} {count|tour|tours}</translation>
    </message>
    <message>
        <source>{count} {count|warning|warnings}.</source>
        <translation>{count} {count|avertissement|avertissements}.</translation>
    </message>
    <message>
        <source>{field} (can only be read)</source>
        <translation>{field} (en lecture seule)</translation>
    </message>
    <message>
        <source>{label} – {id}</source>
        <translation>{label} – {id}</translation>
    </message>
    <message>
        <source>{module} (left out of this scenario)</source>
        <translation>{module} (écarté de ce scénario)</translation>
    </message>
    <message>
        <source>{module} (with the option {option})</source>
        <translation>{module} (avec l’option {option})</translation>
    </message>
    <message>
        <source>{name} (rule set)</source>
        <translation>{name} (jeu de règles)</translation>
    </message>
    <message>
        <source>{name} is now your own rule set, in {folder}. Fill in its values under My charts, or edit its text in the scenario editor.</source>
        <translation>{name} est maintenant votre jeu de règles, dans {folder}. Remplissez ses valeurs dans Mes tables, ou modifiez son texte dans l’éditeur de scénarios.</translation>
    </message>
    <message>
        <source>{n} empty {n|cell changes|cells change} nothing. For no effect, put a dash.</source>
        <translation>{n} {n|case vide ne change|cases vides ne changent} rien. Pour «&#xa0;sans effet&#xa0;», mettez un tiret.</translation>
    </message>
    <message>
        <source>{n} empty {n|cell is|cells are} taken as a dash.</source>
        <translation>{n} {n|case vide vaut|cases vides valent} un tiret.</translation>
    </message>
    <message>
        <source>{n} house {n|value is|values are} left, in {charts} {charts|chart|charts}.</source>
        <translation>Il reste {n} {n|valeur|valeurs} maison, dans {charts} {charts|table|tables}.</translation>
    </message>
    <message>
        <source>{n} of them {n|is|are} in this chart.</source>
        <translation>{n} {n|est|sont} dans cette table.</translation>
    </message>
    <message>
        <source>{time} is before the game, which starts at {start}.</source>
        <translation>{time} précède la partie, qui commence à {start}.</translation>
    </message>
    <message>
        <source>{time} is outside the game, which runs from {start} to {end}.</source>
        <translation>{time} est hors de la partie, qui va de {start} à {end}.</translation>
    </message>
    <message>
        <source>{time} is taken for the morning after the game starts at {start}.</source>
        <translation>{time} est pris pour le lendemain matin du début de la partie, à {start}.</translation>
    </message>
    <message>
        <source>{who} is held, and no rule releases it.</source>
        <translation>{who} est retenu, et aucune règle ne le libère.</translation>
    </message>
    <message>
        <source>{who} is yet to arrive, and no rule brings it on.</source>
        <translation>{who} doit encore arriver, et aucune règle ne le fait entrer.</translation>
    </message>
    <message>
        <source>{who}: every leader</source>
        <translation>{who}&#xa0;: chaque chef</translation>
    </message>
    <message>
        <source>{who}: every unit</source>
        <translation>{who}&#xa0;: chaque unité</translation>
    </message>
    <message>
        <source>“turns” is the number of turns, so {text} makes a game of {count} turns.</source>
        <translation>«&#xa0;turns&#xa0;» est le nombre de tours&#xa0;; {text} donne donc une partie de {count} tours.</translation>
    </message>
    <message>
        <source>“turn” is the length of a turn, so each lasts {count} minutes.</source>
        <translation>«&#xa0;turn&#xa0;» est la durée d’un tour&#xa0;; chacun dure donc {count} minutes.</translation>
    </message>
    <message>
        <source>“{id}” can never apply: no turn of the game fits it.</source>
        <translation>«&#xa0;{id}&#xa0;» ne peut jamais s’appliquer&#xa0;: aucun tour de la partie ne convient.</translation>
    </message>
    <message>
        <source>“{id}” can never fire, since none of those it is for starts as {presence}.</source>
        <translation>«&#xa0;{id}&#xa0;» ne peut jamais s’appliquer, car aucun de ceux qu’elle vise ne commence comme {presence}.</translation>
    </message>
    <message>
        <source>“{id}” has no trigger, so it never comes up by itself.</source>
        <translation>«&#xa0;{id}&#xa0;» n’a pas de déclencheur et n’intervient donc jamais d’elle-même.</translation>
    </message>
    <message>
        <source>“{id}” is nearly the rule set’s “{other}”, but does not replace it.</source>
        <translation>«&#xa0;{id}&#xa0;» ressemble au «&#xa0;{other}&#xa0;» du jeu de règles, mais ne le remplace pas.</translation>
    </message>
    <message>
        <source>“{name}” is new, and counts where you give it a distance. Its other values start as house copies of “{like}”: see {charts}.</source>
        <translation>«&#xa0;{name}&#xa0;» est nouveau, et compte là où vous lui donnez une distance. Ses autres valeurs sont d’abord des copies maison de «&#xa0;{like}&#xa0;»&#xa0;: voir {charts}.</translation>
    </message>
    <message>
        <source>“{name}” is not used until it has distances of its own in the chart “{chart}”.</source>
        <translation>«&#xa0;{name}&#xa0;» ne sert pas tant qu’il n’a pas ses propres distances dans la table «&#xa0;{chart}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is taken for “{row}”, which then comes twice. Leave it out, or first add it as a row of its own.</source>
        <translation>«&#xa0;{name}&#xa0;» est pris pour «&#xa0;{row}&#xa0;», qui figure alors deux fois. Omettez-le, ou ajoutez-le d’abord comme ligne à part.</translation>
    </message>
    <message>
        <source>“{name}” is taken for “{row}”.</source>
        <translation>«&#xa0;{name}&#xa0;» est pris pour «&#xa0;{row}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>“{text}” is below 0, and a distance cannot be.</source>
        <translation>«&#xa0;{text}&#xa0;» est inférieur à 0, ce qu’une distance ne peut être.</translation>
    </message>
    <message>
        <source>“{text}” is neither a time, such as 17:30, nor a turn, such as turn 3.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est ni une heure, comme 17:30, ni un tour, comme tour 3.</translation>
    </message>
    <message>
        <source>“{total}” is never above {cap}, so it reaches no later column.</source>
        <translation>«&#xa0;{total}&#xa0;» ne dépasse jamais {cap} et n’atteint donc aucune colonne suivante.</translation>
    </message>
    <message>
        <source>How many show {score} or more?</source>
        <translation>Combien font {score} ou plus&#xa0;?</translation>
    </message>
    <message>
        <source>How many show {score}?</source>
        <translation>Combien font {score}&#xa0;?</translation>
    </message>
    <message>
        <source>This throw is new: {what}.</source>
        <translation>Ce jet est nouveau&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Type what was thrown. Enter in an empty box has Brevet roll the rest.</source>
        <translation>Tapez ce qui a été lancé. Entrée dans une case vide fait lancer le reste par Brevet.</translation>
    </message>
    <message>
        <source>“{text}” may be a total, but each die counts here. Give the faces apart, as in 5, 6.</source>
        <translation>«&#xa0;{text}&#xa0;» est peut-être un total, mais ici chaque dé compte. Donnez les faces séparément, comme 5, 6.</translation>
    </message>
    <message>
        <source>The game ends because {side} {fate}.</source>
        <translation>La partie finit parce que {side} {fate}.</translation>
    </message>
    <message>
        <source>The number of turns depends on a set-up option. Change it there, or clear it first.</source>
        <translation>Le nombre de tours dépend d’une option de mise en place. Changez-le là, ou effacez-le d’abord.</translation>
    </message>
    <message>
        <source>has lost one that it could not spare</source>
        <translation>a perdu un élément indispensable</translation>
    </message>
    <message>
        <source>{what} ({words})</source>
        <translation>{what} ({words})</translation>
    </message>
    <message>
        <source>“{text}” could be morning or evening. Add am or pm.</source>
        <translation>«&#xa0;{text}&#xa0;» peut être le matin ou le soir. Ajoutez am ou pm.</translation>
    </message>
    <message>
        <source>A later line says otherwise, and the first was kept.</source>
        <translation>Une ligne suivante dit autre chose&#xa0;; la première est retenue.</translation>
    </message>
    <message>
        <source>A name with no strength is taken to be a unit</source>
        <translation>Un nom sans effectif est pris pour une unité</translation>
    </message>
    <message>
        <source>A second command of the same name may begin another side or a larger command</source>
        <translation>Un second commandement du même nom ouvre peut-être un autre camp ou un commandement plus grand</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Comme prévu</translation>
    </message>
    <message>
        <source>Brevet cannot read this kind of file. Open it in its own program, copy the list and paste it here, or save it as .xlsx, CSV or text.</source>
        <translation>Brevet ne lit pas ce type de fichier. Ouvrez-le dans son programme, copiez la liste et collez-la ici, ou enregistrez-le en .xlsx, CSV ou texte.</translation>
    </message>
    <message>
        <source>Brevet had to guess. Look at the {count} {count|note|notes}, mend what is wrong, and click “I have checked these”.</source>
        <translation>Brevet a dû deviner. Lisez {count} {count|note|notes}, corrigez ce qui est faux, puis cliquez sur «&#xa0;Tout est vérifié&#xa0;».</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>En-têtes</translation>
    </message>
    <message>
        <source>It is kept as “{name}”.</source>
        <translation>Conservée sous le nom «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Lists the rosters that are kept by name, and the words that have been taught.</source>
        <translation>Énumère les listes d’armée conservées sous un nom, et les mots appris.</translation>
    </message>
    <message>
        <source>No heading says so, but a side is taken to begin here: {name}.</source>
        <translation>Aucun titre ne le dit, mais un camp est supposé commencer ici&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>No unit of the scenario has the name of one in that game. Say which follows which.</source>
        <translation>Aucune unité du scénario ne porte le nom d’une unité de cette partie. Indiquez laquelle succède à laquelle.</translation>
    </message>
    <message>
        <source>None of those that are selected has {field}.</source>
        <translation>Rien dans la sélection n’a&#xa0;: {field}.</translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Rien à vérifier</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Says what a word means in an order of battle, and keeps that.</source>
        <translation>Indique ce qu’un mot signifie dans un ordre de bataille, et le retient.</translation>
    </message>
    <message>
        <source>That game was played with {earlier}, and this scenario is for {rules}.</source>
        <translation>Cette partie a été jouée avec {earlier}, et ce scénario est pour {rules}.</translation>
    </message>
    <message>
        <source>The earlier game has no “{id}” of that kind.</source>
        <translation>La partie précédente n’a pas de «&#xa0;{id}&#xa0;» de ce genre.</translation>
    </message>
    <message>
        <source>The officer of a single unit is left out</source>
        <translation>L’officier d’une seule unité est laissé de côté</translation>
    </message>
    <message>
        <source>The scenario has no unit or leader “{id}”.</source>
        <translation>Le scénario n’a ni unité ni chef «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>The share of losses that return is from 0 to 100 per cent.</source>
        <translation>La part des pertes qui reviennent va de 0 à 100 pour cent.</translation>
    </message>
    <message>
        <source>The spreadsheet has turned this name into a date.</source>
        <translation>Le tableur a changé ce nom en date.</translation>
    </message>
    <message>
        <source>These rules give units no strength, so losses cannot decide the game.</source>
        <translation>Ces règles ne donnent pas d’effectif aux unités&#xa0;: les pertes ne peuvent pas décider de la partie.</translation>
    </message>
    <message>
        <source>This is as you left it. Clear starts afresh.</source>
        <translation>Tout est comme vous l’avez laissé. «&#xa0;Effacer&#xa0;» repart de zéro.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>{count} surviving {count|unit has|units have} no place in this scenario.</source>
        <translation>{count} {count|unité survivante n’a|unités survivantes n’ont} pas de place dans ce scénario.</translation>
    </message>
    <message>
        <source>{count} {count|line is|lines are} now taken as: {role}.</source>
        <translation>{count} {count|ligne est lue|lignes sont lues} désormais comme&#xa0;: {role}.</translation>
    </message>
    <message>
        <source>{count} {count|note|notes} to check</source>
        <translation>{count} {count|note|notes} à vérifier</translation>
    </message>
    <message>
        <source>{field} can be at most {most}, so that is taken in place of {value}.</source>
        <translation>{field}&#xa0;: le maximum est {most}, qui remplace donc {value}.</translation>
    </message>
    <message>
        <source>{field} is changed for {count}.</source>
        <translation>{field}&#xa0;: modifié pour {count}.</translation>
    </message>
    <message>
        <source>{field} is rounded to the nearest</source>
        <translation>{field}&#xa0;: arrondi au plus proche</translation>
    </message>
    <message>
        <source>{field} worked out from {counted}, at {per} each</source>
        <translation>{field}&#xa0;: calcul d’après {counted}, à {per} chacun</translation>
    </message>
    <message>
        <source>{file} is given for several sides, but has no heading “{side}”. Put each side’s name on a line above its army. For two equal armies, give a copy of the file.</source>
        <translation>{file} est donné pour plusieurs camps, mais n’a pas de titre «&#xa0;{side}&#xa0;». Mettez le nom de chaque camp sur une ligne au-dessus de son armée. Pour deux armées égales, donnez une copie du fichier.</translation>
    </message>
    <message>
        <source>{one} and {other} do not go together.</source>
        <translation>{one} et {other} ne vont pas ensemble.</translation>
    </message>
    <message>
        <source>{side} has lost the smallest share of its strength.</source>
        <translation>{side} a perdu la plus petite part de son effectif.</translation>
    </message>
    <message>
        <source>{side} has no units. Paste its list under its own tab. If this list holds both armies, click the line at which the second begins, and choose This line is → Side.</source>
        <translation>{side} n’a pas d’unités. Collez sa liste sous son onglet. Si cette liste contient les deux armées, cliquez sur la ligne où commence la seconde et choisissez «&#xa0;Cette ligne est → Camp&#xa0;».</translation>
    </message>
    <message>
        <source>{side} wins</source>
        <translation>{side} l’emporte</translation>
    </message>
    <message>
        <source>{units} {units|unit|units}</source>
        <translation>{units} {units|unité|unités}</translation>
    </message>
    <message>
        <source>“{id}” has no options.</source>
        <translation>«&#xa0;{id}&#xa0;» n’a pas d’options.</translation>
    </message>
    <message>
        <source>“{word}” has not been taught.</source>
        <translation>«&#xa0;{word}&#xa0;» n’a pas été appris.</translation>
    </message>
    <message>
        <source>“{word}” is kept for all rosters of these rules.</source>
        <translation>«&#xa0;{word}&#xa0;» est retenu pour toutes les listes de ces règles.</translation>
    </message>
    <message>
        <source>One line is taken as several units, and each is given all that it states</source>
        <translation>Une ligne est prise pour plusieurs unités, et chacune reçoit tout ce qu’elle indique</translation>
    </message>
    <message>
        <source>Same unit</source>
        <translation>Même unité</translation>
    </message>
    <message>
        <source>These are the survivors of {game}, with {share}% of the losses back.</source>
        <translation>Voici les survivants de {game}, avec {share}&#xa0;% des pertes revenues.</translation>
    </message>
    <message>
        <source>Undo brings back the list that was here.</source>
        <translation>«&#xa0;Annuler&#xa0;» ramène la liste précédente.</translation>
    </message>
    <message>
        <source>{side} has lost {lost} of {full}</source>
        <translation>{side} a perdu {lost} sur {full}</translation>
    </message>
    <message>
        <source>The name of the file is too long.</source>
        <translation>Le nom du fichier est trop long.</translation>
    </message>
    <message>
        <source>Windows does not allow “{part}” in this name: {file}</source>
        <translation>Windows n’autorise pas «&#xa0;{part}&#xa0;» dans ce nom&#xa0;: {file}</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>Un port est un nombre de 0 à 65535.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Accepted, and waiting for dice</source>
        <translation>Acceptée, en attente des dés</translation>
    </message>
    <message>
        <source>After a restart the phones will need new codes.</source>
        <translation>Après un redémarrage, il faudra de nouveaux codes aux téléphones.</translation>
    </message>
    <message>
        <source>All who have this code are shut out, and the seat gets a new one.</source>
        <translation>Tous ceux qui ont ce code sont exclus, et la place en reçoit un nouveau.</translation>
    </message>
    <message>
        <source>An order may have {count} letters at most.</source>
        <translation>Un ordre peut avoir {count} caractères au plus.</translation>
    </message>
    <message>
        <source>Another site may not send this.</source>
        <translation>Un autre site ne peut pas envoyer cela.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>As far as your side knows</source>
        <translation>Pour autant que votre camp le sache</translation>
    </message>
    <message>
        <source>Ask the player</source>
        <translation>Demander au joueur</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Brevet could not do that. Tell the umpire.</source>
        <translation>Brevet n’a pas pu le faire. Prévenez l’arbitre.</translation>
    </message>
    <message>
        <source>Brevet rolls</source>
        <translation>Brevet lance</translation>
    </message>
    <message>
        <source>Catching up…</source>
        <translation>Mise à jour…</translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation>Modifier les détails</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Déclarer</translation>
    </message>
    <message>
        <source>Declared by phone: {side}.</source>
        <translation>Déclaré par téléphone&#xa0;: {side}.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Dice by phone: {sides}.</source>
        <translation>Dés par téléphone&#xa0;: {sides}.</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Chaque tour</translation>
    </message>
    <message>
        <source>Enter the throw first.</source>
        <translation>Saisissez d’abord le jet.</translation>
    </message>
    <message>
        <source>Enter the throw</source>
        <translation>Saisir le jet</translation>
    </message>
    <message>
        <source>Entered on the umpire’s phone.</source>
        <translation>Saisi sur le téléphone de l’arbitre.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>If left empty:</source>
        <translation>Si laissé vide&#xa0;:</translation>
    </message>
    <message>
        <source>It leaves a question open: {what}. Mend it.</source>
        <translation>Une question reste ouverte&#xa0;: {what}. Modifiez-la.</translation>
    </message>
    <message>
        <source>Its throws count at once</source>
        <translation>Ses jets comptent aussitôt</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>No answer came. Tap again once you are connected: it will not count twice.</source>
        <translation>Aucune réponse. Touchez de nouveau une fois connecté&#xa0;: cela ne comptera pas deux fois.</translation>
    </message>
    <message>
        <source>No connection. This may be out of date. Trying again…</source>
        <translation>Pas de connexion. L’affichage peut être périmé. Nouvel essai…</translation>
    </message>
    <message>
        <source>Nobody is connected</source>
        <translation>Personne n’est connecté</translation>
    </message>
    <message>
        <source>Not used: it was no longer due</source>
        <translation>Non utilisé&#xa0;: ce n’était plus à résoudre</translation>
    </message>
    <message>
        <source>Only the umpire and your own side can read it.</source>
        <translation>Seuls l’arbitre et votre camp peuvent le lire.</translation>
    </message>
    <message>
        <source>Only the umpire may overrule, or add to what the rules give.</source>
        <translation>Seul l’arbitre peut passer outre ou ajouter à ce que donnent les règles.</translation>
    </message>
    <message>
        <source>Only the umpire may skip this.</source>
        <translation>Seul l’arbitre peut ignorer cela.</translation>
    </message>
    <message>
        <source>Only this computer can open these: add --lan for phones. Ctrl+C stops the server.</source>
        <translation>Seul cet ordinateur peut les ouvrir&#xa0;: ajoutez --lan pour les téléphones. Ctrl+C arrête le serveur.</translation>
    </message>
    <message>
        <source>Overrule and roll</source>
        <translation>Passer outre et lancer</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Passer outre</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Mobiles</translation>
    </message>
    <message>
        <source>Port {port} cannot be opened. Another program may be using it.</source>
        <translation>Le port {port} ne peut pas être ouvert. Un autre programme l’utilise peut-être.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Sealed order from {side}: “{order}”</source>
        <translation>Ordre scellé de {side}&#xa0;: «&#xa0;{order}&#xa0;»</translation>
    </message>
    <message>
        <source>Sealed order</source>
        <translation>Ordre scellé</translation>
    </message>
    <message>
        <source>Sealed order: “{order}”</source>
        <translation>Ordre scellé&#xa0;: «&#xa0;{order}&#xa0;»</translation>
    </message>
    <message>
        <source>Send the throw</source>
        <translation>Envoyer le jet</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Serves the game to the phones around the table, until it is stopped.</source>
        <translation>Sert la partie aux téléphones autour de la table, jusqu’à son arrêt.</translation>
    </message>
    <message>
        <source>Show each side only its own code. Ctrl+C stops the server.</source>
        <translation>Ne montrez à chaque camp que son propre code. Ctrl+C arrête le serveur.</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Montrer le code</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>Les ignorer</translation>
    </message>
    <message>
        <source>Still to be thrown by {side}: {dice}.</source>
        <translation>Reste à lancer par {side}&#xa0;: {dice}.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>That can be done only at the desk.</source>
        <translation>Cela ne peut se faire que sur l’ordinateur.</translation>
    </message>
    <message>
        <source>That can no longer be taken back. Ask the umpire.</source>
        <translation>Cela ne peut plus être retiré. Demandez à l’arbitre.</translation>
    </message>
    <message>
        <source>That declaration is no longer waiting.</source>
        <translation>Cette déclaration n’est plus en attente.</translation>
    </message>
    <message>
        <source>That is no longer due.</source>
        <translation>Ce n’est plus à résoudre.</translation>
    </message>
    <message>
        <source>That is not for your side to answer.</source>
        <translation>Ce n’est pas à votre camp d’y répondre.</translation>
    </message>
    <message>
        <source>That is not something that your side can declare now.</source>
        <translation>Votre camp ne peut pas déclarer cela maintenant.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>C’est exact</translation>
    </message>
    <message>
        <source>That throw is no longer wanted.</source>
        <translation>Ce jet n’est plus attendu.</translation>
    </message>
    <message>
        <source>That throw is not yours to enter.</source>
        <translation>Ce n’est pas à vous de saisir ce jet.</translation>
    </message>
    <message>
        <source>The body must be sent as application/json.</source>
        <translation>Le corps doit être envoyé en application/json.</translation>
    </message>
    <message>
        <source>The game has moved on in the meantime. Look at the latest result, then try again.</source>
        <translation>La partie a avancé entre-temps. Regardez le dernier résultat, puis réessayez.</translation>
    </message>
    <message>
        <source>The order is empty.</source>
        <translation>L’ordre est vide.</translation>
    </message>
    <message>
        <source>The port that the phones had is in use, so they need the new codes.</source>
        <translation>L’ancien port est occupé&#xa0;: il faut les nouveaux codes aux téléphones.</translation>
    </message>
    <message>
        <source>The request is not understood.</source>
        <translation>La requête est incomprise.</translation>
    </message>
    <message>
        <source>The table’s screen</source>
        <translation>Écran de la table</translation>
    </message>
    <message>
        <source>The umpire declined it</source>
        <translation>L’arbitre a refusé</translation>
    </message>
    <message>
        <source>The umpire took it over.</source>
        <translation>L’arbitre a pris la main.</translation>
    </message>
    <message>
        <source>There is no seat “{id}”.</source>
        <translation>Il n’y a pas de place «&#xa0;{id}&#xa0;».</translation>
    </message>
    <message>
        <source>This address leads to no seat. Ask the umpire for a new code.</source>
        <translation>Cette adresse ne mène à aucune place. Demandez un nouveau code à l’arbitre.</translation>
    </message>
    <message>
        <source>This came from a phone, but was not used, since it is no longer due: {what}.</source>
        <translation>Ceci vient d’un téléphone, mais n’a pas servi, car ce n’est plus à résoudre&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>This can only be accepted or declined.</source>
        <translation>Cela ne peut qu’être accepté ou refusé.</translation>
    </message>
    <message>
        <source>This computer is on no network. Join the Wi-Fi or a phone’s hotspot first.</source>
        <translation>Cet ordinateur n’est sur aucun réseau. Rejoignez d’abord le Wi-Fi ou le partage de connexion d’un téléphone.</translation>
    </message>
    <message>
        <source>This seat may not do that.</source>
        <translation>Cette place n’en a pas le droit.</translation>
    </message>
    <message>
        <source>Ticked, you may throw now or once the umpire has accepted. Otherwise Brevet rolls for you.</source>
        <translation>Si c’est coché, vous lancez maintenant ou une fois que l’arbitre a accepté. Sinon Brevet lance pour vous.</translation>
    </message>
    <message>
        <source>Too many declarations are waiting. Let the umpire catch up.</source>
        <translation>Trop de déclarations attendent. Laissez l’arbitre rattraper son retard.</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Annuler ceci</translation>
    </message>
    <message>
        <source>Waiting for the umpire</source>
        <translation>En attente de l’arbitre</translation>
    </message>
    <message>
        <source>We throw our own dice</source>
        <translation>Nous lançons nos propres dés</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Détail du calcul</translation>
    </message>
    <message>
        <source>You can declare only for your own side’s units.</source>
        <translation>Vous ne pouvez déclarer que pour les unités de votre camp.</translation>
    </message>
    <message>
        <source>Your throw</source>
        <translation>Votre jet</translation>
    </message>
    <message>
        <source>{count} connected</source>
        <translation>Connectés&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{side} declares</source>
        <translation>{side} déclare</translation>
    </message>
    <message>
        <source>“{name}” is not on this form. Only the umpire may change that.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas sur ce formulaire. Seul l’arbitre peut le changer.</translation>
    </message>
    <message>
        <source>A phone has already answered this: {what}. Accept, mend or decline that first.</source>
        <translation>Un téléphone y a déjà répondu&#xa0;: {what}. Acceptez, modifiez ou refusez cela d’abord.</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>Accepter quand même</translation>
    </message>
    <message>
        <source>If you accept, Brevet rolls {dice}.</source>
        <translation>Si vous acceptez, Brevet lance {dice}.</translation>
    </message>
    <message>
        <source>No phone can be asked for it without telling a secret.</source>
        <translation>On ne peut le demander à aucun téléphone sans trahir un secret.</translation>
    </message>
    <message>
        <source>Or type it</source>
        <translation>Ou tapez-le</translation>
    </message>
    <message>
        <source>Still to answer:</source>
        <translation>Reste à répondre&#xa0;:</translation>
    </message>
    <message>
        <source>Still waiting from the phones ({count}): {what}.</source>
        <translation>En attente des téléphones ({count})&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Suggested:</source>
        <translation>Suggestion&#xa0;:</translation>
    </message>
    <message>
        <source>The umpire has put back an action.</source>
        <translation>L’arbitre a rétabli une action.</translation>
    </message>
    <message>
        <source>The umpire has taken back an action.</source>
        <translation>L’arbitre a annulé une action.</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Tout le journal</translation>
    </message>
    <message>
        <source>This was declared in another phase.</source>
        <translation>Cela a été déclaré dans une autre phase.</translation>
    </message>
    <message>
        <source>Type the throw</source>
        <translation>Tapez le jet</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>{side} has thrown</source>
        <translation>{side} a lancé</translation>
    </message>
    <message>
        <source>{side} is to throw</source>
        <translation>À {side} de lancer</translation>
    </message>
    <message>
        <source>Choose Invite phones in the Game menu to see what waits.</source>
        <translation>Choisissez «&#xa0;Inviter des téléphones&#xa0;» dans le menu Partie pour voir ce qui attend.</translation>
    </message>
    <message>
        <source>Entry {number} has already played this for the same unit.</source>
        <translation>L’entrée {number} a déjà joué cela pour la même unité.</translation>
    </message>
    <message>
        <source>Enter the new throw, or press Resolve again if this one is right.</source>
        <translation>Saisissez le nouveau jet, ou appuyez de nouveau sur Résoudre si celui-ci est juste.</translation>
    </message>
    <message>
        <source>The dice have changed, so enter the throw again.</source>
        <translation>Les dés ont changé&#xa0;: saisissez de nouveau le jet.</translation>
    </message>
    <message>
        <source>This is for another unit, so the phone’s declaration and its dice go on waiting. Decline it if it was a slip.</source>
        <translation>Ceci concerne une autre unité&#xa0;: la déclaration du téléphone et ses dés restent donc en attente. Refusez-la si c’était une erreur.</translation>
    </message>
</context>
<context>
    <name>PickUpDialog</name>
    <message>
        <source>Pick-up game</source>
        <translation>Partie libre</translation>
    </message>
    <message>
        <source>&amp;Rule set</source>
        <translation>Jeu de &amp;règles</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Jeu de règles</translation>
    </message>
    <message>
        <source>&amp;First side</source>
        <translation>&amp;Premier camp</translation>
    </message>
    <message>
        <source>Name of the first side</source>
        <translation>Nom du premier camp</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>&amp;Second side</source>
        <translation>&amp;Second camp</translation>
    </message>
    <message>
        <source>Name of the second side</source>
        <translation>Nom du second camp</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>The smaller share of losses wins</source>
        <translation>La plus faible part de pertes gagne</translation>
    </message>
</context>
<context>
    <name>PracticeOffer</name>
    <message>
        <source>New to Brevet?</source>
        <translation>Vous découvrez Brevet&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing is saved, and you can leave at any time.</source>
        <translation>Rien n’est enregistré, et vous pouvez quitter à tout moment.</translation>
    </message>
    <message>
        <source>Play the practice turn</source>
        <translation>Jouer le tour d’essai</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Print-&amp;out</source>
        <translation>I&amp;mprimé</translation>
    </message>
    <message>
        <source>Print-out</source>
        <translation>Imprimé</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>P&amp;our</translation>
    </message>
    <message>
        <source>Whose view</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Tour</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>With &amp;workings</source>
        <translation>Avec les &amp;détails</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>P&amp;apier</translation>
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
        <translation>Imprimer &amp;chaque tour à sa fin</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Where each turn goes</source>
        <translation>Destination de chaque tour</translation>
    </message>
    <message>
        <source>The printer used last</source>
        <translation>Dernière imprimante utilisée</translation>
    </message>
    <message>
        <source>PDFs beside the game</source>
        <translation>PDF à côté de la partie</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Whose view of each turn</source>
        <translation>Point de vue de chaque tour</translation>
    </message>
    <message>
        <source>With workings</source>
        <translation>Avec les détails</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>With &amp;undone entries</source>
        <translation>Avec les entrées annu&amp;lées</translation>
    </message>
</context>
<context>
    <name>ProcedureForm</name>
    <message>
        <source>Skip</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Declines what is due.</source>
        <translation>Ignore ce qui est à résoudre.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>A box that is left empty is rolled.</source>
        <translation>Pour une case vide, Brevet lance les dés.</translation>
    </message>
</context>
<context>
    <name>QuickEntry</name>
    <message>
        <source>Quick entry</source>
        <translation>Saisie rapide</translation>
    </message>
    <message>
        <source>Preview of the quick entry</source>
        <translation>Aperçu de la saisie rapide</translation>
    </message>
</context>
<context>
    <name>RosterImportPanel</name>
    <message>
        <source>Order of &amp;battle</source>
        <translation>Ordre de &amp;bataille</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Text, CSV, .xlsx, or a game for its survivors</source>
        <translation>Texte, CSV, .xlsx, ou une partie pour ses survivants</translation>
    </message>
    <message>
        <source>Order of battle as text</source>
        <translation>Ordre de bataille en texte</translation>
    </message>
    <message>
        <source>Paste an order of battle or rows of a spreadsheet here, or open a file. A finished game gives its survivors.</source>
        <translation>Collez ici un ordre de bataille ou des lignes de tableur, ou ouvrez un fichier. Une partie terminée fournit ses survivants.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>&amp;Déplacer vers</translation>
    </message>
    <message>
        <source>Roster as read</source>
        <translation>Ordre de bataille tel que lu</translation>
    </message>
    <message>
        <source>Double-click or press F2 to mend a cell. Untick what is not wanted.</source>
        <translation>Double-cliquez ou appuyez sur F2 pour corriger une case. Décochez ce qui est de trop.</translation>
    </message>
    <message>
        <source>What was assumed or not read</source>
        <translation>Ce qui a été supposé ou non lu</translation>
    </message>
    <message>
        <source>&amp;Kept</source>
        <translation>&amp;Conservées</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notes</translation>
    </message>
    <message>
        <source>I have &amp;checked these</source>
        <translation>Tout est &amp;vérifié</translation>
    </message>
    <message>
        <source>&amp;This line is</source>
        <translation>Cette &amp;ligne est</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>Co&amp;lumns</source>
        <translation>Colonne&amp;s</translation>
    </message>
    <message>
        <source>Teach a &amp;word</source>
        <translation>A&amp;pprendre un mot</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
</context>
<context>
    <name>ScenarioEditor</name>
    <message>
        <source>Scenario editor</source>
        <translation>Éditeur de scénarios</translation>
    </message>
    <message>
        <source>&amp;New or open…</source>
        <translation>&amp;Nouveau ou ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Pass on as one &amp;file…</source>
        <translation>Transmettre en un &amp;fichier…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Save and &amp;play</source>
        <translation>Enregistrer et &amp;jouer</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>Éléments du scénario</translation>
    </message>
    <message>
        <source>Scenario and &amp;clock</source>
        <translation>Scénario et &amp;horloge</translation>
    </message>
    <message>
        <source>F&amp;orces</source>
        <translation>F&amp;orces</translation>
    </message>
    <message>
        <source>&amp;Victory</source>
        <translation>&amp;Victoire</translation>
    </message>
    <message>
        <source>Specia&amp;l rules</source>
        <translation>Règles spécia&amp;les</translation>
    </message>
    <message>
        <source>For&amp;ecast</source>
        <translation>&amp;Prévision</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Texte du fichier</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
</context>
<context>
    <name>SetUpList</name>
    <message>
        <source>Before the first turn</source>
        <translation>Avant le premier tour</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Start a new game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Carry on with a game</source>
        <translation>Reprendre une partie</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Parties plus anciennes</translation>
    </message>
    <message>
        <source>Or something else</source>
        <translation>Ou autre chose</translation>
    </message>
</context>
<context>
    <name>SubjectForm</name>
    <message>
        <source>Reason for the change</source>
        <translation>Motif de la modification</translation>
    </message>
    <message>
        <source>Reason, for the log</source>
        <translation>Motif, pour le journal</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Détacher</translation>
    </message>
    <message>
        <source>Makes a new unit with the name and strength entered, or with half the strength</source>
        <translation>Crée une unité avec le nom et l’effectif saisis, ou avec la moitié de l’effectif</translation>
    </message>
    <message>
        <source>Add unit</source>
        <translation>Ajouter une unité</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Its leader</source>
        <translation>Son chef</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>All its units at once</source>
        <translation>Toutes ses unités à la fois</translation>
    </message>
</context>
<context>
    <name>SurvivorsDialog</name>
    <message>
        <source>Start from survivors</source>
        <translation>Partir des survivants</translation>
    </message>
    <message>
        <source>Each unit follows the one of its name in the earlier game. Double-click to choose another.</source>
        <translation>Chaque unité succède à celle du même nom dans la partie précédente. Double-cliquez pour en choisir une autre.</translation>
    </message>
    <message>
        <source>&amp;Losses that return</source>
        <translation>&amp;Pertes qui reviennent</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Add to the scenario</source>
        <translation>Ajouter au scénario</translation>
    </message>
    <message>
        <source>Kind of rule</source>
        <translation>Type de règle</translation>
    </message>
    <message>
        <source>The text that will be added</source>
        <translation>Le texte qui sera ajouté</translation>
    </message>
    <message>
        <source>Show the &amp;text</source>
        <translation>Afficher le &amp;texte</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
</context>
<context>
    <name>brevet::Armies</name>
    <message>
        <source>Search the rosters</source>
        <translation>Chercher dans les effectifs</translation>
    </message>
    <message>
        <source>Name or number</source>
        <translation>Nom ou numéro</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Effectifs</translation>
    </message>
</context>
<context>
    <name>brevet::ArmyList</name>
    <message>
        <source>Edit (F2)</source>
        <translation>Modifier (F2)</translation>
    </message>
</context>
<context>
    <name>brevet::CalculatorPage</name>
    <message>
        <source>Describe the units, then press Enter. Dice left blank are rolled.</source>
        <translation>Décrivez les unités, puis appuyez sur Entrée. Les dés laissés vides sont lancés.</translation>
    </message>
</context>
<context>
    <name>brevet::ChartEditor</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Reset these cells</source>
        <translation>&amp;Rétablir ces cases</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>&amp;Drop the current one</source>
        <translation>&amp;Retirer celle-ci</translation>
    </message>
    <message>
        <source>Change its &amp;limit…</source>
        <translation>Changer sa &amp;limite…</translation>
    </message>
    <message>
        <source>Import charts</source>
        <translation>Importer des tables</translation>
    </message>
    <message>
        <source>Charts (*.toml)</source>
        <translation>Tables (*.toml)</translation>
    </message>
    <message>
        <source>Export charts</source>
        <translation>Exporter les tables</translation>
    </message>
    <message>
        <source>&amp;Modifiers</source>
        <translation>&amp;Modificateurs</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Lignes</translation>
    </message>
    <message>
        <source>The new band goes &amp;up to:</source>
        <translation>La nouvelle tranche va &amp;jusqu’à&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>The current band goes &amp;up to:</source>
        <translation>La tranche actuelle va &amp;jusqu’à&#xa0;:</translation>
    </message>
</context>
<context>
    <name>brevet::ChartGrid</name>
    <message>
        <source>Printed in the source</source>
        <translation>Imprimé dans la source</translation>
    </message>
    <message>
        <source>Follows from the source</source>
        <translation>Découle de la source</translation>
    </message>
    <message>
        <source>From your book</source>
        <translation>De votre livre</translation>
    </message>
    <message>
        <source>House value</source>
        <translation>Valeur maison</translation>
    </message>
    <message>
        <source>Worked out by the rules</source>
        <translation>Calculé par les règles</translation>
    </message>
</context>
<context>
    <name>brevet::ComingUp</name>
    <message>
        <source>Coming up</source>
        <translation>À venir</translation>
    </message>
</context>
<context>
    <name>brevet::CorrectionPanel</name>
    <message>
        <source>Strike the entry</source>
        <translation>Rayer l’entrée</translation>
    </message>
    <message>
        <source>Nothing has been changed yet. Esc leaves the entry as it is.</source>
        <translation>Rien n’a encore été modifié. Échap laisse l’entrée telle quelle.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>All that it caused goes with it.</source>
        <translation>Toutes ses conséquences disparaissent avec elle.</translation>
    </message>
    <message>
        <source>Dice left blank stay as they fell.</source>
        <translation>Les dés laissés vides restent tels qu’ils sont tombés.</translation>
    </message>
</context>
<context>
    <name>brevet::CreditsForm</name>
    <message>
        <source>Umpire</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Jouée le</translation>
    </message>
    <message>
        <source>year-month-day</source>
        <translation>année-mois-jour</translation>
    </message>
</context>
<context>
    <name>brevet::DeclarationsCard</name>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Brevet rolls</source>
        <translation>Brevet lance</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Phones: %1</source>
        <translation>Téléphones&#xa0;: %1</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Saisir</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>Accepter quand même</translation>
    </message>
    <message>
        <source>On your card: resolve it there</source>
        <translation>Sur votre carte&#xa0;: résolvez-la là</translation>
    </message>
    <message>
        <source>Also waiting:</source>
        <translation>Attendent aussi&#xa0;:</translation>
    </message>
</context>
<context>
    <name>brevet::DiceHistogram</name>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
</context>
<context>
    <name>brevet::DicePanel</name>
    <message>
        <source>Umpire</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Ordinaire</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>%1, %2: %3 thrown, average %4, expected %5. %6.</source>
        <translation>%1, %2&#xa0;: %3 lancés, moyenne %4, attendu %5. %6.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
</context>
<context>
    <name>brevet::DuePanel</name>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>À résoudre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Annoncer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Tirer une carte</translation>
    </message>
</context>
<context>
    <name>brevet::EditorFiles</name>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Pass on as one file</source>
        <translation>Transmettre en un fichier</translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation>Éditeur de scénarios</translation>
    </message>
</context>
<context>
    <name>brevet::EditorStartPage</name>
    <message>
        <source>Open a scenario</source>
        <translation>Ouvrir un scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
</context>
<context>
    <name>brevet::EndPage</name>
    <message>
        <source>Read the report</source>
        <translation>Lire le compte rendu</translation>
    </message>
    <message>
        <source>Save it…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Print it…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Feed and corrections</source>
        <translation>Journal et corrections</translation>
    </message>
    <message>
        <source>Undo the ending</source>
        <translation>Annuler la fin</translation>
    </message>
    <message>
        <source>Counting the losses…</source>
        <translation>Décompte des pertes…</translation>
    </message>
</context>
<context>
    <name>brevet::Feed</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Note for the log</source>
        <translation>Note pour le journal</translation>
    </message>
    <message>
        <source>Add a note (Ctrl+M)</source>
        <translation>Ajouter une note (Ctrl+M)</translation>
    </message>
</context>
<context>
    <name>brevet::FeedView</name>
    <message>
        <source>Correct…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>Mend this entry and keep its dice (Ctrl+E)</source>
        <translation>Corriger cette entrée en gardant ses dés (Ctrl+E)</translation>
    </message>
    <message>
        <source>Strike…</source>
        <translation>Rayer…</translation>
    </message>
    <message>
        <source>Take this entry out, with all that it caused (Ctrl+D)</source>
        <translation>Rayer cette entrée, avec toutes ses conséquences (Ctrl+D)</translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation>Mon livre dit…</translation>
    </message>
    <message>
        <source>Replace a house value with the one in your rulebook (Ctrl+B)</source>
        <translation>Remplacer une valeur maison par celle de votre livre (Ctrl+B)</translation>
    </message>
</context>
<context>
    <name>brevet::ForecastPage</name>
    <message>
        <source>Working out the chances…</source>
        <translation>Calcul des probabilités…</translation>
    </message>
    <message>
        <source>The forecast waits until the problems are mended.</source>
        <translation>La prévision attend que les problèmes soient corrigés.</translation>
    </message>
</context>
<context>
    <name>brevet::GamePage</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Overrule (Ctrl+Enter)</source>
        <translation>Passer outre (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Skip them (Ctrl+Enter)</source>
        <translation>Les ignorer (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Go on (Ctrl+Enter)</source>
        <translation>Continuer (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>The changed options are not applied yet. Enter applies them, and Esc drops them.</source>
        <translation>Les options modifiées ne sont pas encore appliquées. Entrée les applique, Échap les abandonne.</translation>
    </message>
    <message>
        <source>Declarations from the phones are still waiting.</source>
        <translation>Des déclarations des téléphones attendent encore.</translation>
    </message>
    <message>
        <source>Invite phones…</source>
        <translation>Inviter des téléphones…</translation>
    </message>
</context>
<context>
    <name>brevet::HelpWindow</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Quick entry: a procedure’s key, label numbers, the distance, then Enter</source>
        <translation>Saisie rapide&#xa0;: la lettre d’une procédure, les numéros d’étiquette, la distance, puis Entrée</translation>
    </message>
    <message>
        <source>Real dice, at the end of a quick entry</source>
        <translation>Vrais dés, à la fin d’une saisie rapide</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Resolve; in an empty line, the first thing that is due</source>
        <translation>Résoudre&#xa0;; sur une ligne vide, le premier élément en attente</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Overrule a refusal</source>
        <translation>Passer outre à un refus</translation>
    </message>
    <message>
        <source>Tab, Up, Down</source>
        <translation>Tab, Haut, Bas</translation>
    </message>
    <message>
        <source>Complete a word; recall earlier lines</source>
        <translation>Compléter un mot&#xa0;; rappeler les lignes précédentes</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9</source>
        <translation>Ctrl+1 à Ctrl+9</translation>
    </message>
    <message>
        <source>Open a procedure’s form</source>
        <translation>Ouvrir la fiche d’une procédure</translation>
    </message>
</context>
<context>
    <name>brevet::HooksDialog</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
</context>
<context>
    <name>brevet::InviteDialog</name>
    <message>
        <source>The old code works no more. Those who belong in this seat must scan the new one.</source>
        <translation>L’ancien code ne vaut plus. Ceux qui ont cette place doivent scanner le nouveau.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Pick a seat to see its code</source>
        <translation>Choisissez une place</translation>
    </message>
    <message>
        <source>%1: its throws count at once</source>
        <translation>%1&#xa0;: ses jets comptent aussitôt</translation>
    </message>
</context>
<context>
    <name>brevet::MainWindow</name>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Brevet games (*.brevet);;All files (*)</source>
        <translation>Parties de Brevet (*.brevet);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Play on in another file</source>
        <translation>Poursuivre dans un autre fichier</translation>
    </message>
    <message>
        <source>This game still plays with the charts that it had.</source>
        <translation>Cette partie utilise encore ses anciennes tables.</translation>
    </message>
    <message>
        <source>Take up the changes (Ctrl+Enter)</source>
        <translation>Adopter les modifications (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Your game’s rule set is not installed, so the calculator has another.</source>
        <translation>Le jeu de règles de votre partie n’est pas installé&#xa0;: le calculateur en utilise un autre.</translation>
    </message>
    <message>
        <source>My charts</source>
        <translation>Mes tables</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Jeu de règles</translation>
    </message>
</context>
<context>
    <name>brevet::MarkRows</name>
    <message>
        <source>What the marks do</source>
        <translation>Effet des signes</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Signe %1</translation>
    </message>
    <message>
        <source>Reminder for the mark %1</source>
        <translation>Rappel pour le signe %1</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Rappel</translation>
    </message>
</context>
<context>
    <name>brevet::Masthead</name>
    <message>
        <source>A referee’s assistant for miniature wargames</source>
        <translation>L’assistant de l’arbitre pour les jeux avec figurines</translation>
    </message>
</context>
<context>
    <name>brevet::Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>Keys and manual</source>
        <translation>Touches et manuel</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Page d’accueil</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Ouvrir une partie…</translation>
    </message>
    <message>
        <source>Pick-up game…</source>
        <translation>Partie libre…</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Calculateur</translation>
    </message>
    <message>
        <source>Print or export…</source>
        <translation>Imprimer ou exporter…</translation>
    </message>
    <message>
        <source>Export the rosters…</source>
        <translation>Exporter les effectifs…</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>My charts…</source>
        <translation>Mes tables…</translation>
    </message>
    <message>
        <source>Write a scenario…</source>
        <translation>Écrire un scénario…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Correct the entry on show</source>
        <translation>Corriger l’entrée affichée</translation>
    </message>
    <message>
        <source>My book says…</source>
        <translation>Mon livre dit…</translation>
    </message>
    <message>
        <source>Take up changed charts</source>
        <translation>Adopter les tables modifiées</translation>
    </message>
    <message>
        <source>Repeat the last action</source>
        <translation>Répéter la dernière action</translation>
    </message>
    <message>
        <source>Roll all that is due</source>
        <translation>Lancer tout ce qui est à résoudre</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Phase suivante</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Call the game</source>
        <translation>Arrêter la partie</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>Back to quick entry</source>
        <translation>Retour à la saisie rapide</translation>
    </message>
    <message>
        <source>Edit the chosen unit</source>
        <translation>Modifier l’unité choisie</translation>
    </message>
    <message>
        <source>Search the rosters</source>
        <translation>Chercher dans les effectifs</translation>
    </message>
    <message>
        <source>What is due</source>
        <translation>Ce qui est à résoudre</translation>
    </message>
    <message>
        <source>Dice tray and tally</source>
        <translation>Piste de dés et bilan</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Ajouter une note</translation>
    </message>
    <message>
        <source>Players’ window</source>
        <translation>Fenêtre des joueurs</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>Distances in centimetres</source>
        <translation>Distances en centimètres</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Strike the entry on show</source>
        <translation>Rayer l’entrée affichée</translation>
    </message>
    <message>
        <source>The players throw their own dice</source>
        <translation>Les joueurs lancent leurs propres dés</translation>
    </message>
    <message>
        <source>Set-up options…</source>
        <translation>Options de mise en place…</translation>
    </message>
    <message>
        <source>Practice turn</source>
        <translation>Tour d’essai</translation>
    </message>
    <message>
        <source>About Brevet</source>
        <translation>À propos de Brevet</translation>
    </message>
    <message>
        <source>Compact rosters</source>
        <translation>Effectifs compacts</translation>
    </message>
    <message>
        <source>Invite phones…</source>
        <translation>Inviter des téléphones…</translation>
    </message>
    <message>
        <source>Accept the declaration</source>
        <translation>Accepter la déclaration</translation>
    </message>
</context>
<context>
    <name>brevet::MyBookPanel</name>
    <message>
        <source>Type your book’s value beside any cell; † marks a house value. The dice stay the same, and the value is kept for good.</source>
        <translation>Saisissez la valeur de votre livre à côté d’une case&#xa0;; † signale une valeur maison. Les dés restent les mêmes et la valeur est conservée.</translation>
    </message>
</context>
<context>
    <name>brevet::NewGameForm</name>
    <message>
        <source>Saved as you play, in %1, under this name:</source>
        <translation>Enregistrée au fil du jeu dans %1, sous ce nom&#xa0;:</translation>
    </message>
    <message>
        <source>The earlier game</source>
        <translation>La partie précédente</translation>
    </message>
    <message>
        <source>Brevet games (*.brevet)</source>
        <translation>Parties Brevet (*.brevet)</translation>
    </message>
    <message>
        <source>The units start as they were left in %1.</source>
        <translation>Les unités commencent comme %1 les a laissées.</translation>
    </message>
</context>
<context>
    <name>brevet::OddsChart</name>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
</context>
<context>
    <name>brevet::OwnDiceRow</name>
    <message>
        <source>Own dice (Ctrl+T):</source>
        <translation>Vrais dés (Ctrl+T)&#xa0;:</translation>
    </message>
    <message>
        <source>Brevet stops at each of their throws. Enter on an empty box rolls it.</source>
        <translation>Brevet s’arrête à chacun de leurs jets. Entrée sur une case vide lance les dés.</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Arbitre</translation>
    </message>
</context>
<context>
    <name>brevet::PadView</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>brevet::PartyView</name>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>brevet::PhaseOpening</name>
    <message>
        <source>Noted</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>brevet::PickUpDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>The other list holds both armies, so nothing is needed here.</source>
        <translation>L’autre liste contient les deux armées&#xa0;: rien n’est nécessaire ici.</translation>
    </message>
    <message>
        <source>Second list</source>
        <translation>Seconde liste</translation>
    </message>
    <message>
        <source>Both armies</source>
        <translation>Les deux armées</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>brevet::PlayersWindow</name>
    <message>
        <source>Brevet, for the players</source>
        <translation>Brevet, pour les joueurs</translation>
    </message>
</context>
<context>
    <name>brevet::PrintDialog</name>
    <message>
        <source>Umpire</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>All turns</source>
        <translation>Tous les tours</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tableur</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Save print-out</source>
        <translation>Enregistrer l’imprimé</translation>
    </message>
    <message>
        <source>Nothing was printed. Give the pages as in 1-3,5.</source>
        <translation>Rien n’a été imprimé. Indiquez les pages ainsi&#xa0;: 1-3,5.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save as… makes a PDF to print elsewhere.</source>
        <translation>Cet ordinateur n’a pas d’imprimante. «&#xa0;Enregistrer sous…&#xa0;» crée un PDF à imprimer ailleurs.</translation>
    </message>
</context>
<context>
    <name>brevet::ProblemList</name>
    <message>
        <source>No problems.</source>
        <translation>Aucun problème.</translation>
    </message>
</context>
<context>
    <name>brevet::ProcedureBar</name>
    <message>
        <source>All procedures</source>
        <translation>Toutes les procédures</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Who throws their own dice, the dice tray and the tally</source>
        <translation>Qui lance ses propres dés, la piste de dés et le bilan</translation>
    </message>
    <message>
        <source>Own dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
</context>
<context>
    <name>brevet::ProcedureForm</name>
    <message>
        <source>Overrule (Ctrl+Enter)</source>
        <translation>Passer outre (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Own modifier or result</source>
        <translation>Modificateur ou résultat perso</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Lancer le reste</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>The players throw their own dice</source>
        <translation>Les joueurs lancent leurs propres dés</translation>
    </message>
    <message>
        <source>Brevet stops at each of their throws. Enter on an empty box rolls it.</source>
        <translation>Brevet s’arrête à chacun de leurs jets. Entrée sur une case vide lance les dés.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Tirer une carte</translation>
    </message>
</context>
<context>
    <name>brevet::ProfileView</name>
    <message>
        <source>Side view</source>
        <translation>Vue de profil</translation>
    </message>
    <message>
        <source>dead ground</source>
        <translation>angle mort</translation>
    </message>
    <message>
        <source>Enter the range to see the side view.</source>
        <translation>Saisissez la distance pour voir le profil.</translation>
    </message>
    <message>
        <source>limit of sight</source>
        <translation>limite de visibilité</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Observateur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
</context>
<context>
    <name>brevet::QuickEntry</name>
    <message>
        <source>Tab:</source>
        <translation>Tab&#xa0;:</translation>
    </message>
    <message>
        <source>Type a declaration</source>
        <translation>Tapez une déclaration</translation>
    </message>
    <message>
        <source>Type a declaration, or Enter for what is due</source>
        <translation>Une déclaration, ou Entrée pour la suite</translation>
    </message>
    <message>
        <source>Type a declaration, such as: %1</source>
        <translation>Tapez une déclaration, comme&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>brevet::ReminderCard</name>
    <message>
        <source>Remember</source>
        <translation>Rappel</translation>
    </message>
</context>
<context>
    <name>brevet::ResultHead</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>Noté.</translation>
    </message>
    <message>
        <source>Nothing to read aloud.</source>
        <translation>Rien à lire à voix haute.</translation>
    </message>
</context>
<context>
    <name>brevet::ResultView</name>
    <message>
        <source>My book says…</source>
        <translation>Mon livre dit…</translation>
    </message>
    <message>
        <source>Replace a house value with the one in your rulebook (Ctrl+B)</source>
        <translation>Remplacer une valeur maison par celle de votre livre (Ctrl+B)</translation>
    </message>
</context>
<context>
    <name>brevet::RosterImportPanel</name>
    <message>
        <source>Open a roster</source>
        <translation>Ouvrir un ordre de bataille</translation>
    </message>
    <message>
        <source>Rosters, and games for their survivors</source>
        <translation>Ordres de bataille, et parties pour leurs survivants</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>No units yet.</source>
        <translation>Pas encore d’unités.</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Survivants</translation>
    </message>
    <message>
        <source>Losses that return, in per cent:</source>
        <translation>Pertes qui reviennent, en pour cent&#xa0;:</translation>
    </message>
    <message>
        <source>Keep this roster as…</source>
        <translation>Conserver cette liste sous…</translation>
    </message>
    <message>
        <source>Keep this roster</source>
        <translation>Conserver cette liste</translation>
    </message>
    <message>
        <source>Under the name:</source>
        <translation>Sous le nom&#xa0;:</translation>
    </message>
    <message>
        <source>Survivors of a game…</source>
        <translation>Survivants d’une partie…</translation>
    </message>
    <message>
        <source>Check the notes before you keep this roster</source>
        <translation>Vérifiez les notes avant de conserver cette liste</translation>
    </message>
</context>
<context>
    <name>brevet::RosterMenus</name>
    <message>
        <source>First click a line below</source>
        <translation>Cliquez d’abord sur une ligne ci-dessous</translation>
    </message>
    <message>
        <source>And so are the lines like it</source>
        <translation>De même pour les lignes semblables</translation>
    </message>
    <message>
        <source>For all that are selected:</source>
        <translation>Pour toute la sélection&#xa0;:</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Laisser de côté</translation>
    </message>
    <message>
        <source>No command</source>
        <translation>Aucun commandement</translation>
    </message>
    <message>
        <source>The number that it stands for. Leave it blank if a number stands beside the word.</source>
        <translation>Le nombre qu’il représente. Laissez vide si un nombre accompagne le mot.</translation>
    </message>
    <message>
        <source>Pass over it</source>
        <translation>L’ignorer</translation>
    </message>
    <message>
        <source>Another word…</source>
        <translation>Un autre mot…</translation>
    </message>
    <message>
        <source>Teach a word</source>
        <translation>Apprendre un mot</translation>
    </message>
    <message>
        <source>As the list writes it:</source>
        <translation>Tel que la liste l’écrit&#xa0;:</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Put back in</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>brevet::RosterPreview</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Assumed: the text does not state it</source>
        <translation>Supposé&#xa0;: le texte ne l’indique pas</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tel qu’écrit</translation>
    </message>
</context>
<context>
    <name>brevet::ScenarioEditor</name>
    <message>
        <source>Paste order of &amp;battle…</source>
        <translation>Coller un ordre de &amp;bataille…</translation>
    </message>
    <message>
        <source>Add side</source>
        <translation>Ajouter camp</translation>
    </message>
    <message>
        <source>New side</source>
        <translation>Nouveau camp</translation>
    </message>
    <message>
        <source>Add comman&amp;d</source>
        <translation>Ajouter comman&amp;dement</translation>
    </message>
    <message>
        <source>New command</source>
        <translation>Nouveau commandement</translation>
    </message>
    <message>
        <source>Add leader</source>
        <translation>Ajouter chef</translation>
    </message>
    <message>
        <source>New leader</source>
        <translation>Nouveau chef</translation>
    </message>
    <message>
        <source>Add un&amp;it</source>
        <translation>Ajouter un&amp;ité</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Nouvelle unité</translation>
    </message>
    <message>
        <source>Add o&amp;bjective</source>
        <translation>Ajouter obje&amp;ctif</translation>
    </message>
    <message>
        <source>New objective</source>
        <translation>Nouvel objectif</translation>
    </message>
    <message>
        <source>A&amp;dd victory term…</source>
        <translation>Ajouter une con&amp;dition de victoire…</translation>
    </message>
    <message>
        <source>A&amp;dd special rule…</source>
        <translation>Ajo&amp;uter une règle spéciale…</translation>
    </message>
    <message>
        <source>First choose a rule set that loads.</source>
        <translation>Choisissez d’abord un jeu de règles qui se charge.</translation>
    </message>
    <message>
        <source>It is saved, but cannot be played until its problems are mended.</source>
        <translation>Il est enregistré, mais ne sera jouable qu’une fois ses problèmes corrigés.</translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation>Éditeur de scénarios</translation>
    </message>
    <message>
        <source>Chan&amp;ge several units…</source>
        <translation>Modifier p&amp;lusieurs unités…</translation>
    </message>
    <message>
        <source>&amp;What the rule set offers…</source>
        <translation>Ce qu’&amp;offre le jeu de règles…</translation>
    </message>
</context>
<context>
    <name>brevet::SetUpList</name>
    <message>
        <source>Hand out the paper.</source>
        <translation>Distribuez les documents.</translation>
    </message>
    <message>
        <source>Briefings…</source>
        <translation>Briefings…</translation>
    </message>
    <message>
        <source>Playsheet…</source>
        <translation>Feuille de jeu…</translation>
    </message>
    <message>
        <source>Unit labels…</source>
        <translation>Étiquettes…</translation>
    </message>
    <message>
        <source>Agree the options.</source>
        <translation>Convenez des options.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>No roll or answer is owed.</source>
        <translation>Aucun jet ni réponse en attente.</translation>
    </message>
    <message>
        <source>Make the rolls and give the answers that are due.</source>
        <translation>Faites les jets et donnez les réponses en attente.</translation>
    </message>
</context>
<context>
    <name>brevet::StartPage</name>
    <message>
        <source>Open a scenario</source>
        <translation>Ouvrir un scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Le vôtre</translation>
    </message>
    <message>
        <source>Pick-up game</source>
        <translation>Partie libre</translation>
    </message>
    <message>
        <source>Paste two rosters and play</source>
        <translation>Collez deux ordres de bataille et jouez</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Calculateur</translation>
    </message>
    <message>
        <source>One result, with no game</source>
        <translation>Un résultat, sans partie</translation>
    </message>
    <message>
        <source>Write a scenario</source>
        <translation>Écrire un scénario</translation>
    </message>
    <message>
        <source>From scratch, or from a copy</source>
        <translation>De zéro, ou d’après une copie</translation>
    </message>
    <message>
        <source>My charts</source>
        <translation>Mes tables</translation>
    </message>
    <message>
        <source>Enter your rulebook’s values</source>
        <translation>Saisissez les valeurs de votre livre</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>From any folder or disk</source>
        <translation>De tout dossier ou disque</translation>
    </message>
    <message>
        <source>From a file that you were sent</source>
        <translation>D’un fichier que vous avez reçu</translation>
    </message>
    <message>
        <source>Practice turn</source>
        <translation>Tour d’essai</translation>
    </message>
    <message>
        <source>Learn the desk in two minutes</source>
        <translation>Le pupitre en deux minutes</translation>
    </message>
</context>
<context>
    <name>brevet::SurvivorsDialog</name>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>In this scenario</source>
        <translation>Dans ce scénario</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Succède à</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Commence avec</translation>
    </message>
</context>
<context>
    <name>brevet::WorkingView</name>
    <message>
        <source>Working</source>
        <translation>Détail du calcul</translation>
    </message>
</context>
</TS>
