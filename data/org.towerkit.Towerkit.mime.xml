<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-towerkit">
    <comment>Towerkit workshop</comment>
    <comment xml:lang="cy">Gweithdy Towerkit</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.towerkit.Towerkit"/>
    <glob pattern="*.towerkit"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="TWKT"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
