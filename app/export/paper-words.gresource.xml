<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/towerkit/Towerkit/export">
    <file>paper-words.ini</file>
  </gresource>
</gresources>
