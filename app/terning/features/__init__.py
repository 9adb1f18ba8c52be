"""A folder for each feature. Its `__init__.py` declares its addresses and what it stores."""
