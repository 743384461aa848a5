<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/towerkit/Towerkit/lessons/pptx">
    <file alias="layout.xml">templates/layout.xml</file>
    <file alias="master.xml">templates/master.xml</file>
    <file alias="notes-master.xml">templates/notes-master.xml</file>
    <file alias="notes.xml">templates/notes.xml</file>
    <file alias="presentation.xml">templates/presentation.xml</file>
    <file alias="properties.xml">templates/properties.xml</file>
    <file alias="settings.xml">templates/settings.xml</file>
    <file alias="slide.xml">templates/slide.xml</file>
    <file alias="theme.xml">templates/theme.xml</file>
    <file alias="timing.xml">templates/timing.xml</file>
  </gresource>
</gresources>
