"""The screens: state in, HTML out. Nothing here needs a browser."""
