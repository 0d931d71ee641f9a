<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.brevet.Brevet</id>
  <name>Brevet</name>
  <summary>Referee miniature wargames on a real table</summary>
  <summary xml:lang="de">Miniaturenspiele am echten Spieltisch leiten</summary>
  <summary xml:lang="fr">Arbitrer des jeux de figurines sur une vraie table</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Brevet sits beside the table. The umpire measures and declares; Brevet keeps the rosters and the clock, works out
      fire, melee and morale with every modifier shown, and prints the log.
    </p>
    <p>
      It takes real dice or rolls its own, shows the exact odds, and plays with the charts of your own rulebook. Rule
      sets and scenarios are plain text files.
    </p>
  </description>
  <launchable type="desktop-id">brevet.desktop</launchable>
  <provides>
    <binary>brevet</binary>
    <binary>brevet-cli</binary>
    <mediatype>application/x-brevet-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
