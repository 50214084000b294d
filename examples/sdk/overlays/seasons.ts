export const seasons: readonly string[] = ["spring", "summer", "autumn", "winter"];
