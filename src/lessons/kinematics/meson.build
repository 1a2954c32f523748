lessons_sources += files(
  'kinematics.c',
)
lesson_names += 'kinematics'
