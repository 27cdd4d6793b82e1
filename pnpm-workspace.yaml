packages:
  - packages/*
  - gadget-code
  - gadget-code/frontend
  - gadget-drone

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
# The driver waits for ever if its connection closes while a command is being written, as when MongoDB is killed.
patchedDependencies:
  mongodb@7.9.1: patches/mongodb@7.9.1.patch
updateNotifier: false
verifyDepsBeforeRun: install
