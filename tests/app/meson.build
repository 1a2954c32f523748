foreach name, sources : {
  'tile-cache': ['lesson/test-tile-cache.c', tile_cache_source],
  'node-cover': ['lesson/test-node-cover.c', node_cover_source],
  'scaled-node': ['present/test-scaled-node.c', scaled_node_source],
}
  test(
    'app-' + name,
    headless,
    args: [
      executable('test-app-' + name, sources[0], objects: kinelab.extract_objects(sources[1]), dependencies: [support, gtk, x11]),
      '--tap',
    ],
    protocol: 'tap',
    env: test_env,
    suite: 'window',
  )
endforeach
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
