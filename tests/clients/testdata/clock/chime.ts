import { getVersion } from "../utilities";

export function chime(): string {
    return `chime ${getVersion()}`;
}
