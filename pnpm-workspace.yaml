packages:
  - packages/*
  - gadget-code
  - gadget-code/frontend
  - gadget-drone

engineStrict: true
verifyDepsBeforeRun: install
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
