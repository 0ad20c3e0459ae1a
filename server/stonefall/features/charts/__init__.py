"""Where charts come from: the stock, the collection and imports."""
