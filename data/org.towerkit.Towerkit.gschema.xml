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
    <key name="export-folder" type="s">
      <default>''</default>
      <summary>The folder that was last exported to, or empty for Towerkit's own</summary>
    </key>
    <key name="school" type="s">
      <default>''</default>
      <summary>The school's name, for certificates</summary>
    </key>
    <key name="leader" type="s">
      <default>''</default>
      <summary>The leader's name, for certificates</summary>
    </key>
    <key name="wording" type="s">
      <default>''</default>
      <summary>What a certificate is for, in English, or empty for the usual words</summary>
    </key>
    <key name="welsh-wording" type="s">
      <default>''</default>
      <summary>What a certificate is for, in Welsh, or empty for the usual words</summary>
    </key>
    <key name="certificate-language" type="i">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>The language of certificates: 0 as Towerkit's, 1 English, 2 Welsh, 3 both</summary>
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
