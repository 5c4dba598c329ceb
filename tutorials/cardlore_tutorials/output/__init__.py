"""Where a built site goes: its folder, or the preview."""
