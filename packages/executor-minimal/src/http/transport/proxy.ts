import { type Environment, invalidModel } from "../options.ts";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1)$/;

/** A URL's host as sockets want it: an IPv6 address has no brackets. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, "");

/** A URL's port, also when it is the default one. */
export const portOf = (url: URL): string => url.port || (url.protocol === "https:" ? "443" : "80");

/** The proxy that the environment names for a URL. As in curl, a lower-case variable wins. */
export function proxyFor(url: URL, env: Environment): URL | undefined {
  const read = (name: string) => (env[name.toLowerCase()] || env[name] || "").trim();
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const value = read(variable);
  if (!value || LOOPBACK.test(hostOf(url))) return undefined;
  const exemptions = read("NO_PROXY")
    .toLowerCase()
    .split(/[\s,]+/);
  if (exemptions.some((entry) => exempts(entry, url))) return undefined;
  const proxy = URL.parse(value.includes("://") ? value : `http://${value}`);
  if (proxy?.protocol === "http:" || proxy?.protocol === "https:") return proxy;
  throw invalidModel(`${variable} must be an http:// or https:// URL. Correct it, or add ${url.hostname} to NO_PROXY.`);
}

function exempts(entry: string, url: URL): boolean {
  const host = hostOf(url);
  if (entry === "*" || entry === host) return true;
  if (entry.includes("/")) return inSubnet(host, entry);
  const [, name, port] = /^\*?\.?(.+?)(?::(\d+))?$/.exec(entry) ?? [];
  if (!name || (port && port !== portOf(url))) return false;
  return url.hostname === name || url.hostname.endsWith(`.${name}`);
}

function inSubnet(host: string, subnet: string): boolean {
  const { BlockList, isIP } = process.getBuiltinModule("node:net");
  const [, network = "", bits] = /^(.+)\/(\d+)$/.exec(subnet) ?? [];
  const version = isIP(host);
  if (!version || version !== isIP(network) || Number(bits) > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(host, family);
}
