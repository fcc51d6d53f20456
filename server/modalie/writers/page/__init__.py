"""What the `html` page shows, worked out from results. The script in `assets/` only filters and draws it."""
