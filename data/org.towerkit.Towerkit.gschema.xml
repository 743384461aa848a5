<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.towerkit.Towerkit" path="/org/towerkit/Towerkit/">
    <key name="language" type="s">
      <default>''</default>
      <summary>Language code, or empty to follow the system</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Whether sound is off</summary>
    </key>
    <key name="custom-sounds" type="a{ss}">
      <default>{}</default>
      <summary>The leader's own sound file for each cue</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="last-workshop" type="s">
      <default>''</default>
      <summary>The workshop file that was open last</summary>
    </key>
    <key name="ports" type="a(sssi)">
      <default>[]</default>
      <summary>The ports to connect to: path, USB identity, protocol and baud rate</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width in pixels</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height in pixels</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>true</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
