const TEST_FOLDER = /(^|\/)(_*tests?_*|specs?|e2e|testdata|_*(fixtures|mocks|snapshots)_*)\//i;
const TEST_FILE = /(^|\/)(test_|conftest\.|tests?\.)[^/]*$|[._-](tests?|spec|cy)\.[^/]+$|[a-z](Tests?|Spec)\.\w+$/;
const RUNNER_SETTINGS =
  /(^|\/)(\.?(vitest|jest|playwright|cypress|karma|ava|wdio|nextest)[.-][^/]+|\.(mocharc|nycrc|c8rc)[^/]*|\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|\.rspec|phpunit\.xml(\.dist)?)$/i;

export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

export function isTestSettings(path: string): boolean {
  return RUNNER_SETTINGS.test(path);
}
