physics_sources += files(
  'bob.c',
  'chain.c',
  'hand.c',
  'link-forces.c',
  'periods.c',
  'repayment.c',
  'rope-motion.c',
  'rope.c',
  'taught-methods.c',
)
