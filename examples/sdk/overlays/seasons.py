SEASONS: tuple[str, ...] = ("spring", "summer", "autumn", "winter")
