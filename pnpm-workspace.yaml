packages:
  - packages/*
  - gadget-code
  - gadget-code/frontend
  - gadget-drone

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
  - usearch
# Later versions need Node 22. Only the tests and the linter use these.
overrides:
  "@hono/node-server": ^1.19.9
  knip>strip-json-comments: 5.0.3
patchedDependencies:
  # It connects again, or throws at the process, if it is closed while it is connecting.
  "@discordjs/ws@1.2.3": patches/@discordjs__ws@1.2.3.patch
  # The driver waits for ever if its connection closes while a command is being written, as when MongoDB is killed.
  mongodb@7.9.1: patches/mongodb@7.9.1.patch
updateNotifier: false
verifyDepsBeforeRun: install
