physics_sources += files(
  'bob.c',
  'chain.c',
  'hand.c',
  'hung-load.c',
  'link-forces.c',
  'oscillator.c',
  'periods.c',
  'repayment.c',
  'rope-motion.c',
  'rope.c',
  'taught-methods.c',
)
