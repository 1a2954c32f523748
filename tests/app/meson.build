test(
  'app-tile-cache',
  headless,
  args: [
    executable('test-app-tile-cache', 'lesson/test-tile-cache.c', objects: kinelab.extract_objects(tile_cache_source), dependencies: [support, gtk]),
    '--tap',
  ],
  protocol: 'tap',
  env: test_env,
  suite: 'window',
)
test(
  'app-scaled-node',
  headless,
  args: [
    executable('test-app-scaled-node', 'present/test-scaled-node.c', objects: kinelab.extract_objects(scaled_node_source), dependencies: [support, gtk]),
    '--tap',
  ],
  protocol: 'tap',
  env: test_env,
  suite: 'window',
)
test(
  'app-renderer',
  headless,
  args: [
    executable('test-app-renderer', 'test-renderer.c', objects: kinelab.extract_objects('renderer.c'), dependencies: [workspace, gtk, epoxy]),
    '--tap',
  ],
  protocol: 'tap',
  env: test_env,
  timeout: 300,
  suite: 'window',
)
