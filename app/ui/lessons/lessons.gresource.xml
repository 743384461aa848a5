<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/towerkit/Towerkit/ui/lessons">
    <file>lesson-view.ui</file>
    <file>lessons-page.ui</file>
    <file>slide-show.ui</file>
  </gresource>
</gresources>
