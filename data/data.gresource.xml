<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/towerkit/Towerkit">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.towerkit.Towerkit.svg">icons/org.towerkit.Towerkit.svg</file>
    <file alias="icons/scalable/apps/org.towerkit.Towerkit-symbolic.svg">icons/org.towerkit.Towerkit-symbolic.svg</file>
  </gresource>
</gresources>
