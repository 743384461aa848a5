<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/towerkit/Towerkit/ui/demos">
    <file>challenge-window.ui</file>
    <file>gallery.ui</file>
    <file>page.ui</file>
    <file>player.ui</file>
    <file>poll-view.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/towerkit/Towerkit/icons/scalable/actions">
    <file alias="demo-colouring-symbolic.svg">icons/demo-colouring-symbolic.svg</file>
    <file alias="demo-flak-symbolic.svg">icons/demo-flak-symbolic.svg</file>
    <file alias="demo-streaks-symbolic.svg">icons/demo-streaks-symbolic.svg</file>
    <file alias="demo-towerlab-symbolic.svg">icons/demo-towerlab-symbolic.svg</file>
  </gresource>
</gresources>
