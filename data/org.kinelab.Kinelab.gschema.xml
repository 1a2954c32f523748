<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="kinelab">
  <schema id="org.kinelab.Kinelab" path="/org/kinelab/Kinelab/">
    <key name="units" type="s">
      <choices><choice value="si"/><choice value="us"/></choices>
      <default>'si'</default>
      <summary>The units of read-outs</summary>
    </key>
    <key name="figures" type="i">
      <range min="1" max="15"/>
      <default>3</default>
      <summary>The significant figures of read-outs</summary>
    </key>
    <key name="gravity" type="s">
      <choices><choice value="9.8"/><choice value="9.81"/></choices>
      <default>'9.8'</default>
      <summary>The gravity that is assumed, in m/s²</summary>
    </key>
    <key name="colour-scheme" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
      <summary>The colour scheme</summary>
    </key>
    <key name="works-it-myself" type="b">
      <default>false</default>
      <summary>Whether Solve hides the results and marks your own working</summary>
    </key>
    <key name="names-phrases" type="b">
      <default>false</default>
      <summary>Whether you say what a pasted problem gives, implies and asks, before working it yourself</summary>
    </key>
    <key name="working-share" type="d">
      <range min="0" max="1"/>
      <default>0.44</default>
      <summary>The share of the width that the side panel has in Solve and Practise</summary>
    </key>
    <key name="shows-welcome" type="b">
      <default>true</default>
      <summary>Whether to suggest what to try first</summary>
    </key>
  </schema>
</schemalist>
