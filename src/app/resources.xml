<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kinelab/Kinelab">
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.kinelab.Kinelab.svg">icons/org.kinelab.Kinelab.svg</file>
    <file alias="icons/scalable/actions/kinelab-tape-symbolic.svg">icons/kinelab-tape-symbolic.svg</file>
  </gresource>
</gresources>
