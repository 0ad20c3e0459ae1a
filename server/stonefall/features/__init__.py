"""What is built on the engine, a folder each. `app.py` lists them."""
