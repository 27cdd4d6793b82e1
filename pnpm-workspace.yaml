packages:
  - packages/*
  - gadget-code
  - gadget-code/frontend
  - gadget-drone

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
# Its next major needs Node 22. Only the MCP server that tests run uses it.
overrides:
  "@hono/node-server": ^1.19.9
# The driver waits for ever if its connection closes while a command is being written, as when MongoDB is killed.
patchedDependencies:
  mongodb@7.9.1: patches/mongodb@7.9.1.patch
updateNotifier: false
verifyDepsBeforeRun: install
