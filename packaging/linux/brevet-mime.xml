<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-brevet-game">
    <comment>Brevet game</comment>
    <comment xml:lang="de">Brevet-Spiel</comment>
    <comment xml:lang="fr">Partie Brevet</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="brevet"/>
    <glob pattern="*.brevet"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x42525654"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
