lessons_sources += files(
)
