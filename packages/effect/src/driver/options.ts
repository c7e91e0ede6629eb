/** What a driver needs besides its components. */
export interface DriverOptions<Services> {
  services: Services;
  /** Gives the actions of a namespace other services than those at the root. */
  servicesFor?: ((namespace: string) => unknown) | undefined;
  /** Called whenever the driver has looked at its tree: the moment to see whether it is quiet, or has failed. */
  onChange?(): void;
  /** Holds an action back until the driver is woken. */
  holds?: ((namespace: string, key: string) => boolean) | undefined;
}
