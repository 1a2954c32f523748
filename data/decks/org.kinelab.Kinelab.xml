<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kinelab-deck">
    <comment>Kinelab deck</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="x-office-presentation"/>
    <glob pattern="*.kinelab"/>
    <magic>
      <match type="string" offset="0:256" value="[Kinelab Deck]"/>
    </magic>
  </mime-type>
</mime-info>
