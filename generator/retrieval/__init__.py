"""Review passages by item, polarity and meaning."""
