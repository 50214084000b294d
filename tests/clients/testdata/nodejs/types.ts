import { chime } from "@pulumi/clock/extras/chime";
import type * as gcp from "@pulumi/gcp";

export const sound: string = chime();

// @ts-expect-error The port is a number. Were the declarations lost, this would pass as `any`.
export const port: gcp.types.input.gkeonprem.BareMetalClusterLoadBalancerPortConfig = { controlPlaneLoadBalancerPort: "443" };
