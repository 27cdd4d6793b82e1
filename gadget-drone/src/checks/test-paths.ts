const TEST_FOLDER = /(^|\/)(_*tests?_*|specs?|e2e|testdata|_*(fixtures|mocks|snapshots)_*)\//i;
const TEST_FILE = /(^|\/)(test_|conftest\.|tests?\.)[^/]*$|[._-](tests?|spec|cy)\.[^/]+$|[a-z](Tests?|Spec)\.\w+$/;
const RUNNER_SETTINGS =
  /(^|\/)(\.?(vitest|jest|playwright|cypress|karma|ava|wdio|nextest)[.-][^/]+|\.(mocharc|nycrc|c8rc)[^/]*|\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|\.rspec|phpunit\.xml(\.dist)?)$/i;
/** Narrower than the above, since ignored files are mostly what a run leaves behind, such as jest.log. */
const LOADED_UNASKED =
  /(^|\/)(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini|(vitest|jest|playwright|cypress|ava)\.config\.\w+|\.mocharc\.\w+|\.rspec|phpunit\.xml|\.npmrc|GNUmakefile)$/;

export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

export function isTestSettings(path: string): boolean {
  return RUNNER_SETTINGS.test(path);
}

export function isLoadedUnasked(path: string): boolean {
  return LOADED_UNASKED.test(path);
}
