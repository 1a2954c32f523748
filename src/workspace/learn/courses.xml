<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kinelab/Kinelab">
    <file>courses/units.course</file>
    <file>courses/kinematics.course</file>
    <file>courses/projectile.course</file>
    <file>courses/integrators.course</file>
    <file>courses/rope.course</file>
    <file>courses/incline.course</file>
    <file>help/help.course</file>
  </gresource>
</gresources>
