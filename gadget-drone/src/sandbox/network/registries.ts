import { defaultUrl as NPM_REGISTRY } from "registry-url";
import type { ITarget } from "./addresses.ts";

/** Hosts that serve packages and nothing else. Code hosts, such as GitHub, are not among them. */
const HOSTS = [
  new URL(NPM_REGISTRY).hostname,
  "registry.yarnpkg.com repo.yarnpkg.com nodejs.org jsr.io npm.jsr.io",
  "pypi.org pypi.python.org files.pythonhosted.org",
  "crates.io index.crates.io static.crates.io static.rust-lang.org",
  "proxy.golang.org sum.golang.org",
  "repo.maven.apache.org repo1.maven.org plugins.gradle.org plugins-artifacts.gradle.org services.gradle.org",
  "rubygems.org index.rubygems.org repo.packagist.org api.nuget.org repo.hex.pm builds.hex.pm pub.dev",
].flatMap((line) => line.split(" "));

export const WELL_KNOWN_REGISTRIES: ITarget[] = HOSTS.flatMap((host) => [80, 443].map((port) => ({ host, port })));
