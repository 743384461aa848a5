<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/towerkit/Towerkit/ui">
    <file>help-overlay.ui</file>
    <file>toast-bar.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
