<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kinelab/Kinelab">
    <file>decks/units.kinelab</file>
    <file>decks/kinematics.kinelab</file>
    <file>decks/projectile.kinelab</file>
    <file>decks/integrators.kinelab</file>
    <file>decks/rope.kinelab</file>
    <file>decks/incline.kinelab</file>
  </gresource>
</gresources>
