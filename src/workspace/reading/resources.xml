<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kinelab/Kinelab">
    <file>cues.txt</file>
  </gresource>
</gresources>
