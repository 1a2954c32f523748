physics_sources += files(
  'bob.c',
  'chain.c',
  'hand.c',
  'link-forces.c',
  'rope-motion.c',
  'rope.c',
  'statics.c',
  'taught-methods.c',
)
