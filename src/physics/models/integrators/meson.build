physics_sources += files(
)
