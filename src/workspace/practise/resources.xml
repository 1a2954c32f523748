<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kinelab/Kinelab">
    <file>exercises/units.ini</file>
    <file>exercises/kinematics.ini</file>
    <file>exercises/projectile.ini</file>
    <file>exercises/integrators.ini</file>
    <file>exercises/rope.ini</file>
    <file>exercises/incline.ini</file>
  </gresource>
</gresources>
